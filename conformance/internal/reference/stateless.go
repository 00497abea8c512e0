package reference

import (
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// takeEveryBoard answers load and show for a library that has no way to do either, since its functions are given their boards.
func takeEveryBoard(runs []fuzz.Run, transcripts []fuzz.Transcript) {
	for i, t := range transcripts {
		loaded := ""
		for j, reply := range t.Replies {
			switch r := runs[i].Requests[j]; {
			case reply.Fault == nil || reply.Fault.Kind != fuzz.Missing:
			case r.Name == script.Load:
				loaded, t.Replies[j] = r.Input(), fuzz.Reply{}
			case r.Name == script.Show && loaded != "":
				t.Replies[j] = fuzz.Reply{Text: loaded}
			}
		}
	}
}
