package bundle

import (
	"io/fs"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
)

// addNative adds what C and C++ are built with: the kind's header, and the files for sketches unless the copy inherits them.
func (c *copier) addNative() error {
	a := c.Assignment
	if name := a.Manifest.Kind().Header; name != "" {
		data, err := a.File(name)
		if err != nil {
			return err
		}
		c.add(name, data)
	}
	own := slices.ContainsFunc(c.own, func(l assignment.Layer) bool {
		_, err := fs.Stat(l.Files, assignment.SketchFolder)
		return err == nil
	})
	if files := a.SketchFiles(); files != nil && (own || c.base == "") {
		return c.addFolder(assignment.SketchFolder, files, ".", "")
	}
	return nil
}
