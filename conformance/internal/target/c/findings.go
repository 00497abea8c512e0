package c

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

// A finding is a line whose result the compiler thinks may be left to chance. It changes no mark.
type finding struct{ function, text string }

var (
	chanceWarning = regexp.MustCompile(`(?m)^(.+):(\d+):\d+: warning: (.*)\[-W(?:[a-z]+-)?(uninitialized|return-type)`)
	quotedName    = regexp.MustCompile(`'([A-Za-z_]\w*)[^']*'`)
)

// findings compiles the sources again for them. That is done only once a call has failed, so correct work never waits.
func (b *build) findings(ctx context.Context) []finding {
	var script string
	for _, source := range b.sources.Files {
		if file, err := b.writeCopy(source, b.texts[source]); err == nil {
			command := slices.Concat(b.frontCommand(file), b.toolchain.warnings(), b.flags(source), []string{file})
			script += program.ShellLine(command) + " 2>&1 | grep -e 'uninitialized]' -e 'return-type]' || true\n"
		}
	}
	log, _ := b.runScript(ctx, script+"exit 1") // so that it returns the output; a report can do without
	return readFindings(log, b.texts)
}

func readFindings(log string, texts map[string]string) (findings []finding) {
	for _, match := range chanceWarning.FindAllStringSubmatch(log, -1) {
		line, _ := strconv.Atoi(match[2]) // it is digits
		f := finding{function: functionAt(texts[match[1]], line)}
		if name := quotedName.FindStringSubmatch(match[3]); match[4] == "uninitialized" && name != nil {
			f.text = fmt.Sprintf("%s:%d: %s may be used before it is given a value", match[1], line, name[1])
		} else if match[4] == "return-type" && !strings.Contains(match[3], "default") {
			f.text = fmt.Sprintf("%s:%d: %s can end without returning a value", match[1], line, f.function)
		}
		if f.function != "" && f.text != "" && !slices.Contains(findings, f) {
			findings = append(findings, f)
		}
	}
	return findings
}

// functionAt returns the name of the function that a line is in, or "".
func functionAt(text string, line int) string {
	lineOf := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
	for _, f := range cheader.Scan(text) {
		if f.Defined && lineOf(f.Offset) <= line && line <= lineOf(f.End) {
			return f.Name
		}
	}
	return ""
}
