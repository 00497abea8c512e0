package gametest

import (
	"testing"

	"github.com/trenta/trenta/engine"
)

// A Trace is what an implementation shows after a load and after each step. An empty text is a step that threw.
type Trace struct {
	Name  string
	Shown []string
	// Want is the law that the last step breaks, "done" if anything is fair there, or else empty.
	Want string
}

// Traces holds a game's monitor to a table.
func Traces(t *testing.T, g engine.Game, traces []Trace) {
	t.Helper()
	spec := g.Spec()
	for _, trace := range traces {
		monitor, got, message := g.(engine.Monitored).Monitor(engine.Options{}), "", ""
		for i, text := range trace.Shown {
			c, _, err := spec.Format.Scan(text)
			if err != nil && text != "" || got != "" {
				t.Fatalf("%s: before %q: %s %s %v", trace.Name, text, got, message, err)
			}
			if i == 0 {
				monitor.Load(c)
			} else if o := monitor.Step("", c); o.Breach != nil {
				got, message = spec.Rules[o.Breach.Rule].Name, o.Breach.Message
			} else if o.Done {
				got = "done"
			}
		}
		if got != trace.Want {
			t.Errorf("%s: got %q (%s), want %q", trace.Name, got, message, trace.Want)
		}
	}
}
