package derive

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
)

const (
	// trialSeconds is the time that the reference gets for a call. Students' work, which gets the usual limit, may be slower.
	trialSeconds = "0.2"
	// A trial has one in firstShare of a suite's cases, and then one in secondShare.
	firstShare, secondShare = 36, 5
	// manyUnanswered is the share of accidents beyond which they are no matter of an odd value, such as an empty list.
	manyUnanswered = 0.25
)

// trials put drafts of suites to the reference, which is started once.
type trials struct {
	*drafter
	dir     string
	planner *plan.Planner
	// seen has the outcome of each case that has been tried.
	seen map[string]trial
}

// A trial is what the reference made of a case.
type trial struct {
	// unanswered is the share of the calls on which it threw by accident, hung or crashed.
	unanswered float64
	// largest is the largest size of a number in its answers, or of an answer's text.
	largest float64
	err     error
}

func (d *drafter) startTrials(ctx context.Context) (_ *trials, err error) {
	t := &trials{drafter: d, seen: map[string]trial{}}
	if t.dir, err = os.MkdirTemp("", "trenta-draft-"); err != nil {
		return nil, err
	}
	var a *assignment.Assignment
	if err = target.WriteFolder(t.dir, d.base); err == nil {
		a, err = t.loadAll()
	}
	if err == nil {
		t.planner, err = plan.NewAuthor(ctx, a, options.Options{})
	}
	if err != nil {
		t.close()
		return nil, t.withoutFolder(err)
	}
	return t, nil
}

// loadAll returns an assignment that calls every function, so that all of the reference is built.
func (t *trials) loadAll() (*assignment.Assignment, error) {
	var methods []string
	cases := "want 0 == 0\n"
	for _, f := range t.marked() {
		text := t.drawn(f, ranges{})
		a, err := t.load([]string{f.Method}, text)
		if err == nil {
			_, err = a.Suites()
		}
		if err == nil { // any other has its error again when it is tried
			cases += text
		}
		methods = append(methods, f.Method)
	}
	return t.load(distinct(methods), cases)
}

func (t *trials) close() {
	if t.planner != nil {
		t.planner.Close()
	}
	_ = os.RemoveAll(t.dir) // nothing to be done about a failure
}

// load returns the assignment in which some methods have one case.
func (t *trials) load(methods []string, text string) (*assignment.Assignment, error) {
	files := map[string]string{assignment.ManifestFile: t.manifest(methods...) + "[limits]\ncall_seconds = " + trialSeconds + "\n",
		"trial.txtar": "method " + strings.Join(methods, " ") + "\ncheck trial 'It is right.'\n" + text}
	if err := target.WriteFolder(t.dir, files); err != nil {
		return nil, err
	}
	return assignment.Load(os.DirFS(t.dir), t.dir) // it extends no built-in
}

// withoutFolder takes the temporary files' names out of an error.
func (t *trials) withoutFolder(err error) error {
	return errors.New(trialPlace.ReplaceAllString(strings.ReplaceAll(err.Error(), t.dir+string(os.PathSeparator), ""), ""))
}

var (
	trialPlace = regexp.MustCompile(`(trial\.txtar|assignment\.toml)(:\d+)?: `)
)

// try puts a case to the reference. One that is empty or has a blank passes untried.
func (t *trials) try(f *outline.Function, text string) trial {
	if text == "" || isBlank(text) {
		return trial{}
	}
	outcome, known := t.seen[text]
	if !known {
		// Crashes and hangs are slow, so a few cases come first.
		if outcome = t.run(f.Method, fewer(text, firstShare)); outcome.unanswered < manyUnanswered {
			outcome = t.run(f.Method, fewer(text, secondShare))
		}
		t.seen[text] = outcome
	}
	return outcome
}

var generateCount = regexp.MustCompile(`^generate \d+`)

// fewer returns a case that generates one in so many of its cases.
func fewer(text string, share int) string {
	return generateCount.ReplaceAllStringFunc(text, func(line string) string {
		n, _ := strconv.Atoi(strings.Fields(line)[1]) // it has only digits
		return fmt.Sprint("generate ", max(n/share, 2))
	})
}

func (t *trials) run(method, text string) trial {
	p := t.planner.ForRubric(assignment.ClassRubric, []string{method})
	a, err := t.load(p.Methods, text)
	if err == nil {
		p.Suites, err = a.Suites()
	}
	var made *plan.Plan
	if err == nil {
		made, err = p.Plan(p.FirstReading())
	}
	if err != nil {
		return trial{unanswered: 1, err: t.withoutFolder(err)}
	}
	check := made.Checks[0]
	outcome := trial{unanswered: float64(check.Unanswered) / float64(max(check.Asked, 1))}
	for _, c := range check.Scripts {
		for _, s := range c.(*plan.Script).Statements {
			for _, answer := range s.Operands {
				outcome.largest = max(outcome.largest, sizeOf(answer))
			}
		}
	}
	return outcome
}

// sizeOf returns the largest of a value's numbers and lengths.
func sizeOf(value *expr.Node) (size float64) {
	value.Walk(func(n *expr.Node) {
		number, _ := strconv.ParseFloat(n.Name, 64) // anything else counts as 0
		if n.Op != expr.Int {
			number = 0
		}
		size = max(size, math.Abs(number), float64(len(n.Args)), float64(len(n.Name)))
	})
	return size
}
