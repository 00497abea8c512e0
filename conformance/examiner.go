package conformance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Options say how submissions are run.
type Options struct {
	Seed int64
	// Stdio or Exec is the command of a submission that speaks the protocol, and
	// Build the one that builds it. With neither, submissions are Java.
	Stdio, Exec, Build string
	ClassPath          []string
	// Sandbox is "auto", which is the default, "require" or "off".
	Sandbox string
	// Strict pins every choice and open point that the assignment does not.
	Strict bool
	// Only, unless empty, lists the methods to examine.
	Only []string
	// Jobs is the number of submissions examined at once; Many says that there will be many in all.
	Jobs int
	Many bool
	// Hide lists folders that a submission must not read.
	Hide []string
}

// ErrNoSources says that a folder holds nothing to grade.
var ErrNoSources = errors.New("nothing to grade")

// An Examiner puts submissions through an assignment's suites. It is safe for concurrent use.
type Examiner struct {
	*launcher
	rubric  string
	methods []string
	suites  []*suite.Suite
	pins    engine.Reading
	pinned  engine.Set

	// life ends with Close. Work that submissions share runs under it.
	life      context.Context
	end       context.CancelFunc
	reference *reference // nil unless the instructor's program is the reference

	lock    sync.Mutex
	plans   map[string]func() (*plan, error)
	boards  func() ([]*engine.Config, error)
	ballots func() (*ballots, error)
	pending sync.WaitGroup
}

// NewExaminer reads the suites and starts what submissions share. The examiner must be closed.
func NewExaminer(ctx context.Context, a *Assignment, o Options) (*Examiner, error) {
	e := &Examiner{pins: engine.Reading{}, pinned: a.pinned, plans: map[string]func() (*plan, error){}}
	var err error
	if e.rubric, e.methods, err = a.rubric(o); err != nil {
		return nil, err
	}
	for _, c := range a.Spec.Choices {
		if o.Strict {
			e.pins[c.Name] = c.Values[0]
		}
	}
	if maps.Copy(e.pins, a.Pins); o.Strict {
		e.pinned = 1<<len(a.Spec.OpenPoints) - 1
	}
	e.life, e.end = context.WithCancel(ctx)
	// The compiler starts first, since all the rest fits in the time that it takes.
	if e.launcher, err = newLauncher(e.life, a, o, e.rubric == classRubric); err == nil {
		e.suites, err = a.suites()
	}
	if err == nil {
		err = e.vetMatches()
	}
	if err == nil {
		e.roots = a.classes(e.suites)
		e.reference, err = e.startReference()
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	e.boards, e.ballots = sync.OnceValues(e.makeBoards), sync.OnceValues(e.makeBallots)
	if o.Many { // a mistake in a case then stops a batch at once, instead of failing each submission
		if err := e.prepare(); err != nil {
			e.Close()
			return nil, err
		}
	}
	return e, nil
}

// prepare makes the cases that most submissions need.
func (e *Examiner) prepare() error {
	_, err := e.ballots()
	if err == nil {
		_, err = e.plan(e.firstReading())
	}
	return err
}

// Close ends the examiner's processes, and removes their files.
func (e *Examiner) Close() {
	e.end()
	e.pending.Wait()
	if e.reference != nil {
		e.reference.close()
	}
	if l := e.launcher; l != nil {
		l.close()
	}
}

// Pinned names the choices and open points that count as fixed.
func (e *Examiner) Pinned() []string {
	_, open := e.assignment.Spec.Touched(engine.Outcome{Open: e.pinned})
	return append(slices.Sorted(maps.Keys(e.pins)), open...)
}

// Checksum identifies all that the checks depend on, but the seed. The scheme is no part of it.
func (e *Examiner) Checksum() string {
	m, o := *e.assignment.manifest, e.options
	m.Extends, m.Name, m.Title = "", "", ""
	m.Pass, m.Scoring, m.Uncounted, m.Weights, m.Require = nil, "", nil, nil, nil
	parts := struct {
		Manifest  manifest.Manifest
		Commands  [3]string
		Methods   []string
		Pins      engine.Reading
		Pinned    engine.Set
		Libraries int
		Texts     []string
	}{m, [...]string{o.Stdio, o.Exec, o.Build}, e.methods, e.pins, e.pinned, len(o.ClassPath), nil}
	for _, s := range e.suites {
		parts.Texts = append(parts.Texts, s.Text)
	}
	if e.reference != nil {
		parts.Texts = append(parts.Texts, e.reference.digest)
	}
	data, _ := json.Marshal(parts) // all of it came from TOML
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// referee returns the source of right answers under a reading.
func (e *Examiner) referee(reading engine.Reading) *fuzz.Referee {
	r := &fuzz.Referee{Spec: e.assignment.Spec, Game: e.assignment.game, Reading: reading, Pinned: e.pinned}
	if e.reference != nil {
		r.Reference = e.reference
	}
	return r
}

// recorded reports whether the suites are the only source of right answers.
func (e *Examiner) recorded() bool { return e.reference == nil && e.assignment.Engine() == nil }

// firstReading gives each choice its pinned value, or else its default.
func (e *Examiner) firstReading() engine.Reading {
	reading := engine.Reading{}
	for _, c := range e.assignment.Spec.Choices {
		reading[c.Name] = cmp.Or(e.pins[c.Name], c.Values[0])
	}
	return reading
}

// Examine finds out which checks a submission meets. The folder must be a
// private copy, since a build may write in it. A fault of the assignment, the
// kit or the machine is an error; one of the submission is part of the verdict.
func (e *Examiner) Examine(ctx context.Context, dir string) (*Verdict, error) {
	// The cases are made while the submission compiles. Their errors come again to whoever needs them.
	e.pending.Go(func() { _ = e.prepare() })
	s, err := e.launch(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer s.close()
	return e.examine(ctx, s)
}
