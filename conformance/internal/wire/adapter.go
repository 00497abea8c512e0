package wire

import (
	"bytes"
	"hash/crc32"
	"strconv"

	"github.com/trenta/trenta/fuzz"
)

// An Adapter is trenta's own code inside a submission's process. It keeps runs
// apart without a new process, never loses a reply, and tells more than the protocol does.
// Each run begins with the line "reset SEED [fresh]", which gets no reply.
type Adapter interface {
	// Parse reads a line of output. It returns false for one that the submission printed.
	Parse(line string) (Message, bool)
}

// A Message is one line of an adapter.
type Message struct {
	IsReply bool
	Reply   fuzz.Reply
	// Printed is output that the adapter caught.
	Printed string
	// Stuck lists the stack frames of a call that is taking long. It may be empty, but not nil.
	Stuck []string
	// Loaded says that the adapter has loaded the submission's code, and the call's own time starts now.
	// It counts once for each request.
	Loaded bool
	// Call is a call of a stand-in. The adapter now waits for the line "answer TEXT".
	Call *Call
}

// resetLine returns the line that begins a run, given the lines of its requests.
func resetLine(run fuzz.Run, requests []byte) []byte {
	seed := strconv.FormatUint(seedOf(run, requests), 10)
	if run.Fresh {
		return AppendLine(nil, "reset", seed, "fresh")
	}
	return AppendLine(nil, "reset", seed)
}

// seedOf returns the seed of a run's random numbers, which is below 2^63, given the lines of its requests.
// Those that start with "!" only look at the adapter, so a traced run draws what the plain one did.
func seedOf(run fuzz.Run, requests []byte) uint64 {
	var sum uint32
	for line := range bytes.Lines(requests) {
		if line[0] != '!' {
			sum = crc32.Update(sum, crc32.IEEETable, line)
		}
	}
	const odd = 0x9e3779b97f4a7c15 // spreads the bits, since some generators take only the low or the high ones
	return (run.Seed*odd + uint64(sum)) * odd >> 1
}
