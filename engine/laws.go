package engine

// A Monitored game has laws: rules that hold under every reading, and so can
// be scored past an open point, on an implementation's own play.
type Monitored interface {
	// Monitor returns a monitor for an implementation with the given reading.
	Monitor(o Options) Monitor
}

// A Monitor checks the configurations that one implementation shows, from its
// first load on. It may keep those that it gets. It is of no use after a breach.
type Monitor interface {
	// Load begins a game on a legal configuration.
	Load(c *Config)
	// Step checks the result of one step, which need not be legal. It is nil if the step threw.
	Step(input string, after *Config) Observation
}

// An Observation is what a [Monitor] makes of one step.
type Observation struct {
	// Rules are those that the step put to the test.
	Rules  Set
	Breach *Breach
	// Done says that anything is fair in this step and the rest of its game, an exception too.
	Done bool
	// Wait is the number of further steps that it takes to see the step's consequences.
	Wait int
}

// A Stager makes games in which its laws are at stake, since few random ones are.
type Stager interface {
	// Stage returns a legal configuration and the requests to make on it.
	Stage(r Rand) (*Config, []Request)
}

// An Invariant is a law that can be checked on one step alone.
type Invariant struct {
	Rule int // an index into Spec.Rules
	// Check says how a step breaks the law, or returns "". The result need not be legal.
	Check func(before *Config, input string, after *Config) string
}
