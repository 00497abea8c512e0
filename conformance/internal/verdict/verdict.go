// Package verdict declares the data that comes out of examining a submission.
package verdict

import "github.com/trenta/trenta/engine"

// A Verdict is what the suites found out about one submission.
type Verdict struct {
	// Rubric is "class" for Java classes and "board" for a program that speaks the protocol.
	Rubric string
	// NotCompiled is the compiler's message if the submission does not build.
	// Every check is then blocked.
	NotCompiled string
	// Refused says why the assignment does not accept the submission at all.
	Refused string
	Methods []Finding
	// Next is the method to fix first, and NextReason says why. Both are empty if nothing is wrong.
	Next, NextReason string
	// Suspects are the lines most likely at fault in that method's failure, the likeliest first.
	Suspects []Suspect
	// Choices is the reading that the submission was held to.
	Choices engine.Reading
	// Warnings concern the submission, such as a non-standard import.
	Warnings []string
	// Flags are matters that an instructor should look at.
	Flags []string
	// JDK is the version that ran it, if one did.
	JDK string
	// Unconfined names the guards that were not in force.
	Unconfined []string
}

// A Finding is what the suites found out about one method.
type Finding struct {
	Name     string    `json:"name"`
	Cases    int       `json:"cases"`
	Checks   []Check   `json:"checks"`
	Failures []Failure `json:"failures"`
	// Blocked says why some checks could not be set up or observed.
	Blocked string `json:"blocked,omitempty"`
	// Unproven says why some checks earn nothing, though they did not fail.
	Unproven string `json:"unproven,omitempty"`
	// Games is set for a method that plays games.
	Games *Games `json:"games,omitempty"`
	// Causes are the other methods whose bugs made, or may have made, cases of this one go wrong.
	Causes []string `json:"causes,omitempty"`
	// Proved has those of them for which stand-ins showed it. Such cases cost this method nothing, and are not among its failures.
	Proved []string `json:"proved_causes,omitempty"`
	// Suspects are the lines most likely at fault in its first failure, unless that may be another method's.
	Suspects []Suspect `json:"suspects,omitempty"`
	// Answers has a short hash for each of some cases that went wrong, of the case and the answer.
	// Submissions with the same bug share them, under one seed.
	Answers []string `json:"answers,omitempty"`
}

// Games counts the ordinary generated games that a method played right to their end.
type Games struct {
	Right  int `json:"right"`
	Played int `json:"played"`
	// Unplayed counts those among them that were not played after all, since others had hung or time had run out.
	Unplayed int `json:"unplayed,omitempty"`
	// Blocked counts the further games that another method's fault spoilt.
	Blocked int `json:"blocked,omitempty"`
}

// A Suspect is a line of the submission that may be at fault.
type Suspect struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// A Check is one rule, whether tried on one board or on a thousand.
type Check struct {
	Name   string      `json:"name"`
	Status CheckStatus `json:"status"`
	// Trivial says that doing nothing would satisfy it.
	Trivial bool `json:"trivial,omitempty"`
	Hidden  bool `json:"hidden,omitempty"`
	// A check of scripts in which not every case passed has counts. Right of its Cases passed, and Commonest of them
	// have the same expected answer. Blocked counts the further ones that another method's fault kept from being tried.
	Cases     int `json:"cases,omitempty"`
	Right     int `json:"right,omitempty"`
	Commonest int `json:"commonest,omitempty"`
	Blocked   int `json:"blocked,omitempty"`
	// NotRun counts those of the cases that count as wrong since they were not run.
	NotRun int `json:"not_run,omitempty"`
}

// A CheckStatus tells how a check ended, or one of its cases, or one try of that.
type CheckStatus string

// The statuses of a check.
const (
	Held   CheckStatus = "held"
	Failed CheckStatus = "failed"
	// Blocked means that another method's fault kept it, or too many of a check's cases, from being tried.
	Blocked CheckStatus = "blocked"
	// Unproven means that nothing shows the check to hold: its rule could not be
	// tried apart from a broken one, or its cases were not run.
	Unproven CheckStatus = "unproven"
)

// A Failure shows why one check failed. Any of its strings may hold text that
// the submission made.
type Failure struct {
	Check string `json:"check"`
	// Rule is the check in plain words.
	Rule string `json:"rule"`
	// Suite is the file and line of the case.
	Suite string `json:"suite,omitempty"`
	// Calls lead to the failure: Java statements, or requests of the protocol. The last went wrong.
	Calls []string `json:"calls"`
	// Program makes the same calls, if the submission's language offers one. It is not stored.
	Program *Program `json:"-"`
	// Config is the configuration that the case began with, and Steps the steps played on it.
	Config string `json:"config,omitempty"`
	Steps  int    `json:"steps,omitempty"`
	// Expected and Actual are a configuration, a value or a few words.
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	// Differences say in words what is wrong.
	Differences []string `json:"differences,omitempty"`
	Boards      Boards   `json:"boards,omitzero"`
	Fault       *Fault   `json:"fault,omitempty"`
	// Output is the end of what the submission printed during the case.
	Output string `json:"output,omitempty"`
	// Generated says that the case was generated, and Shrunk that it is a smaller one than that which first failed.
	Generated bool `json:"generated,omitempty"`
	Shrunk    bool `json:"shrunk,omitempty"`
	// StandIns names the methods that gave the reference's answers in place of their own, so that this failure shows.
	StandIns []string `json:"stand_ins,omitempty"`
	// Caller is set if no suite has the case: this other method made the call, in a case of its own.
	Caller string `json:"caller,omitempty"`
	// Flaky says that the case did not fail every time.
	Flaky  bool `json:"flaky,omitempty"`
	Hidden bool `json:"hidden,omitempty"`
}

// Boards are the pictures of a failure. Each may be nil.
type Boards struct {
	// Before is the game before the last call.
	Before   *engine.Picture `json:"before,omitempty"`
	Expected *engine.Picture `json:"expected,omitempty"`
	Actual   *engine.Picture `json:"actual,omitempty"`
}

// A Fault is a call that gave no result. Two faults with equal fields have one cause.
type Fault struct {
	// Kind is exception, error, missing, timeout, exit, crash, output or unflushed.
	Kind string `json:"kind"`
	// Message is a whole clause, such as "java.lang.NullPointerException" or
	// "there is no Maze.backup(String); found backup()".
	Message string `json:"message"`
	// Where lists the submission's own frames, innermost first, such as "Gun.nextX (src/Gun.java:31)".
	Where []string `json:"where,omitempty"`
	// Source is the text of the innermost frame's line.
	Source string `json:"source,omitempty"`
}
