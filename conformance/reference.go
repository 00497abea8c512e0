package conformance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"sync"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/fuzz"
)

// A reference is the instructor's own program, as a [fuzz.Program] that is safe for concurrent use.
type reference struct {
	lock     sync.Mutex
	subject  *subject
	launcher *launcher
	copy     string
	digest   string
}

// startReference builds the assignment's reference, if it has one.
func (e *Examiner) startReference() (*reference, error) {
	a := e.assignment
	p := a.manifest.Reference
	if p == nil || a.manifest.Recorded {
		return nil, nil
	}
	r := &reference{}
	err := r.start(e, p)
	if err == nil && cmp.Or(r.subject.notBuilt, r.subject.refused) != "" {
		err = fmt.Errorf("it does not build:\n%s", cmp.Or(r.subject.notBuilt, r.subject.refused))
	}
	if err == nil && r.subject.java != nil {
		r.subject.driver.Prelude, err = prelude(a.library, r.subject.java, nil, nil)
	}
	if err != nil {
		r.close()
		if e.life.Err() != nil {
			return nil, e.life.Err()
		}
		// With %v, so that an empty reference is not taken for an empty submission.
		return nil, a.manifest.Fault("reference", "the assignment's reference is at fault: %v", err)
	}
	return r, nil
}

func (r *reference) start(e *Examiner, p *manifest.Program) (err error) {
	a := e.assignment
	owner := a.layerWith(func(m *manifest.Manifest) bool { return m.Reference != nil })
	folder := path.Clean(cmp.Or(p.Folder, referenceFolder))
	if _, err := fs.Stat(owner.files, folder); err != nil {
		return fmt.Errorf("there is no folder %s in the assignment", folder)
	}
	files, _ := fs.Sub(owner.files, folder) // Stat has taken the name
	if r.copy, err = os.MkdirTemp("", "trenta-reference-"); err != nil {
		return err
	}
	if err := os.CopyFS(r.copy, files); err != nil {
		return err
	}
	if r.digest, err = digest(files); err != nil {
		return err
	}
	// It is the instructor's own code, and may use whatever the instructor has installed.
	o := Options{Stdio: p.Stdio, Exec: p.Exec, Build: p.Build, ClassPath: e.options.ClassPath, Sandbox: string(sandbox.Off)}
	l := launcher{assignment: a, options: o, java: e.java}
	if p.Stdio != "" || p.Exec != "" || e.java == nil {
		if r.launcher, err = newLauncher(e.life, a, o, false); err != nil {
			return err
		}
		l = *r.launcher
	}
	l.classes, l.roots = l.java != nil && len(a.manifest.Rubrics.Class) > 0, e.roots
	r.subject, err = l.launch(e.life, r.copy)
	return err
}

func digest(files fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		fmt.Fprintf(hash, "%q %q\n", name, data)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// Run implements [fuzz.Program].
func (r *reference) Run(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	transcripts, err := r.subject.program.Run(ctx, runs)
	for i := 0; i < len(transcripts) && r.subject.java != nil; i++ {
		for _, reply := range transcripts[i].Replies {
			if reply.Fault != nil {
				reply.Fault.Where, _ = r.subject.java.locate(reply.Fault.Where)
			}
		}
	}
	return transcripts, err
}

func (r *reference) close() {
	if r.subject != nil {
		r.subject.close()
	}
	if r.launcher != nil {
		r.launcher.close()
	}
	if r.copy != "" {
		_ = os.RemoveAll(r.copy) // nothing to be done about a failure
	}
}
