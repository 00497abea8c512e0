package bundle

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// software is what a site must install for the submissions and the reference.
type software struct {
	// JDK is a major version, or 0 if Java is not needed.
	JDK int
	// Packages are Ubuntu's, apart from the JDK.
	Packages []string
	// Requirements are pip's.
	Requirements []string
	notes        []string
}

// softwareOf returns what a program takes, if some language knows it.
func softwareOf(a *assignment.Assignment, program string) (target.Software, bool) {
	for _, installer := range launch.Languages[target.Installer]() {
		if s, ok := installer.Install(a, program); ok {
			return s, true
		}
	}
	return target.Software{}, false
}

// software finds what the commands need. Its notes name those that it does not know.
func (s site) software(a *assignment.Assignment, o options.Options, namedJDK int) (software, error) {
	commandsOf := func(build, run string) []string {
		if run == "" {
			return slices.Clone(a.Manifest.Kind().Commands)
		}
		return []string{build, run}
	}
	commands := commandsOf(o.Build, cmp.Or(o.Stdio, o.Exec))
	if p := a.Manifest.Reference; p != nil && s.extent == Whole && !a.Manifest.Recorded {
		commands = append(commands, commandsOf(p.Build, cmp.Or(p.Stdio, p.Exec))...)
	}
	for _, guest := range launch.Languages[target.Guest]() {
		if guest.Files(a) != nil && o.Stdio+o.Exec == "" {
			commands = append(commands, guest.Compiler())
		}
	}
	var needs software
	needsJDK := namedJDK != 0
	for _, command := range slices.DeleteFunc(commands, func(command string) bool { return command == "" }) {
		words, err := sandbox.Split(command)
		if err != nil {
			return needs, fmt.Errorf("the command %s: %w", command, err)
		}
		takes, known := softwareOf(a, path.Base(words[0]))
		needsJDK, needs.Packages = needsJDK || takes.JDK, append(needs.Packages, takes.Packages...)
		needs.Requirements = append(needs.Requirements, takes.Requirements...)
		if !known && !strings.HasPrefix(words[0], ".") {
			needs.notes = append(needs.notes, fmt.Sprintf("the bundle does not install what %q needs; see that the site has it", command))
		}
	}
	needs.Packages = slices.Compact(slices.Sorted(slices.Values(needs.Packages)))
	needs.Requirements = slices.Compact(slices.Sorted(slices.Values(needs.Requirements)))
	if len(needs.Packages) > 0 && s.name == "classroom50" { // whose script cannot run apt
		needs.notes = append(needs.notes, "see that the assignment's runtime has Ubuntu's "+strings.Join(needs.Packages, ", "))
	}
	if !needsJDK {
		return needs, nil
	}
	local := 0
	if found, err := launch.JDK().Find(); err == nil {
		local = found.Major
	}
	version, note, err := s.chooseJDK(namedJDK, local)
	needs.JDK, needs.notes = version, append(needs.notes, note)
	return needs, err
}

// chooseJDK returns the version that the instructor named, or else the one on their machine. Either may be 0.
func (s site) chooseJDK(named, local int) (version int, note string, err error) {
	const oldest, usual = 11, 17
	version = cmp.Or(named, local, usual)
	offered := s.jdks == nil || slices.Contains(s.jdks, version)
	switch {
	case version < oldest:
		return 0, "", fmt.Errorf("--jdk is a version from %d on, such as 21", oldest)
	case !offered && named != 0:
		return 0, "", fmt.Errorf("%s cannot install JDK %d; give --jdk one of %s", s.name, named, strings.Trim(fmt.Sprint(s.jdks), "[]"))
	case !offered:
		next, _ := slices.BinarySearch(s.jdks, version)
		version = s.jdks[min(next, len(s.jdks)-1)]
		return version, fmt.Sprintf("it grades with JDK %d, since the site lacks your %d; --jdk names another", version, local), nil
	case s.name == "classroom50":
		return version, fmt.Sprintf(`it needs JDK %d: put "java": "%[1]d" in the assignment's runtime`, version), nil
	}
	return version, fmt.Sprintf("it grades with JDK %d", version), nil
}
