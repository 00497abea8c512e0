package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/trenta/trenta/conformance"
)

// nobody is the user and the group that own nothing.
const nobody = 65534

// demote keeps the bundle from a submission where no guard can, as in many
// containers. While it is root, trenta records the expected values. Then it
// becomes a user who cannot enter the bundle, and removes the record once it has read it.
// The kernel closes the memory of a process that has changed its user.
func (j *siteJob) demote(ctx context.Context) error {
	if os.Geteuid() != 0 {
		return errNoRoot
	}
	sealed, err := j.assignment.Copy(ctx, j.options, conformance.Sealed)
	if err != nil {
		return err
	}
	// Not under TMPDIR, which that user may be unable to reach.
	home, err := os.MkdirTemp("/tmp", "trenta-site-")
	if err != nil {
		return err
	}
	j.cleanup = func() { _ = os.RemoveAll(home) } // nothing to be done about a failure
	folder, work := filepath.Join(home, "assignment"), filepath.Join(home, "submission")
	errs := []error{sealed.Save(folder, false), os.CopyFS(work, os.DirFS(j.path))}
	for i, entry := range j.options.ClassPath {
		j.options.ClassPath[i] = filepath.Join(home, filepath.Base(entry))
		if data, err := os.ReadFile(entry); err == nil {
			errs = append(errs, os.WriteFile(j.options.ClassPath[i], data, 0o600))
		} else {
			errs = append(errs, os.CopyFS(j.options.ClassPath[i], os.DirFS(entry)))
		}
	}
	errs = append(errs, filepath.WalkDir(home, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, nobody, nobody))
	}))
	// TRENTA_CACHE stays, since reading what setup.sh has put there is enough.
	for _, name := range []string{"HOME", "TMPDIR", "XDG_CACHE_HOME"} {
		errs = append(errs, os.Setenv(name, home))
	}
	errs = append(errs, os.Chdir(home), syscall.Setgroups(nil), syscall.Setgid(nobody), syscall.Setuid(nobody))
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("becoming a user who cannot read the hidden suites: %w", err)
	}
	for _, dir := range j.options.Hide {
		if _, err := os.ReadDir(dir); err == nil {
			return fmt.Errorf("any user can read %s, and so could a submission; close it with chmod go-rwx", dir)
		}
	}
	j.path, j.options.Hide = work, nil
	j.started = func() error {
		return errors.Join(os.RemoveAll(filepath.Join(folder, "suites")), os.RemoveAll(filepath.Join(folder, "inherited")))
	}
	j.assignment, err = conformance.Load(folder)
	return err
}
