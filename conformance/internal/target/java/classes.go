package java

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/jdk"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/conformance/internal/target/java/snippet"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
)

// classes is a submission that is called through the adapter.
type classes struct {
	*adapted.Target
	launcher *launcher
	build    *jdk.Build
	// types is read for the first failure.
	types  *snippet.Types
	tracer *tracer // nil until it is needed
	// sources and compiled are folders.
	sources, compiled string
}

func (l *launcher) newClasses(p *target.Process, sources, compiled string) *classes {
	opening := wire.AppendLine(nil, "open", append([]string{compiled, strconv.FormatInt(p.Limits.Output, 10)}, l.classPath...)...)
	return &classes{launcher: l, sources: sources, compiled: compiled, Target: adapted.New(l.Assignment, p, adapted.Language{
		Name:      "Java",
		Opening:   string(opening),
		Statement: func(n *expr.Node) string { return script.Brief(n).String() + ";" },
		Accidents: []string{"Error", "NullPointerException", "IndexOutOfBoundsException", "ArithmeticException", "ClassCastException",
			"NegativeArraySizeException", "ConcurrentModificationException", "NoSuchElementException"},
	})}
}

// Candidates implements [target.Players].
func (c *classes) Candidates() []string { return c.build.Implementers }

// Dismiss implements [target.Players].
func (*classes) Dismiss() engine.Request { return adapted.Eval(expr.Apply("dismiss")) }

// Advise implements [target.Adviser].
func (c *classes) Advise(message string) string { return c.launcher.standInFlag(message) }

var frameText = regexp.MustCompile(`^(.*) \(([^$]*).*:(-?\d+)\)$`)

// Locate implements [target.Target].
func (c *classes) Locate(frames []string) (where []string, source string) {
	for _, frame := range frames {
		parts := frameText.FindStringSubmatch(frame)
		if parts == nil || c.build.Files[parts[2]] == "" {
			where = append(where, frame)
			continue
		}
		file := c.build.Files[parts[2]]
		where = append(where, fmt.Sprintf("%s (%s:%s)", parts[1], filepath.ToSlash(file), parts[3]))
		if line, _ := strconv.Atoi(parts[3]); len(where) == 1 && line > 0 {
			data, _ := os.ReadFile(filepath.Join(c.sources, file)) // the line is a courtesy
			if lines := strings.Split(engine.DecodeText(data), "\n"); line <= len(lines) {
				source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[line-1]))
			}
		}
	}
	return where, source
}
