package bundle

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
)

//go:embed templates
var bundleTemplates embed.FS

const (
	// A site's bundle has the assignment, the options to grade with, the class path and trenta itself.
	assignmentFolder, optionsName, libraryFolder, binaryName = "assignment", "options.json", "lib", "trenta"
	// classroomLimit is the largest bundle that Classroom 50 fetches, compressed.
	classroomLimit = 10 << 20
)

// A site is a course site, and what its bundle holds.
type site struct {
	name   string
	extent Extent
	// folder holds the assignment and trenta; scripts maps each other file to its template.
	folder  string
	scripts map[string]string
	// memoryMB is the size of its container, or 0 if that is ample.
	memoryMB int
	// jdks are the versions of Java that it can install, in order; nil means any.
	jdks []int
}

func sites() []site {
	return []site{
		{name: "gradescope", extent: Whole, memoryMB: 768, jdks: []int{11, 17, 21, 25}, // those of Ubuntu 22.04
			scripts: map[string]string{"setup.sh": "setup.sh", "run_autograder": "run_autograder"}},
		// Students can fetch what these two are given.
		{name: "classroom50", extent: Public, scripts: map[string]string{"autograder.py": "autograder.py"}},
		{name: "github", extent: Public, folder: ".trenta", scripts: map[string]string{".github/workflows/trenta.yml": "workflow.yml"}},
	}
}

// Sites returns the names of the course sites that [Autograder] knows.
func Sites() (names []string) {
	for _, s := range sites() {
		names = append(names, s.name)
	}
	return names
}

// SiteOptions say what a bundle is for.
type SiteOptions struct {
	// Site is one of [Sites].
	Site string
	// Binary is trenta for Linux on amd64; if it is "", this program is.
	Binary string
	// JDK is the major version of Java to grade with; if it is 0, that of this machine.
	JDK int
	// SecretSeed replaces the options' seed with one that students cannot know.
	SecretSeed bool
}

// Autograder returns the bundle with which a course site grades under some options.
func Autograder(ctx context.Context, a *assignment.Assignment, o options.Options, so SiteOptions) (*Bundle, error) {
	i := slices.Index(Sites(), so.Site)
	if i < 0 {
		return nil, fmt.Errorf("unknown site %q; the sites are %s", so.Site, strings.Join(Sites(), ", "))
	}
	s := sites()[i]
	if _, _, err := a.Rubric(o); err != nil {
		return nil, err
	}
	if err := options.Validate(o); err != nil {
		return nil, err
	}
	program, err := linuxBinary(so.Binary)
	if err != nil {
		return nil, err
	}
	needs, err := s.software(a, o, so.JDK)
	if err != nil {
		return nil, err
	}
	b := &Bundle{Notes: needs.notes, zipOnly: s.name == "gradescope",
		owns: []string{path.Join(s.folder, assignmentFolder), path.Join(s.folder, libraryFolder)}}
	saved := savedOptions{Options: o, JDK: needs.JDK}
	if so.SecretSeed {
		b.hideSeed(s, a, &saved)
	}
	copied, err := Copy(ctx, b.fitMemory(s, a), saved.Options, s.extent)
	if err != nil {
		return nil, err
	}
	b.Notes, b.sources = append(copied.Notes, b.Notes...), copied.sources
	for name, f := range copied.files {
		b.put(path.Join(s.folder, assignmentFolder, name), f)
	}
	b.put(path.Join(s.folder, binaryName), bundled{program, true})
	if err := errors.Join(b.addOptions(s.folder, saved), b.addScripts(s, needs, program)); err != nil {
		return nil, err
	}
	if s.name == "classroom50" {
		if data, _ := b.zipped(); len(data) > classroomLimit { // it is written to memory
			return nil, fmt.Errorf("the bundle takes %d MB compressed, and Classroom 50 fetches at most %d; "+
				"use smaller jars or fewer generated cases", len(data)>>20, classroomLimit>>20)
		}
	}
	return b, nil
}

// hideSeed keeps students from knowing the generated cases, as far as the site allows.
func (b *Bundle) hideSeed(s site, a *assignment.Assignment, saved *savedOptions) {
	if s.extent != Whole && a.Engine() != nil {
		saved.Seed, saved.SeedEachRun = 0, true
		b.Notes = append(b.Notes, "students can read this bundle, so each run draws a new seed")
		return
	}
	saved.Seed = secretSeed()
	note := fmt.Sprintf("its secret seed is %d; give --seed %[1]d to package or grade with the same cases", saved.Seed)
	if s.extent != Whole {
		note = "students can read this bundle's cases and their answers, so give marks with trenta batch"
	}
	b.Notes = append(b.Notes, note)
}

// fitMemory returns the assignment with a limit on memory that leaves trenta room in the site's container.
// Otherwise the container would be killed before a submission reached its limit, and there would be no mark.
func (b *Bundle) fitMemory(s site, a *assignment.Assignment) *assignment.Assignment {
	const forTrenta = 256
	room, stated := s.memoryMB-forTrenta, a.Manifest.Limits.MemoryMB
	if s.memoryMB == 0 || stated != 0 && stated <= room {
		return a
	}
	if stated != 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("memory_mb is %d, so give the autograder at least %d MB on the site; it has %d unless you do",
			stated, stated+forTrenta, s.memoryMB))
		return a
	}
	fitted := *a
	fitted.Manifest = new(*a.Manifest)
	fitted.Manifest.Limits.MemoryMB = room
	return &fitted
}

func (b *Bundle) addScripts(s site, needs software, program []byte) error {
	facts := map[string]any{"JDK": needs.JDK, "Packages": needs.Packages, "Requirements": needs.Requirements,
		"Checksum": fmt.Sprintf("%x", sha256.Sum256(program))}
	for name, source := range s.scripts {
		var text strings.Builder
		t := template.Must(template.New(source).Funcs(template.FuncMap{"shell": forShell}).ParseFS(bundleTemplates, "templates/"+source, "templates/environment.sh"))
		if err := t.Execute(&text, facts); err != nil {
			return err
		}
		script := strings.ReplaceAll(text.String(), "\r\n", "\n")
		b.put(name, bundled{[]byte(script), strings.HasPrefix(script, "#!")})
	}
	return nil
}

// forShell quotes a word.
func forShell(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
