// Package suite parses suites, whose lines declare checks and their cases. A [Suite] can then be put to any number
// of submissions. So a mistake in one shows before any submission runs, and no expected value is on disk while one does.
package suite

import (
	"fmt"
	"iter"
	"time"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

// A Source is the text of a .txtar file.
type Source struct {
	// Name is its path in the assignment's folder, with forward slashes, and Path the one that errors show.
	Name, Path string
	Text       string
	// Place, if set, is where reports say that its cases stand, since no file has its text.
	Place string
	// Inherited says that it comes from an assignment that is extended.
	Inherited bool
}

// A Suite is what a script declares.
type Suite struct {
	Source
	// Methods are those that it scores, one in each rubric that it serves.
	Methods    []string
	MethodLine int
	Hidden     bool
	Checks     []*Check
	// Files are the sections of the archive.
	Files map[string]string
}

// Fault returns an error that starts with the suite's file and a line.
func (s *Suite) Fault(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.Path, line, fmt.Errorf(format, args...))
}

// Cases yields every case of some suites.
func Cases(suites []*Suite) iter.Seq[*Case] {
	return func(yield func(*Case) bool) {
		for _, s := range suites {
			for _, check := range s.Checks {
				for _, c := range check.Cases {
					if !yield(c) {
						return
					}
				}
			}
		}
	}
}

// A Check is one rule with its cases.
type Check struct {
	Line       int
	Name, Text string
	Trivial    bool
	// Limit, unless it is zero, is the time limit of its calls.
	Limit time.Duration
	Cases []*Case
}

// A Kind tells what a case is.
type Kind int

// The kinds of case.
const (
	Script Kind = iota
	WrittenGame
	GeneratedGames
	Matches
)

// Kind returns what the case is.
func (c *Case) Kind() Kind {
	switch {
	case c.Match != nil:
		return Matches
	case c.Games > 0:
		return GeneratedGames
	case len(c.Steps) > 0:
		return WrittenGame
	}
	return Script
}

// A Case is a written game, a number of generated games, a script, or matches.
type Case struct {
	Suite *Suite
	Line  int
	// When lists conditions: "choice=value", or the name of an open point that must be pinned.
	When []string
	// Limit is that of its check.
	Limit time.Duration

	// Steps make a written game.
	Steps []*Step
	// Fresh says that the game needs a program that has answered nothing yet.
	Fresh bool
	// Generated says that the case was generated and then written down. It is charged as a generated one, and finds no choice.
	Generated bool
	// Ordinary says that such a game was not steered, and counts for the share of right games.
	Ordinary bool
	// Watched says that the laws are scored from the recorded open point on, and Edition that an instructor's reference played the game.
	Watched, Edition bool
	// Varies says that the game's moves must not all give the same configuration.
	Varies bool
	// Scattered names the lists of points that those moves must place at random.
	Scattered []string
	// Goal names a rule to which the game is steered from the submission's own last board, by moves with the Inputs.
	Goal   string
	Inputs []string

	// Games is the number of games to generate, which end in the Request.
	Games   int
	Request string
	// All asks for every game or board that there is, and makes Games or Random a limit.
	All bool
	// Mixed says that the game's other requests come in between.
	Mixed bool

	// Match makes a case for a player.
	Match *Match

	// Body makes a script. It runs on each of the Boards and on as many Random
	// ones; with neither, once. With Cells, it runs for cells that hold one of these symbols.
	Body   []*Statement
	Boards []Board
	Random int
	Cells  string
	// Drawn is the number of times that the script is made, each with values of its own.
	Drawn int
	// StepKinds counts the steps among its statements, of which a sequence is made at random.
	StepKinds int
	// LookKinds counts the last of those that are looks, once the case is that of one method.
	LookKinds int
	// Sharers, unless it is nil, lists the methods that have steps of their own among those. Each has such a case.
	Sharers []string
	// sequences says that it must have steps.
	sequences bool
}

// A Board is a configuration that is written in a suite.
type Board struct {
	Line int
	Text string
}

// A Step is one request of a written game. Its right answers come from the
// reference; those that are written down must agree with it.
type Step struct {
	Line    int
	Request engine.Request
	// Refused says that the right answer is an error.
	Refused bool
	// Reply and Shown are nil unless they are written down.
	Reply, Shown *string
	// Touched names its rules and open points, for when there is no reference to do so.
	Touched string
	// Blank is the line of an expect that is waiting to be filled in, or 0.
	Blank int
}

// A Role tells what a statement is for.
type Role string

// The roles, which are also the commands' names.
const (
	// Given sets the case up. If it goes wrong, the case is blocked and not failed.
	Given Role = "given"
	Do    Role = "do"
	Want  Role = "want"
	// Let names a constant, and Where leaves out the cases in which a constant is false.
	Let   Role = "let"
	Where Role = "where"
)

// A Statement is one line of a script.
type Statement struct {
	Line int
	Role Role
	// Step is the number of the step that it belongs to, from 1, or else 0.
	Step int
	// Of names the method whose step that is, if any.
	Of string
	// Look says that the step changes nothing, so that sequences may take it after any other.
	Look bool
	// Implied says that no line has it: it looks at the board that the statement before it has loaded.
	Implied bool
	expr.Claim
}
