//go:build unix

package sandbox

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
)

// seedPackages are compiled once for all submissions, with what they import.
const seedPackages = "bufio bytes cmp errors fmt io log maps math math/rand os slices sort strconv strings time"

// goSeed returns a Go build cache that holds the common standard packages, or
// "" if c does not seem to build Go or there is nowhere to keep one. Only
// trenta writes to it. Each command gets a private cache of links into it, so
// no submission's build can reach another's.
func goSeed(ctx context.Context, c Command, program string) string {
	tool := program
	if filepath.Base(program) != "go" || toolchain.Inside(program, c.Dir) {
		name := filepath.Base(program)
		mayBuild := slices.Contains([]string{"sh", "bash", "make"}, name) || strings.HasSuffix(name, ".sh")
		if !mayBuild || c.Dir == "" || toolchain.Glob(c.Dir, "*.go") == nil && toolchain.Glob(c.Dir, "go.mod*") == nil {
			return ""
		}
		tool = toolchain.OnPath("go")
	}
	info, err := os.Stat(tool)
	if err != nil {
		return ""
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	key := sha256.Sum256(fmt.Append(nil, tool, info.Size(), info.ModTime().UnixNano(), seedPackages))
	dir := filepath.Join(cache, "trenta", fmt.Sprintf("go-%x", key[:8]))
	if fillSeed(ctx, tool, dir) != nil {
		return "" // the build is only slower
	}
	return filepath.Join(dir, "build")
}

func fillSeed(ctx context.Context, tool, dir string) error {
	ready := filepath.Join(dir, "ready")
	if _, err := os.Stat(ready); err == nil {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, "lock")).Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if _, err := os.Stat(ready); err == nil {
		return nil
	}
	tmp := filepath.Join(dir, "tmp")
	if err := os.MkdirAll(tmp, 0o700); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, tool, append([]string{"build"}, strings.Fields(seedPackages)...)...)
	cmd.Dir = dir
	cmd.Env = append(cleanEnv(), "HOME="+tmp, "TMPDIR="+tmp, "GOCACHE="+filepath.Join(dir, "build"), "GO111MODULE=off")
	if err := cmd.Run(); err != nil {
		return err
	}
	return os.WriteFile(ready, nil, 0o600)
}

// linkTree fills to with links to the entries of the Go cache from. What it
// fails to link is compiled again.
func linkTree(from, to string) {
	_ = filepath.WalkDir(from, func(path string, d fs.DirEntry, err error) error {
		target := to + strings.TrimPrefix(path, from)
		switch {
		case err != nil:
			return err
		case d.IsDir():
			return os.Mkdir(target, 0o700)
		case filepath.Dir(path) == from: // the cache's own records, which go rewrites
			return nil
		}
		return os.Symlink(path, target)
	})
}
