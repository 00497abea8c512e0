package adapted

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// invokeRequest makes a call that an adapter has reported.
const invokeRequest = "invoke"

// Intercept implements [target.Interceptor], for a language that adds DescribeCall.
func (t *Target) Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s target.StandIns) ([]fuzz.Transcript, error) {
	return t.run(ctx, ways, runs, func(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
		prelude := wire.AppendLine([]byte(t.Prelude), "standins", s.Methods...)
		return t.RunWithStandIns(ctx, string(prelude), runs, s)
	})
}

// CallRequest implements [target.Interceptor].
func (*Target) CallRequest(c target.Call) engine.Request {
	return engine.Request{Name: invokeRequest, Args: []string{c.Method, c.Arguments}}
}
