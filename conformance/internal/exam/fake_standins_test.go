package exam_test

import (
	"context"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// An interceptor is a fake whose functions can have stand-ins, except for those whose names begin with "own".
type interceptor struct{ *fake }

func (p interceptor) Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s target.StandIns) ([]fuzz.Transcript, error) {
	other := &fake{module: p.module, library: p.library, calls: map[string]int{}, total: p.total}
	for name, own := range p.module {
		if !slices.Contains(s.Methods, "m."+name) {
			continue
		}
		other.module = other.module.with(name, func(p *fake, arg string) string {
			call := target.Call{Method: "m." + name, Arguments: "(" + arg + ")"}
			if strings.HasPrefix(name, "own") {
				call.Arguments = ""
			}
			if answer := must(s.Answer(call)); answer != "" {
				_, value, _ := strings.Cut(answer, ":")
				return value
			}
			return own(p, arg)
		})
	}
	return other.Run(ctx, ways, runs)
}

func (interceptor) CallRequest(c target.Call) engine.Request {
	return engine.Request{Name: "eval", Args: []string{c.Method + `("` + strings.Trim(c.Arguments, "()") + `")`}}
}

func (interceptor) SameAnswer(want string, got fuzz.Reply) bool {
	return got.Fault == nil && got.Text == want
}

func (interceptor) DescribeCall(f *verdict.Failure, c target.Call, want string, got fuzz.Reply) {
	f.Calls, f.Expected, f.Actual = []string{c.Method + c.Arguments}, want, got.Text
}
