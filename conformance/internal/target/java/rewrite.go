package java

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// addHooks returns a newly compiled class file with the calls that the adapter needs from it, and notes the class.
// One that cannot be read stays as it is, and the JVM says what is wrong with it.
func (c *classes) addHooks(data []byte) []byte {
	class, err := classfile.Parse(data)
	if err != nil {
		return data
	}
	class.SeedRandom()
	class.HookInitializer()
	c.compiled = append(c.compiled, class)
	return class.Bytes()
}

// copyClasses copies the compiled classes and their resources into a new folder, and changes each class on the way.
func (c *classes) copyClasses(dir string, change func(*classfile.Class)) error {
	compiled := os.DirFS(c.dirs.classes)
	return fs.WalkDir(compiled, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		copied := filepath.Join(dir, filepath.FromSlash(path))
		if entry.IsDir() {
			return os.MkdirAll(copied, 0o700)
		}
		data, err := fs.ReadFile(compiled, path)
		if err != nil {
			return err
		}
		if class, err := classfile.Parse(data); err == nil {
			change(class)
			data = class.Bytes()
		}
		return os.WriteFile(copied, data, 0o600)
	})
}

// instrument copies the compiled classes into a new folder, with probes in those that are the student's.
func (c *classes) instrument(dir string) (probes []*target.Point, err error) {
	err = c.copyClasses(dir, func(class *classfile.Class) {
		topLevel, _, _ := strings.Cut(class.Name, "$")
		if file := c.build.Files[topLevel]; file != "" {
			for _, p := range class.AddProbes(len(probes)) {
				probes = append(probes, c.newProbe(filepath.ToSlash(file), class.Name, p))
			}
		}
	})
	return probes, err
}

func (c *classes) newProbe(file, class string, p classfile.Probe) *target.Point {
	member := p.Method
	if member == "<init>" {
		member = ""
	}
	return &target.Point{
		Line: target.Line{File: file, Number: p.Line}, Branch: p.Branch,
		Function: fmt.Sprintf("%s.%s/%d", class, p.Method, p.Arity),
		Method:   c.launcher.Assignment.Library.Method(simpleName(class), member, p.Arity),
	}
}

// simpleName returns a class's name without its package and the classes around it.
func simpleName(class string) string { return class[strings.LastIndexAny(class, ".$")+1:] }
