package c

import (
	"strconv"
	"strings"
	"syscall"

	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// operations returns the request that the runner takes.
func operations(code string) engine.Request { return engine.Request{Name: "do", Args: []string{code}} }

// lines implements [wire.Adapter] for the runner. It writes "ok" and the values, "call" with a function's index and
// its arguments, or else the kind of a fault, a name, a message and the addresses on the stack.
type lines struct {
	// marker starts each of them. None of them can declare a fault of trenta.
	marker    string
	functions []cheader.Function
	symbols   *symbols
}

func (l lines) Parse(line string) (m wire.Message, own bool) {
	line, own = strings.CutPrefix(line, l.marker)
	if !own {
		return m, line == "\n" // it ends any line that the submission left open
	}
	kind, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
	if kind == "ok" {
		return wire.Message{IsReply: true, Reply: fuzz.Reply{Text: rest}}, true
	}
	if kind == "call" {
		number, arguments, _ := strings.Cut(rest, "\t")
		m.Call = &wire.Call{Arguments: arguments}
		if i, err := strconv.Atoi(number); err == nil && i >= 0 && i < len(l.functions) {
			m.Call.Method = l.functions[i].Name
		}
		return m, true
	}
	fields := append(strings.Split(strings.ToValidUTF8(rest, "\uFFFD"), "\t"), "", "")
	name, f := fields[0], &fuzz.Fault{Kind: fuzz.FaultKind(kind), Message: fields[1], Where: l.symbols.frames(fields[2])}
	switch f.Kind {
	case "stuck":
		return wire.Message{Stuck: f.Where}, true
	case fuzz.Missing:
		f.Message, f.Classes = "there is no "+f.Message+" "+name+": define it as the header declares it", []string{name}
	case "unsure":
		f.Kind, f.Message = fuzz.Error, ops.ErrNotPlain.Error()
	case "stack":
		f.Kind, f.Message = fuzz.Crash, "it ran out of stack: its calls go too deep, or its local arrays are too large"
	case fuzz.Flood:
		f.Message = "it printed more than 4 MiB"
	case fuzz.Exception:
		f.Classes = []string{name[strings.LastIndex(name, ":")+1:]}
	case fuzz.Exit:
		f.Message = "it called exit before it returned"
	case fuzz.Crash:
		f.Message = crashMessage(f.Message)
	default:
		f.Kind = fuzz.Error
	}
	return wire.Message{IsReply: true, Reply: fuzz.Reply{Fault: f}}, true
}

func crashMessage(signal string) string {
	number, _ := strconv.Atoi(signal) // 0 is no signal
	switch s := syscall.Signal(number); s {
	case syscall.SIGSEGV, syscall.SIGBUS:
		return "it crashed with a " + s.String() + ": a bad pointer or index?"
	case syscall.SIGFPE:
		return "it crashed with an arithmetic error: a division by zero?"
	case syscall.SIGABRT:
		return "it was aborted: a failed assert, or memory that was freed twice or overwritten?"
	default:
		return "it crashed with the signal " + s.String()
	}
}
