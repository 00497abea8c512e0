package archive

import (
	"path"
	"slices"
	"strings"
)

// Litter reports whether a path belongs to a tool rather than to the work: a
// file manager, version control, an editor or a package manager.
func Litter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		switch part {
		case "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".svn", ".hg", ".gradle", ".metadata",
			"__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".tox", ".ipynb_checkpoints",
			".venv", "site-packages", "node_modules":
			return true
		}
		// macOS keeps a file's attributes in "._NAME", and Emacs locks it with the link ".#NAME".
		if strings.HasPrefix(part, "._") || strings.HasPrefix(part, ".#") {
			return true
		}
	}
	return false
}

// withoutEnvironments drops Python's virtual environments, which can have any
// name and so are known by the files that mark them.
func withoutEnvironments(entries []Entry) []Entry {
	environments := map[string]bool{}
	for _, e := range entries {
		if path.Base(e.Name) == "pyvenv.cfg" {
			environments[path.Dir(e.Name)] = true
		} else if path.Base(path.Dir(e.Name)) == "conda-meta" {
			environments[path.Dir(path.Dir(e.Name))] = true
		}
	}
	if len(environments) == 0 {
		return entries
	}
	// "python -m venv ." makes an environment of the project's own folder, which must stay.
	projects := map[string]bool{}
	for _, e := range entries {
		if IsSource(e.Name) {
			projects[path.Dir(e.Name)] = true
		}
	}
	generated := strings.Fields("pyvenv.cfg conda-meta bin Scripts include Include lib64 share")
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		for name := e.Name; name != path.Dir(name); name = path.Dir(name) {
			dir := path.Dir(name)
			isProject := dir == "." || projects[dir]
			if environments[dir] && (!isProject || slices.Contains(generated, path.Base(name))) {
				return true
			}
		}
		return false
	})
}
