package verdict

import "github.com/trenta/trenta/engine"

// A Search is what looking for wrong cases found.
type Search struct {
	Games   int            `json:"games"`
	Moves   int            `json:"moves"`
	Seed    int64          `json:"seed"`
	Choices engine.Reading `json:"choices"`
	// Reached counts the games that checked each rule.
	Reached []Reach `json:"reached"`
	// Methods says how far each method of the rubric was tried.
	Methods []Tried `json:"methods"`
	// Counterexample is the first of the Counterexamples, or nil. There are more only if all were asked for.
	Counterexample  *Counterexample   `json:"counterexample"`
	Counterexamples []*Counterexample `json:"counterexamples"`
	Warnings        []string          `json:"warnings,omitempty"`
}

// Tried says how far a search tried a method.
type Tried struct {
	Method string `json:"method"`
	// Cases counts those of its suites that gave a result, and Generated says that they include generated ones.
	Cases     int  `json:"cases"`
	Generated bool `json:"generated"`
	// Reason says why there were none.
	Reason string `json:"reason,omitempty"`
}

// A Reach says how many games checked a rule.
type Reach struct {
	Rule  string `json:"rule"`
	Games int    `json:"games"`
}

// A Counterexample is a case on which a submission departs from the rules.
type Counterexample struct {
	Method string `json:"method"`
	// Config is empty for a request that needs no game.
	Config string `json:"config"`
	Steps  int    `json:"steps"`
	// Inputs has each step's, in a game whose steps have one.
	Inputs   []string `json:"inputs,omitempty"`
	Expected string   `json:"expected"`
	Actual   string   `json:"actual"`
	Rule     string   `json:"rule"`
	Flaky    bool     `json:"flaky"`
	Failure  Failure  `json:"failure"`
	// Suite is the game as a .txtar file that an assignment can include.
	Suite string `json:"-"`
}
