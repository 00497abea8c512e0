// Package gametest provides the checks that the tests of the games share.
package gametest

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
)

// Chance returns a seeded source of chance.
func Chance() *rand.Rand { return rand.New(rand.NewSource(1)) }

// Request reads a request whose fields are separated by spaces.
func Request(line string) engine.Request {
	fields := strings.Split(line, " ")
	return engine.Request{Name: fields[0], Args: fields[1:]}
}

// Parse returns a legal configuration, or ends the test.
func Parse(t testing.TB, g engine.Game, text string) *engine.Config {
	t.Helper()
	c, err := g.Spec().Format.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return c
}

// Refuse checks that each configuration is refused, with an error that contains its words.
func Refuse(t *testing.T, g engine.Game, words map[string]string) {
	t.Helper()
	for text, want := range words {
		if _, err := g.Spec().Format.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

// Spell checks the input that each typed word stands for.
func Spell(t *testing.T, g engine.Game, inputs map[string]string) {
	t.Helper()
	for word, want := range inputs {
		if got := g.(engine.Steered).Spell(word); got != want {
			t.Errorf("Spell(%q) = %q, want %q", word, got, want)
		}
	}
}

// An Example is one request that must touch a rule, on a game or on none.
type Example struct {
	Rule, Game, Request string
	// Want is the reply, the game afterwards if the request changes it, or "error".
	Want string
}

// Run plays the examples.
func Run(t *testing.T, g engine.Game, reading engine.Reading, examples []Example) {
	t.Helper()
	spec := g.Spec()
	for _, e := range examples {
		s := engine.NewSession(g, spec.Format, engine.Options{Reading: reading, Rand: Chance()})
		if e.Game != "" {
			s.Load(Parse(t, g, e.Game))
		}
		r := Request(e.Request)
		a, err := s.Do(r)
		got := a.Text
		if err != nil {
			got = "error"
		} else if r.Name == "move" || a.Config != nil {
			got = spec.Format.Print(s.State().Config())
		}
		if got != e.Want {
			t.Errorf("%s: %q on %s gives\n%s, want\n%s (%v)", e.Rule, e.Request, e.Game, got, e.Want, err)
		}
		if rules, open := spec.Touched(a.Outcome); e.Rule != "" && !slices.Contains(append(rules, open...), e.Rule) {
			t.Errorf("%q on %s touches %v, not %s", e.Request, e.Game, rules, e.Rule)
		}
	}
}

// A Judgement is a result for a judge. With no Rule it is right, and otherwise the message contains Says.
type Judgement struct{ Game, Request, Got, Rule, Says string }

// Judge puts the cases to the game's judge, or to that of the query.
func Judge(t *testing.T, g engine.Game, cases []Judgement) {
	t.Helper()
	spec := g.Spec()
	for _, k := range cases {
		var before *engine.Config
		if k.Game != "" {
			before = Parse(t, g, k.Game)
		}
		got := engine.Answer{Text: k.Got}
		got.Config, _, _ = spec.Format.Scan(k.Got) // nil stands for garbage
		var b *engine.Breach
		if r := Request(k.Request); r.Name == "move" {
			b = g.(engine.Judge).Judge(before, r.Input(), got.Config, engine.Options{})
		} else {
			b = spec.Query(r.Name).Judge(before, r.Args, got, engine.Options{})
		}
		rule, message := "", ""
		if b != nil {
			rule, message = spec.Rules[b.Rule].Name, b.Message
		}
		if rule != k.Rule || !strings.Contains(message, k.Says) {
			t.Errorf("%q answered %s: got %s (%s), want %s (%s)", k.Request, k.Got, rule, message, k.Rule, k.Says)
		}
	}
}

// Explore plays generated games and drawn requests. They must stay legal and off
// the open points, satisfy the judges, and touch every rule several times.
// The judges and the format's check also get damaged results, which they must survive.
func Explore(t *testing.T, g engine.Game) {
	t.Helper()
	const games, steps, least = 400, 12, 3
	spec, r := g.Spec(), Chance()
	o := engine.Options{Rand: r}
	counts := make([]int, len(spec.Rules))
	note := func(c *engine.Config, outcome engine.Outcome) {
		if err := spec.Format.Legal(c); err != nil || outcome.Open != 0 {
			t.Fatalf("%s: %v, open points %b", spec.Format.Print(c), err, outcome.Open)
		}
		for rule := range outcome.Rules.All() {
			counts[rule]++
		}
	}
	for i := range games {
		side := 9
		if i%100 == 0 {
			side = 100
		}
		c := g.(engine.Dealer).Deal(r, 1+r.Intn(side), 1+r.Intn(side))
		s, outcome := g.Start(c, o)
		note(c, outcome)
		for range 1 + r.Intn(steps) {
			note(s.Config(), step(t, g, s, o))
		}
		for _, q := range spec.Queries {
			drawn := c.Clone()
			request := q.Draw(drawn, r)
			note(drawn, ask(t, g, q, drawn, request, o))
		}
	}
	for rule, n := range counts {
		if n < least {
			t.Errorf("%s is touched %d times in %d games", spec.Rules[rule].Name, n, games)
		}
	}
	note(g.(engine.Opener).Opening(r), engine.Outcome{})
}

func step(t *testing.T, g engine.Game, s engine.State, o engine.Options) engine.Outcome {
	f, before := g.Spec().Format, s.Config().Clone()
	input := g.(engine.Steered).Input(before, o.Rand)
	outcome, err := s.Step(input)
	if err != nil || outcome.Rules == 0 {
		t.Fatalf("%q on %s touches no rule: %v", input, f.Print(before), err)
	}
	damaged := damage(f, s.Config(), o.Rand)
	_ = f.Legal(damaged) // either verdict will do
	if judge, ok := g.(engine.Judge); ok {
		if b := judge.Judge(before, input, s.Config(), o); b != nil {
			t.Fatalf("%q on %s: the judge refuses the engine: %s", input, f.Print(before), b.Message)
		}
		if b := judge.Judge(before, input, damaged, o); b == nil && f.Legal(damaged) != nil {
			t.Fatalf("%q on %s: the judge accepts %s", input, f.Print(before), f.Print(damaged))
		}
	}
	return outcome
}

func ask(t *testing.T, g engine.Game, q engine.Query, c *engine.Config, r engine.Request, o engine.Options) engine.Outcome {
	f := g.Spec().Format
	s := engine.NewSession(g, f, o)
	s.Load(c)
	a, err := s.Do(r)
	if a.Outcome.Rules == 0 {
		t.Fatalf("%s on %s touches no rule: %v", r, f.Print(c), err)
	}
	if err != nil || q.Judge == nil {
		return a.Outcome
	}
	if b := q.Judge(c, r.Args, a, o); b != nil {
		t.Fatalf("%s on %s: the judge refuses the engine: %s", r, f.Print(c), b.Message)
	}
	if a.Config != nil {
		damaged := damage(f, a.Config, o.Rand)
		if q.Judge(c, r.Args, engine.Answer{Config: damaged}, o) == nil && f.Legal(damaged) != nil {
			t.Fatalf("%s on %s: the judge accepts %s", r, f.Print(c), f.Print(damaged))
		}
	}
	return a.Outcome
}

// damage returns a copy of c with a row less, or with one field or cell changed.
func damage(f *engine.Format, c *engine.Config, r engine.Rand) *engine.Config {
	c = c.Clone()
	switch v := &c.Values[r.Intn(len(c.Values))]; {
	case r.Intn(8) == 0 && c.Rows > 1:
		c.Rows--
		c.Cells = c.Cells[:min(len(c.Cells), c.Rows*c.Cols)]
	case r.Intn(4) == 0 && c.Cells != nil:
		c.Cells[r.Intn(len(c.Cells))] = f.Symbols[r.Intn(len(f.Symbols))].Char
	case len(v.Points) == 0:
		v.N = -1 - v.N
	case r.Intn(2) == 0:
		v.Points = v.Points[1:]
	default:
		v.Points[r.Intn(len(v.Points))] = engine.Point{X: r.Intn(c.Cols+4) - 2, Y: r.Intn(c.Rows+4) - 2}
	}
	return c
}

// Benchmark times steps from the game's opening, which it starts again every 50.
func Benchmark(b *testing.B, g engine.Game) {
	r := Chance()
	o := engine.Options{Rand: r}
	c := g.(engine.Opener).Opening(r)
	s, _ := g.Start(c, o)
	inputs := make([]string, 50)
	for i := range inputs {
		inputs[i] = g.(engine.Steered).Input(s.Config(), r)
		_, _ = s.Step(inputs[i]) // the timed loop checks the same steps
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 1) % len(inputs) {
		if i == 0 {
			s, _ = g.Start(c, o)
		}
		if _, err := s.Step(inputs[i]); err != nil {
			b.Fatal(err)
		}
	}
}
