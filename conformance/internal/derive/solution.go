package derive

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxFiles and maxBytes bound a solution, so that a wrong path is refused quickly.
const maxFiles, maxBytes = 2000, 64 << 20

// readSolution returns a file, or the files of a folder, without those that editors and builds leave.
func readSolution(solution string) (map[string]string, error) {
	info, err := os.Stat(solution)
	if err != nil {
		return nil, fmt.Errorf("there is no file or folder %s that can be read", solution)
	}
	if !info.IsDir() {
		data, err := os.ReadFile(solution)
		return map[string]string{filepath.Base(solution): string(data)}, err
	}
	folder, files, size := os.DirFS(solution), map[string]string{}, 0
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		left := strings.HasPrefix(entry.Name(), ".") || slices.Contains(leftovers, entry.Name()) || slices.Contains(leftovers, filepath.Ext(name))
		if left && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := fs.Stat(folder, name)
		if left || err != nil || !info.Mode().IsRegular() {
			return nil
		}
		if size += int(info.Size()); len(files) == maxFiles || size > maxBytes {
			return fmt.Errorf("%s has more than %d files or %d MiB; name the folder that holds just your solution", solution, maxFiles, maxBytes>>20)
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	})
	return files, err
}

// leftovers are the names and extensions of what is not part of a solution.
var leftovers = strings.Fields("__pycache__ __MACOSX venv node_modules build target out .class .o .pyc .exe")
