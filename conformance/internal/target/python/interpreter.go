package python

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

//go:embed trenta_adapter/*.py
var adapterFiles embed.FS

// minMinor is the 9 of the oldest version that runs the adapter, 3.9.
const minMinor = 9

// An interpreter is the machine's Python, with the adapter compiled for it.
type interpreter struct {
	// path is that of the program itself, since a version manager's shim takes longer to start than Python does.
	path, version string
	// adapter is the folder that holds the adapter's package.
	adapter string
	// userBase and userSite are where pip install --user puts things and packages. They are empty if there are none.
	userBase, userSite string
}

// probe prints what an interpreter is. Importing the adapter leaves it compiled.
const probe = `import sys; sys.path[:] = filter(None, sys.path); import os, site
has_user = site.ENABLE_USER_SITE and os.path.isdir(site.USER_SITE)
print("%d.%d.%d" % sys.version_info[:3]); print(sys.executable)
print(site.USER_BASE + "\n" + site.USER_SITE if has_user else ""); sys.stdout.flush()
sys.dont_write_bytecode, sys.pycache_prefix = False, None; sys.path.insert(0, sys.argv[1]); import trenta_adapter.main`

// serve starts the adapter.
const serve = `import sys; sys.path[0] = sys.argv[1]; from trenta_adapter.main import main; del sys.path[0]; main()`

// findInterpreter returns the first Python on the path that is new enough. It must be closed.
func findInterpreter(ctx context.Context) (*interpreter, error) {
	dir, err := os.MkdirTemp("", "trenta-python-")
	if err != nil {
		return nil, err
	}
	in := &interpreter{adapter: dir}
	if err := os.CopyFS(dir, adapterFiles); err != nil {
		in.close()
		return nil, err
	}
	var problems []error
	for _, name := range []string{"python3", "python", "py"} {
		err := in.try(ctx, name)
		if err == nil {
			return in, nil
		}
		if !errors.Is(err, exec.ErrNotFound) {
			problems = append(problems, err)
		}
	}
	in.close()
	return nil, errors.Join(fmt.Errorf("this assignment needs Python 3.%d or later: install it, and put python3 on PATH", minMinor),
		errors.Join(problems...), ctx.Err())
}

func (in *interpreter) try(ctx context.Context, name string) error {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, name, "-E", "-X", "utf8", "-c", probe, in.adapter)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	lines := append(strings.Split(strings.ReplaceAll(string(out), "\r", ""), "\n"), "", "", "")
	in.version, in.path, in.userBase, in.userSite = lines[0], lines[1], lines[2], lines[3]
	var minor int
	_, _ = fmt.Sscanf(in.version, "3.%d", &minor) // any other is too old
	switch {
	case in.path != "" && minor < minMinor:
		return fmt.Errorf("%s is version %s", name, in.version)
	case err != nil:
		return fmt.Errorf("%s: %w: %.300s", name, err, strings.TrimSpace(stderr.String()))
	}
	return nil
}

// command returns the arguments that start the adapter.
func (in *interpreter) command() []string {
	return []string{in.path, "-B", "-X", "utf8", "-W", "ignore", "-c", serve, in.adapter}
}

func (in *interpreter) close() { _ = os.RemoveAll(in.adapter) } // nothing to be done about a failure
