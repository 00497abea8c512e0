package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// WriteDebugFile writes the program of the failure to fix next, and returns its path, or "" if there is none.
// It goes beside the sources if the folder holds theirs, and otherwise into the folder itself.
func WriteDebugFile(folder string, r *result.Result) (string, error) {
	examples := view.NewOutline(r).Examples
	if len(examples) == 0 || examples[0].Program == nil {
		return "", nil
	}
	program := examples[0].Program
	// The folder may lie some way down the program's path, as src does.
	var path string
	for rest, more := program.Path, true; more; _, rest, more = strings.Cut(rest, "/") {
		path = filepath.Join(folder, filepath.FromSlash(rest))
		if info, err := os.Stat(filepath.Dir(path)); err == nil && info.IsDir() {
			break
		}
	}
	if old, err := os.ReadFile(path); err == nil && !program.CanReplace(string(old)) {
		return "", fmt.Errorf("%s is there already, and trenta did not write it; move it, or give another folder", path)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(program.Text), 0o666)
}
