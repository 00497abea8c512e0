package jdk

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/trenta/trenta/internal/progress"
)

// An entry of the cache is a folder with a lock, a stamp, and the build that the stamp names. The stamp is written
// last, by renaming. Each build gets a new folder, because the children of a killed run may still write in the old one,
// and it is never moved, because an archive records the path of its jar.
const (
	stampName   = "stamp.json"
	buildPrefix = "build-"
	cacheFormat = 2
)

type stamp struct {
	Dir   string
	Files map[string]fingerprint
}

type fingerprint struct {
	Size     int64
	Modified time.Time
	CRC      uint32
}

// Install returns the tool from the user's cache (or TRENTA_CACHE), first building it if it is absent or damaged.
// Any number of processes may do so at once. If the cache cannot be written, it builds in a temporary folder.
func (j *JDK) Install(ctx context.Context, t Tool) (*Installed, error) {
	i, err := j.install(ctx, t)
	if ctx.Err() != nil && err != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("building trenta's %s with the JDK in %s: %w", t.Name, j.Home, err)
	}
	return i, nil
}

func (j *JDK) install(ctx context.Context, t Tool) (*Installed, error) {
	sources, err := readAll(t.Sources, ".java")
	if err != nil {
		return nil, err
	}
	i := &Installed{jdk: j, main: t.Main}
	if root, err := CacheRoot(); err == nil {
		err := i.fromCache(ctx, filepath.Join(root, "java", t.Name+"-"+j.key(t, sources)), t, sources)
		if _, unwritable := errors.AsType[*fs.PathError](err); !unwritable {
			return i, err
		}
	}
	temp, err := os.MkdirTemp("", "trenta-java-")
	if err == nil {
		temp, err = filepath.Abs(temp)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; set TRENTA_CACHE to a folder that you can write in", err)
	}
	i = &Installed{jdk: j, main: t.Main, dir: temp, temp: temp}
	t.Train = nil // an archive takes longer to make than it saves in one run
	if err := errors.Join(os.Chmod(temp, 0o755), i.build(ctx, t, sources)); err != nil {
		i.Close()
		return nil, err
	}
	return i, nil
}

// CacheRoot returns the folder in which built tools are kept.
func CacheRoot() (string, error) {
	if dir := os.Getenv("TRENTA_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "trenta"), err
}

// key changes with the tool and with the JDK, also when that is updated in place.
func (j *JDK) key(t Tool, sources []textFile) string {
	h := sha256.New()
	fmt.Fprintln(h, cacheFormat, j.Home, j.Version, t.Main, t.Train != nil)
	if info, err := os.Stat(filepath.Join(j.Home, "lib", "modules")); err == nil {
		fmt.Fprintln(h, info.Size(), info.ModTime().Unix())
	}
	for _, s := range sources {
		fmt.Fprintln(h, s.path, len(s.text), s.text)
	}
	return fmt.Sprintf("%d-%x", j.Major, h.Sum(nil)[:8])
}

func (i *Installed) fromCache(ctx context.Context, entry string, t Tool, sources []textFile) error {
	if i.load(entry) {
		return nil
	}
	defer progress.Start(ctx, "filling the cache, once for this JDK", progress.Awaited).End()
	if err := os.MkdirAll(entry, 0o755); err != nil {
		return err
	}
	unlock, err := lock(ctx, filepath.Join(entry, "lock"))
	if err != nil {
		return err
	}
	defer unlock()
	if i.load(entry) {
		return nil
	}
	old, _ := os.ReadDir(entry)
	for _, e := range old {
		if e.Name() != "lock" {
			_ = os.RemoveAll(filepath.Join(entry, e.Name()))
		}
	}
	i.dir, err = os.MkdirTemp(entry, buildPrefix)
	if err != nil {
		return err
	}
	err = errors.Join(os.Chmod(i.dir, 0o755), i.build(ctx, t, sources))
	if err == nil {
		err = i.save(entry)
	}
	if err != nil {
		_ = os.RemoveAll(i.dir)
	}
	return err
}

// lock waits for a lock that the system releases if its holder dies.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	type result struct {
		unlock func()
		err    error
	}
	got := make(chan result)
	go func() {
		unlock, err := lockedfile.MutexAt(path).Lock()
		select {
		case got <- result{unlock, err}:
		case <-ctx.Done():
			if err == nil {
				unlock()
			}
		}
	}()
	select {
	case r := <-got:
		return r.unlock, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// load points i at the entry's build, and reports whether that is whole.
func (i *Installed) load(entry string) bool {
	var s stamp
	data, err := os.ReadFile(filepath.Join(entry, stampName))
	if err != nil || json.Unmarshal(data, &s) != nil || filepath.Dir(s.Dir) != entry || s.Files[jarName].Size == 0 {
		return false
	}
	for name, want := range s.Files {
		path := filepath.Join(s.Dir, name)
		info, err := os.Stat(path)
		if err != nil || info.Size() != want.Size || info.ModTime().Unix() != want.Modified.Unix() {
			return false
		}
		// Container images keep only whole seconds, which is all that a JVM compares.
		if name == jarName || !info.ModTime().Equal(want.Modified) {
			if got, err := measure(path); err != nil || got.CRC != want.CRC {
				return false
			}
		}
	}
	i.dir = s.Dir
	_, i.archived = s.Files[archiveName]
	return true
}

func (i *Installed) save(entry string) error {
	s := stamp{Dir: i.dir, Files: map[string]fingerprint{}}
	names := []string{jarName}
	if i.archived {
		names = append(names, archiveName)
	}
	for _, name := range names {
		f, err := measure(filepath.Join(i.dir, name))
		if err != nil {
			return err
		}
		s.Files[name] = f
	}
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := writeFile(i.dir, stampName, data); err != nil {
		return err
	}
	return os.Rename(filepath.Join(i.dir, stampName), filepath.Join(entry, stampName))
}

func measure(path string) (fingerprint, error) {
	f, err := os.Open(path)
	if err != nil {
		return fingerprint{}, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return fingerprint{}, err
	}
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, f)
	return fingerprint{info.Size(), info.ModTime(), sum.Sum32()}, err
}
