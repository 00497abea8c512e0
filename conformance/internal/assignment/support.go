package assignment

import (
	"io/fs"
	"path"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
)

// SupportOwner returns the folder that names the support files.
func (a *Assignment) SupportOwner() Layer {
	return a.LayerWith(func(m *manifest.Manifest) bool { return m.Kind().Support != "" })
}

// Support returns the instructor's files, which are laid over a submission and win. It returns nil if there are none.
func (a *Assignment) Support() (fs.FS, error) {
	kind := a.Manifest.Kind()
	if kind.Support == "" {
		return nil, nil
	}
	files, folder := a.SupportOwner().Files, path.Clean(strings.ReplaceAll(kind.Support, `\`, "/"))
	if info, err := fs.Stat(files, folder); err != nil || !info.IsDir() {
		return nil, a.Manifest.Fault(kind.Table+"/support", "there is no folder %s in the assignment", kind.Support)
	}
	return fs.Sub(files, folder)
}
