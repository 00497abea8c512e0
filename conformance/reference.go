package conformance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// touchedRequest asks a reference for the rules and open points of its last step.
const touchedRequest = "touched"

// A reference is the instructor's own program, as a [fuzz.Program] that is safe for concurrent use.
type reference struct {
	lock     sync.Mutex
	subject  *subject
	launcher *launcher
	copy     string
	digest   string
	// requests is set for Java classes that stand in for a program that speaks the protocol.
	requests *script.Library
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
		if e.rubric != classRubric {
			r.requests = a.library
		}
	}
	if errors.Is(err, ErrNoSources) && p.Stdio == "" && p.Exec == "" {
		err = errors.New(`it has no Java to run; for another language say how to run it, with stdio = "python3 main.py" under [reference]`)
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
	owner := a.referenceOwner()
	folder := referencePath(p)
	if folder == "." || !fs.ValidPath(folder) {
		return fmt.Errorf("it must be a folder inside the assignment, such as %s", referenceFolder)
	}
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

// referenceOwner returns the folder that names the reference.
func (a *Assignment) referenceOwner() layer {
	return a.layerWith(func(m *manifest.Manifest) bool { return m.Reference != nil })
}

// referencePath returns the reference's folder within its assignment.
func referencePath(p *manifest.Program) string {
	return path.Clean(strings.ReplaceAll(cmp.Or(p.Folder, referenceFolder), `\`, "/"))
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
	if r.subject.java == nil {
		return r.subject.program.Run(ctx, runs)
	}
	sent, err := r.translate(runs)
	if err != nil {
		return nil, err
	}
	transcripts, err := r.subject.program.Run(ctx, sent)
	for i, t := range transcripts {
		for j := range t.Replies {
			switch reply, name := &t.Replies[j], runs[i].Requests[j].Name; {
			case reply.Fault != nil:
				reply.Fault.Where, _ = r.subject.java.locate(reply.Fault.Where)
			case name == script.Load || name == script.Move:
				reply.Text = "" // whatever the way's last statement gave
			case r.requests != nil && sent[i].Requests[j].Name != name:
				reply.Text = script.ValueOf(*reply, false).Fields()
			}
		}
	}
	return transcripts, err
}

// translate turns an assignment's own requests into calls of the ways of their names.
func (r *reference) translate(runs []fuzz.Run) ([]fuzz.Run, error) {
	if r.requests == nil {
		return runs, nil
	}
	sent := slices.Clone(runs)
	for i, run := range runs {
		sent[i].Requests = slices.Clone(run.Requests)
		for j, request := range run.Requests {
			f := r.requests.Families[request.Name]
			if f == nil || len(f.Params) != len(request.Args) || slices.Contains([]string{script.Load, script.Move, script.Show, touchedRequest}, f.Name) {
				continue
			}
			call := expr.Apply(f.Name)
			for _, arg := range request.Args {
				call.Args = append(call.Args, expr.Guess(arg))
			}
			code, err := r.requests.Expand(call, nil, nil)
			if err != nil {
				return nil, err
			}
			sent[i].Requests[j] = engine.Request{Name: "eval", Args: code.Tokens(nil)}
		}
	}
	return sent, nil
}

// oracle returns the reference and the view through which it can run a script, or nil if it cannot.
func (e *Examiner) oracle(c *scripted) (fuzz.Program, *view) {
	plain := &view{library: e.assignment.library, protocol: true}
	switch {
	case e.reference == nil:
		return nil, nil
	case e.rubric == boardRubric:
	case e.reference.subject.java != nil:
		plain.protocol = false
	case slices.ContainsFunc(c.Statements, func(s suite.Statement) bool { return !plain.library.IsRequest(s.Claim) }):
		return nil, nil
	}
	return e.reference, plain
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
