package wire

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/snapshot"
)

// A Folder is the one in which a submission's processes can write. It is put back as it was before a fresh
// run, after a process, and when it passes from one driver to another. It must be closed.
type Folder struct {
	*snapshot.Folder
	// users are the drivers that have used it, the latest first.
	users []*Driver
}

// NewFolder returns a folder whose snapshot is taken before the first request, unless it has been by then.
func NewFolder(dir string) *Folder { return &Folder{Folder: snapshot.Of(dir)} }

func (f *Folder) isWith(d *Driver) bool { return f != nil && len(f.users) > 0 && f.users[0] == d }

// handTo readies the folder, which may be nil, for a driver's next request.
func (f *Folder) handTo(d *Driver) error {
	if f == nil || f.isWith(d) && d.link != nil {
		return nil
	}
	if err := f.Take(); err != nil {
		return err
	}
	// Code that has written a file may rely on it, and may write on, so its process goes with the file.
	if len(f.users) > 0 {
		if changed, err := f.Restore(); changed || err != nil {
			for _, user := range f.users {
				user.stop()
			}
			if _, err := f.Restore(); err != nil {
				return err
			}
		}
	}
	f.users = slices.Insert(slices.DeleteFunc(f.users, func(user *Driver) bool { return user == d }), 0, d)
	return nil
}

// ready makes sure that there is a process, and that it finds nothing which another has left.
// If fresh, nothing is left of its own earlier runs either.
func (d *Driver) ready(fresh bool) error {
	if fresh && d.Adapter != nil {
		d.tidy()
	} else if fresh && d.used {
		d.stop()
	}
	if err := d.Folder.handTo(d); err != nil {
		return err
	}
	err := d.Warm()
	d.used = err == nil
	return err
}

// tidy removes what an adapter's earlier runs have left around it, or ends it if that is not enough.
// It reports whether files have vanished under it, in which case its next run must be fresh.
func (d *Driver) tidy() (changed bool) {
	if d.link == nil || !d.used {
		return false
	}
	changed, clean := d.link.process.Sweep(1 + d.Helpers)
	if clean && d.Folder.isWith(d) {
		restored, err := d.Folder.Restore()
		changed, clean = changed || restored, err == nil && (!restored || d.link.process.HasFolder())
	}
	if !clean {
		d.stop()
	}
	return changed && clean
}
