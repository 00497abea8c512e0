package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	oldRoot     = "/.old" // the machine's files, while the new root is built
	privateRoot = "/.private"
	devices     = "null zero full random urandom"
)

// buildRoot replaces the root with one that holds only the view, a few
// devices, a /proc of the namespace and a private folder in memory.
func (s *supervisor) buildRoot() error {
	var b builder
	b.mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "")
	b.mount("tmpfs", "/dev", "tmpfs", unix.MS_NOSUID, "mode=755") // any folder will do: pivot_root uncovers it again
	b.mkdir("/dev" + oldRoot)
	b.do("pivot_root", func() error { return unix.PivotRoot("/dev", "/dev"+oldRoot) })
	b.do("chdir", func() error { return os.Chdir("/") })

	b.mkdir("/proc")
	b.mount("proc", "/proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "")
	if b.err == nil && s.Features.capsPIDs() && os.Getpid() == 1 {
		// The first 300 numbers are not reused. The watcher stands behind this.
		_ = os.WriteFile("/proc/sys/kernel/pid_max", []byte(strconv.Itoa(min(s.Limits.hardTasks()+300, 1<<22))), 0)
	}
	b.readOnly("/proc")

	b.mkdir(privateRoot)
	b.mount("tmpfs", privateRoot, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV,
		fmt.Sprintf("mode=700,size=%d,nr_inodes=65536", max(s.Limits.diskLimit(), 64<<20)))
	for from, to := range map[string]string{"/tmp": "/tmp", "/shm": "/dev/shm"} {
		b.mkdir(privateRoot + from)
		b.bind(privateRoot+from, to)
	}
	for name := range strings.FieldsSeq(devices) {
		b.bind(oldRoot+"/dev/"+name, "/dev/"+name)
		b.readOnly("/dev/" + name) // stops chmod, not writing
	}
	for name, target := range map[string]string{"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"} {
		b.do("link", func() error { return os.Symlink("/proc/self/fd"+target, "/dev/"+name) })
	}

	covers := b.mountView(s.View)
	b.do("unmount", func() error { return unix.Unmount(oldRoot, unix.MNT_DETACH) })
	b.do("rmdir", func() error { return os.Remove(oldRoot) })
	for path, target := range s.View.Links {
		// A link inside a mounted folder is there already.
		if _, err := os.Lstat(path); b.err == nil && err != nil && os.MkdirAll(filepath.Dir(path), 0o755) == nil {
			_ = os.Symlink(target, path)
		}
	}
	for _, path := range append(covers, "/") {
		b.remountReadOnly(path)
	}
	s.private = privateRoot
	return b.err
}

// builder runs steps until one fails.
type builder struct{ err error }

func (b *builder) do(what string, step func() error) {
	if b.err == nil {
		if err := step(); err != nil {
			b.err = fmt.Errorf("%s: %w", what, err)
		}
	}
}

// mountView mounts outer paths before inner ones. It returns the empty folders
// that cover hidden ones, which are still writable.
func (b *builder) mountView(v view) (covers []string) {
	steps := slices.Clone(v.Grants)
	for _, path := range v.Hidden {
		steps = append(steps, grant{Path: path})
	}
	slices.SortFunc(steps, func(a, b grant) int { return strings.Compare(a.Path, b.Path) })
	for _, g := range steps {
		if g.Path == v.Throwaway {
			b.mkdir(privateRoot + "/work")
			b.bind(privateRoot+"/work", g.Path)
		} else if !slices.Contains(v.Hidden, g.Path) {
			b.bind(oldRoot+g.Path, g.Path)
			if !g.Write {
				b.readOnly(g.Path)
			}
		} else if info, err := os.Stat(g.Path); err == nil && info.IsDir() {
			b.mount("tmpfs", g.Path, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV, "mode=755")
			covers = append(covers, g.Path)
		} else if err == nil {
			b.do("hide", func() error { return os.WriteFile("/.hidden", nil, 0) })
			b.bind("/.hidden", g.Path)
			b.readOnly(g.Path)
			b.do("hide", func() error { return os.Remove("/.hidden") })
		}
	}
	return covers
}

func (b *builder) mkdir(path string) {
	b.do("mkdir", func() error { return os.MkdirAll(path, 0o755) })
}

func (b *builder) mount(from, to, kind string, flags uintptr, data string) {
	b.do("mount "+to, func() error { return unix.Mount(from, to, kind, flags, data) })
}

func (b *builder) bind(from, to string) {
	b.do("mount point "+to, func() error {
		if _, err := os.Lstat(to); err == nil {
			return nil
		}
		info, err := os.Stat(from)
		if err != nil {
			return err
		}
		if info.IsDir() {
			return os.MkdirAll(to, 0o755)
		}
		return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, nil, 0o600))
	})
	b.mount(from, to, "", unix.MS_BIND|unix.MS_REC, "")
}

// readOnly protects a mount and, from Linux 5.12, those under it.
func (b *builder) readOnly(path string) {
	attr := unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}
	if b.err == nil && unix.MountSetattr(unix.AT_FDCWD, path, unix.AT_RECURSIVE, &attr) != nil {
		b.remountReadOnly(path)
	}
}

func (b *builder) remountReadOnly(path string) {
	var st unix.Statfs_t
	b.do("statfs "+path, func() error { return unix.Statfs(path, &st) })
	// A user namespace may not clear these.
	kept := uintptr(st.Flags) & (unix.MS_NODEV | unix.MS_NOEXEC)
	b.mount("", path, "", unix.MS_REMOUNT|unix.MS_BIND|unix.MS_RDONLY|unix.MS_NOSUID|kept, "")
}
