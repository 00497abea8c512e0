// Package sketchtools has what an instructor's commands know of Arduino sketches.
package sketchtools

import (
	"io/fs"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
)

// Language is that of sketches.
type Language struct{}

// Name implements [target.Language].
func (Language) Name() string { return assignment.SketchFolder }

// Compiler implements [target.Guest].
func (Language) Compiler() string { return "c++" }

// Files implements [target.Guest].
func (Language) Files(a *assignment.Assignment) fs.FS { return a.SketchFiles() }

// Examples implements [target.Exemplar].
func (Language) Examples() map[string]target.Example {
	return map[string]target.Example{"arduino": {
		Instead: "sketches are graded by chase: write an edition of it with --extends chase, or a sketch with --starter chase --lang arduino",
	}}
}

// AdaptStarter implements [target.StarterAdapter]. It adds the assignment's headers that a sketch includes,
// so that it builds for a real board too.
func (Language) AdaptStarter(a *assignment.Assignment, _ assignment.Layer, files map[string]string) (map[string]string, error) {
	headers, err := assignment.HeadersIn(a.SketchFiles())
	for _, h := range headers {
		for name, text := range files {
			if strings.HasSuffix(name, ".ino") && strings.Contains(text, `"`+h.Name+`"`) {
				files[h.Name] = h.Text
			}
		}
	}
	return files, err
}
