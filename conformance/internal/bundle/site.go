package bundle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
)

//go:embed templates
var bundleTemplates embed.FS

const (
	// A site's bundle has the assignment, the options to grade with, the class path and trenta itself.
	assignmentFolder, optionsName, libraryFolder, binaryName = "assignment", "options.json", "lib", "trenta"
	// classroomLimit is the most that Classroom 50 fetches, compressed.
	classroomLimit = 10 << 20
)

// A site is a course site, and what its bundle holds.
type site struct {
	name   string
	extent Extent
	// folder holds the assignment and trenta; scripts maps each other file to its template.
	folder  string
	scripts map[string]string
}

func sites() []site {
	return []site{
		{"gradescope", Whole, "", map[string]string{"setup.sh": "setup.sh", "run_autograder": "run_autograder"}},
		// Students can fetch what these two are given.
		{"classroom50", Public, "", map[string]string{"autograder.py": "autograder.py"}},
		{"github", Public, ".trenta", map[string]string{".github/workflows/trenta.yml": "workflow.yml"}},
	}
}

// Sites returns the names of the course sites that [Autograder] knows.
func Sites() (names []string) {
	for _, s := range sites() {
		names = append(names, s.name)
	}
	return names
}

// Autograder returns the bundle with which a course site grades under some
// options. The binary is trenta for Linux on amd64; if it is "", this program is.
func Autograder(ctx context.Context, a *assignment.Assignment, o options.Options, siteName, binary string) (*Bundle, error) {
	i := slices.Index(Sites(), siteName)
	if i < 0 {
		return nil, fmt.Errorf("unknown site %q; the sites are %s", siteName, strings.Join(Sites(), ", "))
	}
	s := sites()[i]
	if _, _, err := a.Rubric(o); err != nil {
		return nil, err
	}
	if err := options.Validate(o); err != nil {
		return nil, err
	}
	program, err := linuxBinary(binary)
	if err != nil {
		return nil, err
	}
	packages, notes, err := packagesFor(a, o, s.extent)
	if err != nil {
		return nil, err
	}
	copied, err := Copy(ctx, a, o, s.extent)
	if err != nil {
		return nil, err
	}
	b := &Bundle{Notes: append(copied.Notes, notes...), sources: copied.sources, zipOnly: s.name == "gradescope",
		owns: []string{path.Join(s.folder, assignmentFolder), path.Join(s.folder, libraryFolder)}}
	for name, f := range copied.files {
		b.put(path.Join(s.folder, assignmentFolder, name), f)
	}
	b.put(path.Join(s.folder, binaryName), bundled{program, true})
	if err := b.addOptions(s.folder, o); err != nil {
		return nil, err
	}
	facts := map[string]any{"Packages": packages, "Java": slices.Contains(packages, jdkPackage), "Checksum": fmt.Sprintf("%x", sha256.Sum256(program)),
		"Others": slices.DeleteFunc(slices.Clone(packages), func(name string) bool { return name == jdkPackage })}
	for name, source := range s.scripts {
		var text strings.Builder
		if err := template.Must(template.ParseFS(bundleTemplates, "templates/"+source)).Execute(&text, facts); err != nil {
			return nil, err
		}
		script := strings.ReplaceAll(text.String(), "\r\n", "\n")
		b.put(name, bundled{[]byte(script), strings.HasPrefix(script, "#!")})
	}
	if s.name == "classroom50" {
		if data, _ := b.zipped(); len(data) > classroomLimit { // it is written to memory
			return nil, fmt.Errorf("the bundle takes %d MB compressed, and Classroom 50 fetches at most %d; use smaller jars or fewer generated cases", len(data)>>20, classroomLimit>>20)
		}
	}
	return b, nil
}

// addOptions adds the options, and what their class path names.
func (b *Bundle) addOptions(folder string, o options.Options) error {
	carried := options.Options{Seed: o.Seed, Stdio: o.Stdio, Exec: o.Exec, Build: o.Build, Sandbox: o.Sandbox, Strict: o.Strict, Only: o.Only}
	for i, entry := range o.ClassPath {
		name := fmt.Sprintf("%s/%d-%s", libraryFolder, i+1, filepath.Base(entry))
		carried.ClassPath = append(carried.ClassPath, name)
		if data, err := os.ReadFile(entry); err == nil {
			b.add(path.Join(folder, name), data)
		} else if err := b.addFolder(path.Join(folder, name), os.DirFS(entry), ".", ""); err != nil {
			return fmt.Errorf("--classpath: there is no jar or folder %s that can be read", entry)
		}
	}
	data, err := json.MarshalIndent(carried, "", "  ")
	b.add(path.Join(folder, optionsName), append(data, '\n'))
	return err
}

// LoadAutograder opens the folder of an unpacked bundle that holds its options.json.
func LoadAutograder(builtIn fs.FS, dir string) (*assignment.Assignment, options.Options, error) {
	var o options.Options
	data, err := os.ReadFile(filepath.Join(dir, optionsName))
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	if err != nil {
		return nil, o, fmt.Errorf("%s is not a bundle that trenta package wrote: %w", dir, err)
	}
	for i, entry := range o.ClassPath {
		o.ClassPath[i] = filepath.Join(dir, entry)
	}
	o.Hide = []string{dir}
	a, err := assignment.Load(builtIn, filepath.Join(dir, assignmentFolder, assignment.ManifestFile))
	return a, o, err
}

const jdkPackage = "openjdk-17-jdk-headless"

// packagesFor names the Ubuntu packages that submissions and the reference need. Its notes name the commands that it does not know.
func packagesFor(a *assignment.Assignment, o options.Options, extent Extent) (packages, notes []string, err error) {
	known := map[string]string{"java": jdkPackage, "javac": jdkPackage, "kotlinc": "kotlin", "python3": "python3", "python": "python-is-python3",
		"cc": "build-essential", "gcc": "build-essential", "g++": "build-essential", "c++": "build-essential", "make": "build-essential",
		"clang": "clang", "clang++": "clang", "go": "golang-go", "node": "nodejs", "ruby": "ruby", "rustc": "rustc", "cargo": "cargo",
		"ghc": "ghc", "runghc": "ghc", "ocaml": "ocaml-nox", "php": "php-cli", "perl": "perl"}
	commands := []string{o.Build, cmp.Or(o.Stdio, o.Exec, "java")}
	if p := a.Manifest.Reference; p != nil && extent == Whole && !a.Manifest.Recorded {
		commands = append(commands, p.Build, cmp.Or(p.Stdio, p.Exec, "java"))
	}
	for _, command := range slices.DeleteFunc(commands, func(command string) bool { return command == "" }) {
		words, err := sandbox.Split(command)
		if err != nil {
			return nil, nil, fmt.Errorf("the command %s: %w", command, err)
		}
		if name := known[path.Base(words[0])]; name != "" {
			packages = append(packages, name)
		} else if !strings.HasPrefix(words[0], ".") {
			notes = append(notes, fmt.Sprintf("the bundle does not install what %q needs; see that the site has it", command))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(packages))), notes, nil
}
