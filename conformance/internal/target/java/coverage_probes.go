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

// instrument copies the compiled classes into an empty folder, with probes in those that are the student's.
func (c *classes) instrument(dir string) (probes []*target.Point, err error) {
	compiled := os.DirFS(c.dirs.classes)
	err = fs.WalkDir(compiled, ".", func(path string, entry fs.DirEntry, err error) error {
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
		class, isClass := strings.CutSuffix(strings.ReplaceAll(path, "/", "."), ".class")
		topLevel, _, _ := strings.Cut(class, "$")
		if file := c.build.Files[topLevel]; isClass && file != "" {
			parsed, err := classfile.Parse(data)
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			for _, p := range parsed.AddProbes(len(probes)) {
				probes = append(probes, c.newProbe(filepath.ToSlash(file), class, p))
			}
			data = parsed.Bytes()
		}
		return os.WriteFile(copied, data, 0o600)
	})
	return probes, err
}

func (c *classes) newProbe(file, class string, p classfile.Probe) *target.Point {
	simple, member := class[strings.LastIndexAny(class, ".$")+1:], p.Method
	if member == "<init>" {
		member = ""
	}
	return &target.Point{Line: target.Line{File: file, Number: p.Line}, Branch: p.Branch,
		Function: fmt.Sprintf("%s.%s/%d", class, p.Method, p.Arity), Method: c.launcher.Assignment.Library.Method(simple, member, p.Arity)}
}
