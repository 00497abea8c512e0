package pytools

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

//go:embed outline/*.py
var outliner embed.FS

// outlineTime bounds the importing of a solution and the running of its examples.
const outlineTime = time.Minute

var idioms = outline.Idioms{
	NotCode: notCode,
	Varies:  regexp.MustCompile(`\b(random|secrets|time|datetime)\.\w|(^|[^.\w])(input|open|randint|randrange|shuffle|choice)\(`),
	Prints:  regexp.MustCompile(`\bprint\(`),
	Throws:  regexp.MustCompile(`\braise ([A-Z]\w*)`),
}

// Outline implements [target.Outliner]. It imports a copy of the solution, and watches its examples run.
func (Language) Outline(ctx context.Context, files map[string]string) (*outline.Outline, error) {
	root, err := os.MkdirTemp("", "trenta-outline-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(root) }() // nothing to be done about a failure
	files = maps.Clone(files)
	for name, text := range files {
		if strings.HasSuffix(name, ".py") {
			files[name] = engine.DecodeText([]byte(text))
		}
	}
	solution, result := filepath.Join(root, "solution"), filepath.Join(root, "outline.json")
	if err := errors.Join(os.CopyFS(root, outliner), target.WriteFolder(solution, files)); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, outlineTime)
	defer cancel()
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, interpreter(), "-B", "-X", "utf8", "-W", "ignore", filepath.Join(root, "outline"), result)
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = solution, &complaint, time.Second
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("the reference cannot be read by Python: %s", cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
	o := &outline.Outline{Idioms: idioms}
	data, err := os.ReadFile(result)
	if err == nil {
		err = json.Unmarshal(data, o)
	}
	return o, err
}
