package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/options"
)

// savedOptions is the content of a bundle's options.json.
type savedOptions struct {
	options.Options
	// SeedEachRun says that Seed is to be drawn for each submission, since students can read the bundle.
	SeedEachRun bool `json:",omitempty"`
	// JDK is the oldest version of Java that may grade, or 0 if none is needed.
	JDK int `json:",omitempty"`
}

// secretSeed returns a seed that cannot be guessed. The runtime seeds this generator from the system.
func secretSeed() int64 {
	const tenDigits = 1_000_000_000
	return tenDigits + rand.Int64N(tenDigits)
}

// addOptions adds the options that a site grades with, and what their class path names.
func (b *Bundle) addOptions(folder string, saved savedOptions) error {
	o := saved.Options
	saved.Options = options.Options{Seed: o.Seed, Stdio: o.Stdio, Exec: o.Exec, Build: o.Build, Sandbox: o.Sandbox, Strict: o.Strict, Only: o.Only, Encoding: o.Encoding}
	for i, entry := range o.ClassPath {
		name := fmt.Sprintf("%s/%d-%s", libraryFolder, i+1, filepath.Base(entry))
		saved.ClassPath = append(saved.ClassPath, name)
		if data, err := os.ReadFile(entry); err == nil {
			b.add(path.Join(folder, name), data)
		} else if err := b.addFolder(path.Join(folder, name), os.DirFS(entry), ".", ""); err != nil {
			return fmt.Errorf("--classpath: there is no jar or folder %s that can be read", entry)
		}
	}
	data, err := json.MarshalIndent(saved, "", "  ")
	b.add(path.Join(folder, optionsName), append(data, '\n'))
	return err
}

// LoadAutograder opens the folder of an unpacked bundle that holds its options.json.
func LoadAutograder(builtIn fs.FS, dir string) (*assignment.Assignment, options.Options, error) {
	var saved savedOptions
	data, err := os.ReadFile(filepath.Join(dir, optionsName))
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	o := saved.Options
	if err != nil {
		return nil, o, fmt.Errorf("%s is not a bundle that trenta package wrote: %w", dir, err)
	}
	if err := checkJDK(saved.JDK); err != nil {
		return nil, o, err
	}
	if saved.SeedEachRun {
		o.Seed = secretSeed()
	}
	for i, entry := range o.ClassPath {
		o.ClassPath[i] = filepath.Join(dir, entry)
	}
	o.Hide = []string{dir}
	a, err := assignment.Load(builtIn, filepath.Join(dir, assignmentFolder, assignment.ManifestFile))
	return a, o, err
}

// checkJDK refuses an older JDK than the bundle's, which would mark correct work as not compiling.
func checkJDK(wanted int) error {
	if wanted == 0 {
		return nil
	}
	found, err := launch.JDK().Find()
	if err == nil && found.Major < wanted {
		err = fmt.Errorf("the bundle is for JDK %d, and this machine has %s; install JDK %[1]d, or package again with --jdk %[3]d",
			wanted, found.Version, found.Major)
	}
	return err
}
