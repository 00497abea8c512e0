package adapted

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

// marker starts each line of an adapter, which sets them apart from what a submission prints.
const marker = "\x01"

// lines implements [wire.Adapter].
type lines struct {
	start     string // the marker and the token
	accidents []string
}

func (l lines) Parse(line string) (m wire.Message, own bool) {
	line, own = strings.CutPrefix(line, l.start)
	if !own {
		return m, line == "\n" // it ends any line that the submission left open
	}
	line = strings.Clone(line) // or a short reply would keep in memory the boards that were read with it
	switch what, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t"); what {
	case "ok":
		m.IsReply, m.Reply = true, finishReply(wire.Unescape(rest))
	case "printed":
		m.Printed = wire.Unescape(rest)
	case "stuck":
		m.Stuck = append([]string{}, list(wire.Unescape(rest))...)
	case "loaded":
		m.Loaded = true
	case "call":
		f := append(wire.Fields(rest), "")
		m.Call = &wire.Call{Method: f[0], Arguments: f[1]}
	case "fault":
		f := append(wire.Fields(rest), "", "", "")
		fault := &fuzz.Fault{Kind: fuzz.FaultKind(f[0]), Message: f[1], Classes: list(f[2]), Where: list(f[3])}
		fault.Unintended = slices.ContainsFunc(fault.Classes, func(class string) bool { return slices.Contains(l.accidents, class) })
		m.IsReply, m.Reply.Fault = true, fault
	}
	return m, true
}

func list(field string) []string {
	if field == "" {
		return nil
	}
	return strings.Split(field, "\n")
}
