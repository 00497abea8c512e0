package exam

import (
	"context"
	"fmt"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/internal/progress"
)

// An Examiner puts submissions through an assignment's suites. It is safe for concurrent use.
type Examiner struct {
	planner  *plan.Planner
	launcher target.Launcher
	// boardPlanner is for a program that is handed in where a library was expected.
	boardPlanner func() (*plan.Planner, error)
	// cancel ends the work that submissions share, and pending waits for it.
	cancel  context.CancelFunc
	pending sync.WaitGroup
}

// New reads the suites and starts what submissions share. The examiner must be closed.
func New(ctx context.Context, a *assignment.Assignment, o options.Options) (*Examiner, error) {
	if _, _, err := a.Rubric(o); err != nil {
		return nil, err
	}
	e := &Examiner{}
	e.boardPlanner = sync.OnceValues(func() (*plan.Planner, error) {
		methods, err := a.Graded(assignment.BoardRubric, o.Only)
		return e.planner.ForRubric(assignment.BoardRubric, methods), err
	})
	ctx, e.cancel = context.WithCancel(ctx)
	// The launcher starts first, since all the rest fits in the time that a compiler takes.
	launcher, err := launch.New(ctx, a, o)
	if err == nil {
		e.launcher = launcher
		e.planner, err = plan.New(ctx, a, o, launcher)
	}
	if err == nil && o.Many { // a mistake in a case then stops a batch at once, instead of failing each submission
		err = e.planner.Prepare()
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Close ends the examiner's processes, and removes their files.
func (e *Examiner) Close() {
	e.cancel()
	e.pending.Wait()
	if e.planner != nil {
		e.planner.Close()
	}
	if e.launcher != nil {
		e.launcher.Close()
	}
}

// Planner returns the source of the examiner's cases.
func (e *Examiner) Planner() *plan.Planner { return e.planner }

// Identity returns what results depend on, apart from the planner's cases.
func (e *Examiner) Identity() target.Identity {
	if identifier, ok := e.launcher.(target.Identifier); ok {
		return identifier.Identify()
	}
	return target.Identity{}
}

// Warm gets the launcher ready for the next submission, in the background.
func (e *Examiner) Warm() {
	if w, ok := e.launcher.(target.Warmer); ok {
		w.Warm()
	}
}

func (e *Examiner) launch(ctx context.Context, dir string, lasting bool) (*target.Submission, error) {
	defer progress.Start(ctx, "building", 0).End()
	return e.launcher.Launch(ctx, target.Job{Dir: dir, Library: e.planner.Rubric == assignment.ClassRubric, Roots: e.planner.Roots, Lasting: lasting})
}

// plannerFor returns the planner of the rubric that applies to a submission.
func (e *Examiner) plannerFor(s *target.Submission) (*plan.Planner, error) {
	if s.SpeaksProtocol {
		return e.boardPlanner()
	}
	return e.planner, nil
}

// Examine finds out which checks the submission in a private folder meets.
func (e *Examiner) Examine(ctx context.Context, dir string) (*verdict.Verdict, error) {
	// The cases are made while the submission compiles. Their errors come again to whoever needs them.
	e.pending.Go(func() { _ = e.planner.Prepare() })
	s, err := e.launch(ctx, dir, false)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	p, err := e.plannerFor(s)
	if err != nil {
		return nil, err
	}
	return Run(ctx, p, s)
}

// Open launches the submission in a private folder for a long run, and returns the planner of the rubric that applies to it.
// The submission must be closed.
func (e *Examiner) Open(ctx context.Context, dir string) (*plan.Planner, *target.Submission, error) {
	e.pending.Go(func() { _, _ = e.planner.ReadingCases() }) // the error comes again when they are needed
	s, err := e.launch(ctx, dir, true)
	if err != nil {
		return nil, nil, err
	}
	p, err := e.plannerFor(s)
	if reason := s.Unrunnable(); reason != "" {
		err = fmt.Errorf("the submission cannot be run:\n%s", reason)
	}
	if err != nil {
		s.Close()
		return nil, nil, err
	}
	return p, s, nil
}

// Enter builds the player in a private folder. The contestant must be closed.
func (e *Examiner) Enter(ctx context.Context, dir string) (*player.Contestant, error) {
	if a := e.planner.Assignment; a.Arena() == nil {
		return nil, fmt.Errorf("%s does not grade players", a.Name)
	}
	s, err := e.launch(ctx, dir, false)
	if err != nil {
		return nil, err
	}
	c, err := player.Enter(ctx, e.planner, s)
	if err != nil {
		s.Close()
	}
	return c, err
}
