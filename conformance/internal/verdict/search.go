package verdict

import "github.com/trenta/trenta/engine"

// A Search is what playing generated games on a submission found.
type Search struct {
	Games   int            `json:"games"`
	Moves   int            `json:"moves"`
	Seed    int64          `json:"seed"`
	Choices engine.Reading `json:"choices"`
	// Reached counts the games that checked each rule.
	Reached        []Reach         `json:"reached"`
	Counterexample *Counterexample `json:"counterexample"`
	Warnings       []string        `json:"warnings,omitempty"`
}

// A Reach says how many games checked a rule.
type Reach struct {
	Rule  string `json:"rule"`
	Games int    `json:"games"`
}

// A Counterexample is a game on which a submission departs from the rules.
type Counterexample struct {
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
