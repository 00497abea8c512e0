package adapted

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// isEvaluated reports whether a request is sent as code, and not by a defined name. So it is
// where a board goes in or comes out as a grid, which the kit converts for every language.
func (t *Target) isEvaluated(request string) bool {
	f := t.assignment.Library.Families[request]
	return f != nil && (t.assignment.Library.NeedsConstant(f) || request == script.Show && t.assignment.Spec.Format.Lines != nil)
}

// writeGrids returns the runs as the adapter gets them.
func (t *Target) writeGrids(runs []fuzz.Run, ways script.Selection) ([]fuzz.Run, error) {
	evaluated := t.evaluated()
	if len(evaluated) == 0 {
		return runs, nil
	}
	sent := slices.Clone(runs)
	for i, run := range runs {
		sent[i].Requests = slices.Clone(run.Requests)
		for j, r := range run.Requests {
			if !evaluated[r.Name] {
				continue
			}
			call := expr.Apply(r.Name)
			args := make([]string, len(t.assignment.Library.Families[r.Name].Params))
			copy(args, r.Args)
			for _, arg := range args {
				call.Args = append(call.Args, expr.Text(arg))
			}
			var err error
			if sent[i].Requests[j], err = t.Request(call, ways); err != nil {
				return nil, t.assignment.Manifest.Fault("ways/"+r.Name, "%v", err)
			}
		}
	}
	return sent, nil
}

func (t *Target) evaluated() map[string]bool {
	names := map[string]bool{}
	for name := range t.assignment.Library.Families {
		if t.isEvaluated(name) {
			names[name] = true
		}
	}
	return names
}

// readGrids gives the requests that were sent as code the plain replies of defined ones.
func (t *Target) readGrids(runs, sent []fuzz.Run, transcripts []fuzz.Transcript) {
	for i, transcript := range transcripts {
		for j, reply := range transcript.Replies {
			if j >= len(sent[i].Requests) || reply.Fault != nil || sent[i].Requests[j].Name == runs[i].Requests[j].Name {
				continue
			}
			value := t.Value(reply)
			if runs[i].Requests[j].Name == script.Show {
				value = script.AsBoard(t.assignment.Spec.Format, value)
			}
			transcript.Replies[j].Text = value.Text
		}
	}
}
