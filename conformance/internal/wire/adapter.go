package wire

import "github.com/trenta/trenta/fuzz"

// An Adapter is the kit's own code inside a submission's process. It keeps runs
// apart without a new process, never loses a reply, and tells more than the protocol does.
type Adapter interface {
	// AppendReset adds the line that begins a run.
	AppendReset(dst []byte, fresh bool) []byte
	// Parse reads a line of output. It returns false for one that the submission printed.
	Parse(line string) (Message, bool)
}

// A Message is one line of an adapter.
type Message struct {
	IsReply bool
	Reply   fuzz.Reply
	// Printed is output that the adapter caught.
	Printed string
	// Stuck lists the stack frames of a call that is taking long.
	Stuck []string
}
