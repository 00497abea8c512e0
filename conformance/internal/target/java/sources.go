package java

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
)

// someFiles names the first files of a folder, which tell what was handed in by mistake.
func someFiles(dir, except string) (text string) {
	const maxNames = 3
	var names []string
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error { // the names are a courtesy
		switch {
		case err != nil || file == except:
			return fs.SkipDir
		case entry.IsDir():
		case len(names) == maxNames:
			text = " and more"
			return fs.SkipAll
		default:
			names = append(names, fmt.Sprintf("%.60q", entry.Name()))
		}
		return nil
	})
	if len(names) == 0 {
		return ""
	}
	return ", only " + strings.Join(names, ", ") + text
}
