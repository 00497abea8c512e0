package java

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/trenta/trenta/engine"
)

// someFiles names the first files of a folder, which tell what was handed in by mistake.
func someFiles(dir, except string) (text string) {
	const most = 3
	var names []string
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error { // the names are a courtesy
		switch {
		case err != nil || file == except:
			return fs.SkipDir
		case entry.IsDir():
		case len(names) == most:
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

var mainMethod = regexp.MustCompile(`\bvoid\s+main\s*\(`)

// findMain returns the name of the first source with a main method, preferring one that reads standard input.
func findMain(dir string) (name string) {
	best := 0
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error { // what cannot be read is not it
		if class, ok := strings.CutSuffix(filepath.Base(file), ".java"); ok && err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(file)
			if score := 1 + min(bytes.Count(data, []byte("System.in")), 1); score > best && mainMethod.MatchString(engine.DecodeText(data)) {
				name, best = class, score
			}
		}
		return nil
	})
	return name
}
