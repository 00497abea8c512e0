package exam_test

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A handler answers a request, with the help of the rules.
type handler func(rules func(engine.Request) (string, error), r engine.Request) (string, error)

func byTheRules(rules func(engine.Request) (string, error), r engine.Request) (string, error) {
	return rules(r)
}

func invadersCourse(t *testing.T) course {
	t.Helper()
	p, err := plan.NewAuthor(t.Context(), must(assignment.Load(builtIn, "invaders")), options.Options{Seed: 1})
	check(t, err)
	t.Cleanup(p.Close)
	return course{t, p}
}

// speak returns a program that speaks the protocol by a reading. Each new process gets a new handler.
func (c course) speak(reading engine.Reading, start func() handler) target.Target {
	a := c.planner.Assignment
	return target.InProcess(fuzz.InProcess(func() func(engine.Request) (string, error) {
		session, handle := engine.NewSession(a.Engine(), a.Spec.Format, engine.Options{Reading: reading}), start()
		return func(r engine.Request) (string, error) {
			return handle(func(r engine.Request) (string, error) {
				answer, err := session.Do(r)
				return answer.Text, err
			}, r)
		}
	})).Target
}

func failingMethods(v *verdict.Verdict) (names []string) {
	for _, m := range v.Methods {
		if len(m.Failures) > 0 {
			names = append(names, m.Name)
		}
	}
	return names
}

func TestAProgramsLoadAndShowAreToldApart(t *testing.T) {
	c := invadersCourse(t)
	swapShots := strings.NewReplacer("s", "S", "S", "s").Replace
	for want, h := range map[string]handler{
		"": byTheRules,
		"show": func(rules func(engine.Request) (string, error), r engine.Request) (string, error) {
			text, err := rules(r)
			return strings.ReplaceAll(text, "s", "S"), err
		},
		"load": func(rules func(engine.Request) (string, error), r engine.Request) (string, error) {
			if r.Name == "load" {
				r.Args = []string{strings.ReplaceAll(r.Input(), "s", "S")}
			}
			return rules(r)
		},
		"move": func(rules func(engine.Request) (string, error), r engine.Request) (string, error) {
			if r.Name != "move" {
				return rules(r)
			}
			board, _ := rules(engine.Request{Name: "show"})
			return rules(engine.Request{Name: "load", Args: []string{swapShots(board)}})
		},
	} {
		v := c.examine(c.speak(nil, func() handler { return h }))
		if got := strings.Join(failingMethods(v), " "); got != want {
			t.Errorf("a bug in %q fails %q: %s", want, got, statuses(v))
		}
	}
}

func TestEachReadingIsFound(t *testing.T) {
	c := invadersCourse(t)
	for _, choice := range c.planner.Assignment.Spec.Choices {
		reading := c.planner.FirstReading()
		reading[choice.Name] = choice.Values[1]
		if v := c.examine(c.speak(reading, func() handler { return byTheRules })); v.Next != "" {
			t.Errorf("%v is taken for %v: %s", reading, v.Choices, statuses(v))
		}
	}
}
