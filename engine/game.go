// Package engine defines the rules: the interface that every game implements, the
// codec of configuration strings, the forgiving reader and the differences
// between boards. It opens no file and reads no clock, and all its chance comes
// from a [Rand] that the caller passes in.
package engine

// A Game is a set of rules that leads from one configuration to the next.
// It is safe for concurrent use; the states that it starts are not.
//
// A game may also implement [Dealer], [Steered], [Seated], [Sieve], [Judge],
// [Monitored], [Stager] and [Importer].
type Game interface {
	// Spec describes the game. The caller must not change the result.
	Spec() *Spec
	// Start begins a game on a copy of c, which must be legal. The outcome
	// holds the open points that merely loading c touches.
	Start(c *Config, o Options) (State, Outcome)
}

// A State is a game in progress, with whatever its configuration leaves out,
// such as directions. It may also implement [Watcher] and [Answerer].
type State interface {
	// Step plays one step. An illegal input is an error and changes nothing.
	Step(input string) (Outcome, error)
	// Config returns a view that is valid until the next step.
	Config() *Config
}

// Options say how to play a game.
type Options struct {
	Reading Reading
	// Rand is the game's source of chance. A game that has chance needs it.
	Rand Rand
	// Pinned holds the open points that count as fixed. Only a [Watcher] cares.
	Pinned Set
}

// Rand is a source of chance. A *rand.Rand of math/rand is one.
type Rand interface {
	// Intn returns a number from 0 to n-1.
	Intn(n int) int
}

// An Outcome is what a step touched.
type Outcome struct {
	Rules Set // indexes into Spec.Rules
	Open  Set // indexes into Spec.OpenPoints
}

// A Breach says which rule a result breaks, and how.
type Breach struct {
	Rule    int // an index into Spec.Rules
	Message string
	// Suspects are other rules that may be the cause, if the breach is of a law that takes them in.
	Suspects Set
}

// A Dealer makes its own random configurations, because scattering the symbols
// of its [Format] would rarely give a legal or an interesting one.
type Dealer interface {
	// Deal returns a legal configuration of about the given size.
	Deal(r Rand, rows, cols int) *Config
}

// A Steered game takes an input with each step.
type Steered interface {
	// Input picks a legal input for the next step from c.
	Input(c *Config, r Rand) string
	// Spell turns a person's word for an input, such as a button's name, into
	// the input. It returns any other word unchanged.
	Spell(word string) string
	// Simpler lists inputs that are plainer than the given one, for shrinking.
	// Following it again and again must come to an end.
	Simpler(input string) []string
}

// A Seated game has inputs with a part for each point of one header field.
type Seated interface {
	// Unseat returns the input as it would be without the point of that index.
	Unseat(input string, index int) string
}

// A Sieve has legal games that are not graded, since no play leads to them or the rules do not foresee them.
type Sieve interface {
	// Usual reports whether the requests on c, which may be nil, make a game like those that are graded.
	// Shrinking keeps a usual game usual.
	Usual(c *Config, steps []Request) bool
}

// A Judge has steps with more than one right result. Its configurations hold
// its whole state, so play can go on from any right result.
type Judge interface {
	// Judge tells whether after is a right result of one step from before.
	// It need not be legal. The breach is nil if it is right.
	Judge(before *Config, input string, after *Config, o Options) *Breach
}

// An Importer also reads a file format of its own.
type Importer interface {
	// Recognises tells from a file's first line that is not blank whether the
	// file is in that format.
	Recognises(line string) bool
	// Import turns a whole file into a configuration. Its faults are an [*Error].
	Import(text string) (*Config, error)
}

// An Answerer has requests that read or change what its configuration leaves out.
type Answerer interface {
	// Answer returns [ErrMissing] for a request that it does not have. A request that fails changes nothing.
	Answer(r Request) (Answer, error)
}

// A Watcher knows what stays fixed for a few steps after an open point. A
// [Monitored] game, which is scored to its end, has no need of one.
type Watcher interface {
	// Watch is called after a step that touched an open point. It returns nil
	// if nothing more can be scored.
	Watch() *Watch
}

// A Watch judges an implementation's own play from an open point on.
type Watch struct {
	// Steps is the number of further steps that Judge wants to see.
	Steps int
	// Rules are those that Judge checks.
	Rules Set
	// Judge gets the implementation's configurations, starting with the one
	// after the open step; there may be fewer than Steps+1. A nil one ends the
	// list and stands for a step that threw. It returns the index of the first
	// wrong one and its breach, or a nil breach.
	Judge func(frames []*Config) (int, *Breach)
}
