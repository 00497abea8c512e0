package script

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Observe turns the header fields that a way to show could not observe into the reply's Unseen.
func Observe(format *engine.Format, reply *fuzz.Reply) {
	if !strings.Contains(reply.Text, "|"+Unseen+"|") {
		return
	}
	parts := strings.Split(reply.Text, "|")
	for i := range format.Fields {
		if i+2 < len(parts) && parts[i+2] == Unseen {
			parts[i+2] = "0"
			reply.Unseen.Add(i)
		}
	}
	reply.Text = strings.Join(parts, "|")
}

func isText(v Value) bool { return v.Kind == "string" || v.Kind == "" }

func shows(f *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	return sameBoard(f, v, operands[0].Name, false)
}

func encodes(f *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	return sameBoard(f, v, operands[0].Name, true)
}

func sameBoard(f *engine.Format, v Value, want string, strict bool) *Mismatch {
	v = AsBoard(f, v)
	if isText(v) && v.Text == want {
		return nil
	}
	m := &Mismatch{Want: want, Got: v.Text}
	m.Expected, _, _ = f.Scan(want)
	if !isText(v) {
		m.Got = v.String()
		return m
	}
	m.Actual, m.Differences = fuzz.Decode(f, v.Reply, m.Expected, strict)
	if m.Actual != nil {
		m.Differences = append(m.Differences, f.Differences(m.Expected, m.Actual)...)
	}
	if m.Differences == nil {
		return nil
	}
	return m
}

// lines splits a text, whatever its line ends, and without those before and after it.
func lines(text string) []string {
	return strings.Split(strings.Trim(strings.ReplaceAll(text, "\r\n", "\n"), "\r\n"), "\n")
}

func drawsText(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	want, got := lines(operands[0].Name), lines(v.Text)
	m := &Mismatch{Want: strings.Join(want, "\n"), Got: strings.Join(got, "\n")}
	if !isText(v) {
		m.Got = v.String()
		return m
	}
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			m.Differences = []string{fmt.Sprintf("line %d is %.60q, expected %.60q", i+1, got[i], want[i])}
			break
		}
	}
	if len(want) != len(got) {
		m.Differences = append(m.Differences, fmt.Sprintf("it has %d lines, expected %d", len(got), len(want)))
	}
	if m.Differences == nil {
		return nil
	}
	return m
}

// prints compares texts line by line. Spaces at the end of a line do not count.
func prints(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	trimmed := func(text string) string {
		all := strings.Split(text, "\n")
		for i := range all {
			all[i] = strings.TrimRight(all[i], " \t\r")
		}
		return strings.TrimRight(strings.Join(all, "\n"), "\n")
	}
	if !isText(v) {
		return &Mismatch{}
	}
	m := &Mismatch{Want: trimmed(operands[0].Name), Got: trimmed(v.Text)}
	if m.Want == m.Got {
		return nil
	}
	m.Differences = engine.LineDifferences(m.Want, m.Got)
	return m
}

// pictures takes the configuration, or any drawing that has each row's symbols, in order, on a line of its own.
func pictures(f *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	m := sameBoard(f, v, operands[0].Name, true)
	if m == nil || !isText(v) || m.Actual != nil {
		return m
	}
	text, rows := strings.ReplaceAll(v.Text, "\r\n", "\n"), f.Picture(m.Expected).Rows
	y := 0 // the first row that no line holds
	for line := range strings.SplitSeq(text, "\n") {
		if y < len(rows) && holds(line, rows[y]) {
			y++
		}
	}
	if y == len(rows) {
		return nil
	}
	// The configuration may be one line among others, or broken after each row.
	for _, part := range append(lines(text), strings.ReplaceAll(text, "\n", "")) {
		if sameBoard(f, Value{Reply: fuzz.Reply{Text: part}}, operands[0].Name, true) == nil {
			return nil
		}
	}
	m.Want = strings.Join(rows, "\n")
	m.Differences = []string{fmt.Sprintf("it is not the configuration, and no line in its place holds the symbols of row %d, %.60q, in order", y, rows[y])}
	return m
}

// holds reports whether a line has a row's symbols in order, perhaps with others between them.
func holds(line, row string) bool {
	for _, symbol := range []byte(strings.TrimRight(row, " ")) {
		at := strings.IndexByte(line, symbol)
		if at < 0 {
			return false
		}
		line = line[at+1:]
	}
	return true
}

// lists checks a file's text: one configuration a line. Blank lines do not count.
func lists(f *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	whole := &Mismatch{Want: strings.Join(names(operands), "\n"), Got: v.Text}
	if v.Kind == "null" {
		whole.Got = "there is no such file"
		return whole
	}
	got := strings.FieldsFunc(v.Text, func(c rune) bool { return c == '\n' || c == '\r' })
	if len(got) != len(operands) {
		whole.Differences = []string{fmt.Sprintf("the number of lines in the file is %d, expected %d", len(got), len(operands))}
		return whole
	}
	for i, line := range got {
		if m := sameBoard(f, Value{Reply: fuzz.Reply{Text: line}}, operands[i].Name, true); m != nil {
			m.Differences = append([]string{fmt.Sprintf("line %d of the file is wrong", i+1)}, m.Differences...)
			return m
		}
	}
	return nil
}

// comparesEarlierBoard reports whether a claim's configuration is a variable, which holds one that the submission gave.
func comparesEarlierBoard(c expr.Claim) bool {
	return len(c.Operands) == 1 && c.Operands[0].Op == expr.Variable && relations()[c.Relation].operands == "configuration"
}

// matchEarlierBoard judges the list of a result and such a variable. If that holds no configuration, nothing is known.
func matchEarlierBoard(f *engine.Format, c expr.Claim, v Value) *Mismatch {
	pair, _ := v.elements()
	if len(pair) != 2 {
		return &Mismatch{Want: wanted(c), Got: v.String()}
	}
	earlier, _, err := f.Scan(strings.Trim(pair[1].Name, "\r\n"))
	if err != nil {
		return nil
	}
	c.Operands = []*expr.Node{expr.Text(f.Print(earlier))}
	return Match(f, c, valueOf(pair[0]))
}
