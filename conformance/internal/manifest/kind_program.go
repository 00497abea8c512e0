package manifest

import (
	"cmp"
	"slices"
	"strings"
)

// The words of a plain program's commands that stand for something else.
const (
	InWord   = "{in}"   // the file that holds the board
	OutWord  = "{out}"  // the file that holds the next one
	MoveWord = "{move}" // the step's input
	SeedWord = "{seed}" // a number from which to make a board
)

// Plain says how to run a program that knows nothing of the protocol.
type Plain struct {
	Build string `toml:"build,omitempty"`
	// Run makes one step, or with Prompts a whole game.
	Run string `toml:"run,omitempty"`
	// Prompts says that it reads moves, and prints boards among other text. Quit is the line that ends such a game.
	Prompts bool   `toml:"prompts,omitempty"`
	Quit    string `toml:"quit,omitempty"`
	// Start and Judge run in the reference's folder, and answer the requests of their names.
	Start string `toml:"start,omitempty"`
	Judge string `toml:"judge,omitempty"`
	Common
}

// IsPlain reports whether submissions are plain programs, which take a process for each step.
func (m *Manifest) IsPlain() bool { return m.kind == "program" }

// HasOwnOpening reports whether submissions cannot be given a board, and begin each game on the same one.
func (m *Manifest) HasOwnOpening() bool {
	return m.IsPlain() && m.Plain.Prompts && !strings.Contains(m.Plain.Run, InWord)
}

func (p *Plain) kind() Kind {
	return Kind{Table: "program", Language: "program", Work: "plain programs", Commands: []string{p.Build, p.Run}, Common: &p.Common}
}

func (p *Plain) inherit(base *Manifest) {
	b := base.Plain
	if p.Run == "" {
		p.Run, p.Build, p.Prompts = b.Run, cmp.Or(p.Build, b.Build), p.Prompts || b.Prompts
	}
	p.Quit, p.Start, p.Judge = cmp.Or(p.Quit, b.Quit), cmp.Or(p.Start, b.Start), cmp.Or(p.Judge, b.Judge)
}

func (p *Plain) check(m *Manifest) error {
	switch {
	case strings.TrimSpace(p.Run) == "":
		return m.Fault("program", `[program] needs the command that makes one step, such as run = "./life {in} {out}"`)
	case len(m.Rubrics.Class) > 0:
		return m.Fault("rubrics/class", `a plain program has no classes or functions to grade; write board = ["move"] under [rubrics]`)
	case len(p.Ways) > 0 && m.Extends == "":
		return m.Fault("program/ways", "a plain program has no ways: run says how it is reached")
	case p.Quit != "" && !p.Prompts:
		return m.Fault("program/quit", "quit ends a game that reads moves, so it needs prompts = true")
	case p.Prompts && (m.Board == nil || !m.Board.inLines() || len(m.Board.Inputs) == 0):
		return m.Fault("program/prompts", `a game with prompts needs a [board] with inputs, and notation = "lines" or "words"`)
	case m.HasOwnOpening() && (len(m.Board.Starts) != 1 || m.Board.Asks(StartRequest) || m.Board.Asks(JudgeRequest)):
		return m.Fault("program/run", "without {in} every game begins alike and has no chance, so give its one board under [board], as starts = ['...']")
	case m.Board.Asks(StartRequest) != (p.Start != "") || m.Board.Asks(JudgeRequest) != (p.Judge != ""):
		return m.Fault("program", `start and judge each need a command under [program], and their name in the list reference under [board]`)
	}
	for _, word := range placeholder.FindAllString(p.Run, -1) {
		if known := []string{InWord, OutWord, MoveWord}; className.MatchString("X"+strings.Trim(word, "{}")) && len(word) > 2 &&
			!slices.Contains(known, word) && !strings.Contains(p.Run, "$"+word) {
			return m.Fault("program/run", "run has %s; it may have %s", word, strings.Join(known, ", "))
		}
	}
	return nil
}
