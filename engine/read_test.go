package engine_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

const (
	field = "3|11|9 1 1R$2 3A6 $4 1G6 $"
	older = "1|3|1G2 $"
	maze  = "3|11|0|40|2|9W2W$1W1X2 6d1W$9W2W$"
	arena = "40|20|play|0|20,10|3,4;15,16|30,12;1,18"
)

func wide(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func readerOf(name string, in io.Reader) *engine.Reader {
	g := games.Named(name)
	r := engine.NewReader(in, g.Spec())
	r.Importer, _ = g.(engine.Importer)
	r.Others = games.All()
	return r
}

var forgiven = []struct{ name, game, file, want, warning string }{
	{"no final newline", "invaders", field, field, ""},
	{"CRLF and blank lines", "invaders", "\r\n" + older + "\r\n \r\n" + field + "\r\n\r\n", field, ""},
	{"lone CR", "invaders", older + "\r" + field + "\r", field, ""},
	{"BOM", "pacman", "\uFEFF" + maze + "\n", maze, ""},
	{"BOM of a second file", "invaders", older + "\n\uFEFF" + field, field, ""},
	{"UTF-16 LE", "pacman", wide("\uFEFF"+maze+"\r\n", binary.LittleEndian), maze, ""},
	{"UTF-16 BE", "pacman", wide("\uFEFF"+maze+"\r\n", binary.BigEndian), maze, ""},
	{"UTF-16 LE, no BOM", "pacman", wide(maze, binary.LittleEndian), maze, ""},
	{"UTF-16 BE, no BOM", "pacman", wide(maze, binary.BigEndian), maze, ""},
	{"UTF-16 appended to UTF-8", "invaders", strings.Repeat(older+"\n", 60) + wide(field+"\r\n", binary.LittleEndian), field, ""},
	{"padding", "invaders", "\t " + field + " \u00a0\u200b\n\x1a", field, ""},
	{"Markdown fence", "invaders", "```text\n" + field + "\n```\n", field, ""},
	{"split runs", "invaders", "3|11|1 9 1R$1 1 1A2A6 $4 1G3 3 $", field, ""},
	{"illegal history", "invaders", "a title\n1|2|2Q$\n3|11|9 \n3|\n1|2|2G$\n" + field, field, ""},
	{"title that is a number", "invaders", "7\n" + field, field, ""},
	{"many lives", "pacman", "1|1|0|0|99|1X$", "1|1|0|0|99|1X$", ""},
	{"two-digit run", "invaders", "3|11|10 1R$2 3A6 $4 1G6 $", field, "1:6: the count 10"},
	{"zero run", "invaders", "3|11|9 1 1R$2 0C3A6 $4 1G6 $", field, "1:15: a run has the count 0"},
	{"no count", "invaders", "3|11|9 1 R$2 3A6 $4 G6 $", field, "1:10: a symbol has no count"},
	{"no last dollar", "pacman", strings.TrimSuffix(maze, "$"), maze, "the last row does not end"},
	{"no last dollar after a space", "invaders", strings.TrimSuffix(field, "$") + "\n", field, "the last row does not end"},
	{"underscores", "invaders", strings.ReplaceAll(field, " ", "_"), field, `"_" stands for an empty cell`},
	{"no-break spaces", "invaders", strings.ReplaceAll(field, " ", "\u00a0"), field, "no-break space"},
	{"no-break spaces in Windows-1252", "invaders", strings.ReplaceAll(field, " ", "\xa0"), field, "no-break space"},
	{"spaces in the header", "invaders", "3 | 11" + field[4:], field, "the header has spaces"},
	{"wrapped", "pacman", "3|11|0|40|2|\n9W2W$\n\n1W1X2 6d1W$\n9W2W$\n", maze, "2:1: a configuration is wrapped over lines 1 to 5"},
	{"wrapped in a long count", "invaders", "1|12|1\n2A$", "1|12|9A3A$", "wrapped"},
	{"wrapped without a board", "chase", "40|20|play|0|20,\n10|3,4;15,16|30,1\n2;1,18\n", arena, "wrapped"},
	{"no board", "chase", "4|4|intro|0|2,2||\n" + arena + "\n", arena, ""},
	{"empty lists", "chase", arena + "\n4|4|intro|0|2,2||\n", "4|4|intro|0|2,2||", ""},
	{"label", "invaders", "2nd step :- " + field, field, "1:13: the line holds more"},
	{"reply of the protocol", "chase", "ok\t" + arena, arena, "label or quotes"},
	{"Java string", "invaders", `load("` + field + `");`, field, "label or quotes"},
	{"curly quotes", "pacman", "“" + maze + "”", maze, "label or quotes"},
	{"appended without a newline", "invaders", older + older + field + "\n", field, "1:19: two configurations share a line"},
	{".pac", "hunt", "\uFEFF\r\n1111\r\n1201 \r\n1001\r\n\r\n", "3|4|0|0|0|3|2,2,L|1,1;1,1;1,1;1,1|4W$1W1H1P1W$1W1P1 1W$", ""},
}

func placed(e *engine.Error) string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

func TestReaderForgives(t *testing.T) {
	for _, test := range forgiven {
		t.Run(test.name, func(t *testing.T) {
			e, err := readerOf(test.game, iotest.OneByteReader(strings.NewReader(test.file))).Last()
			if err != nil || e.Fault != nil {
				t.Fatalf("refused: %v, %+v", err, e)
			}
			if got := games.Named(test.game).Spec().Format.Print(e.Config); got != test.want {
				t.Errorf("read %s, want %s", got, test.want)
			}
			warnings := ""
			for _, d := range e.Departures {
				warnings += placed(d) + "\n"
			}
			if !strings.Contains(warnings, test.warning) || (warnings == "") != (test.warning == "") {
				t.Errorf("the warnings are %q, want %q", warnings, test.warning)
			}
		})
	}
}

var refused = []struct{ name, game, file, want string }{
	{"spaces lost", "pacman", strings.ReplaceAll(maze, " ", ""), "1:18: row 2 has the wrong width, not the 11 of the header: two digits stand together, so spaces may have been lost"},
	{"swapped size", "pacman", "11|3" + maze[4:], "1:1: the board is 3 × 11, but the header says 11 × 3: rows and columns look swapped"},
	{"upside down", "invaders", "  2|3|1G2 $3C$", "1:8: the gun is not on the bottom row, where it must stand; the casemate is on the bottom row"},
	{"illegal last line", "invaders", field + "\n1|2|2G$\n\n", "2:6: the gun is one too many"},
	{"last line cut short", "invaders", field + "\n3|11|9 1 1R$", "2:13: the board ends after 1 of its 3 rows"},
	{"last run cut short", "invaders", "1|3|1G2", "1:7: the count 2 has no symbol"},
	{"words last", "invaders", field + "\nthe end", "2:1: a configuration has 3 parts"},
	{"number after a list", "chase", arena + "\n7\n", "2:1: a configuration has 7 parts"},
	{"number before a size", "chase", "1 " + arena, "1:1: maxX must be a whole number"},
	{"comment", "invaders", older + "\n# " + field, "2:1: rows must be a whole number"},
	{"negative size", "invaders", "-" + field, "1:1: rows is -3"},
	{"open quote", "invaders", `"` + field, "1:1: rows must be a whole number"},
	{"fault in a wrapped line", "invaders", "2|3|3 $\n  1 1Q1 $", `2:6: unknown symbol "Q"`},
	{"fault after a wide character", "invaders", "é: 1|2|1\u00a01Q$", `1:11: unknown symbol "Q"`},
	{"too many rows", "invaders", "1001|1|1 $", "1:1: rows is 1001, and must be from 1 to 1000"},
	{"another game", "invaders", maze, "1:1: this is a configuration of pacman"},
	{"another game with as many parts", "pacman", "3|3|0|1,1||3W$1W1 1W$3W$", "this is a configuration of treasure"},
	{"another game's file", "pacman", "1111\n1201\n", "a file for hunt"},
	{"uneven .pac", "hunt", "\n\n1111\n120\n", "4:4: this line is 3 wide"},
}

func TestReaderRefuses(t *testing.T) {
	for _, test := range refused {
		t.Run(test.name, func(t *testing.T) {
			e, err := readerOf(test.game, strings.NewReader(test.file)).Last()
			if err != nil || e.Fault == nil {
				t.Fatalf("no fault: %v, %+v", err, e)
			}
			if got := placed(e.Fault); !strings.Contains(got, test.want) {
				t.Errorf("the fault is %q, want %q", got, test.want)
			}
		})
	}
	if _, err := readerOf("hunt", strings.NewReader(" \n\n")).Last(); !errors.Is(err, engine.ErrEmpty) {
		t.Errorf("a blank file gives %v", err)
	}
	broken := errors.New("broken")
	if _, err := readerOf("invaders", io.MultiReader(strings.NewReader(field+"\n"), iotest.ErrReader(broken))).Last(); !errors.Is(err, broken) {
		t.Errorf("a failing source gives %v", err)
	}
}

// A viewer may break a line anywhere after its first bar, and drop the space at the break.
func TestReaderJoinsAtEveryBreak(t *testing.T) {
	for name, text := range map[string]string{"invaders": field, "pacman": maze} {
		for i := strings.Index(text, "|") + 1; i < len(text); i++ {
			for _, wrapped := range []string{text[:i] + "\n" + text[i:], strings.TrimSpace(text[:i]) + "\r\n  " + strings.TrimSpace(text[i:])} {
				r := readerOf(name, strings.NewReader(text+"\n"+wrapped+"\n"+text+"\n"))
				for _, line := range []int{1, 2, 4} {
					if e, err := r.Next(); err != nil || e.Fault != nil || e.Text != text || e.Line != line {
						t.Fatalf("%q: line %d gives %v, %+v", wrapped, line, err, e)
					}
				}
			}
		}
	}
}

// repeated yields its text for ever, and counts the bytes.
type repeated struct {
	text string
	read int
}

func (r *repeated) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = r.text[(r.read+i)%len(r.text)]
	}
	r.read += len(p)
	return len(p), nil
}

func TestReaderLimits(t *testing.T) {
	largest := "1000|1000|" + strings.Repeat(strings.Repeat("1\u00a0", 1000)+"$", 1000)
	if e, err := readerOf("invaders", strings.NewReader(largest)).Last(); err != nil || e.Fault != nil {
		t.Errorf("the largest board is refused: %v", err)
	}
	for _, test := range []struct{ game, start, text string }{
		{"invaders", "", "9A"},
		{"invaders", "2|2|\n", "9A9A\n"},
		{"hunt", "", "1111111111111111111111111111111\n"},
	} {
		endless := &repeated{text: test.text}
		_, err := readerOf(test.game, io.MultiReader(strings.NewReader(test.start), endless)).Last()
		if err == nil || !strings.Contains(err.Error(), "the limit is 8 MiB") || endless.read > 16<<20 {
			t.Errorf("endless %q gives %v after %d bytes", test.text, err, endless.read)
		}
	}
}

func TestReaderKeepsNoLines(t *testing.T) {
	r := readerOf("pacman", &repeated{text: maze + "\n"})
	heapAfter := func(lines int) int64 {
		for range lines {
			if _, err := r.Next(); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if before, after := heapAfter(100), heapAfter(100_000); after-before > 256<<10 {
		t.Errorf("the heap grew by %d bytes", after-before)
	}
	runtime.KeepAlive(r)
}

func TestDecodeText(t *testing.T) {
	const text = "città = “5 €”\r\nb\rc\n"
	for name, data := range map[string]string{
		"UTF-8":        text,
		"UTF-8 BOM":    "\uFEFF" + text,
		"LE":           wide(text, binary.LittleEndian),
		"BE":           wide(text, binary.BigEndian),
		"LE BOM":       wide("\uFEFF"+text, binary.LittleEndian),
		"BE BOM":       wide("\uFEFF"+text, binary.BigEndian),
		"Windows-1252": "citt\xe0 = \x935 \x80\x94\r\nb\rc\n",
	} {
		if got := engine.DecodeText([]byte(data)); got != "città = “5 €”\nb\nc\n" {
			t.Errorf("%s: %q", name, got)
		}
	}
}

// FuzzReader holds that every fault has a place in its line, and that whatever
// is accepted prints as a string which the strict parser reads back the same.
func FuzzReader(f *testing.F) {
	for _, test := range forgiven {
		f.Add(test.file)
	}
	for _, test := range refused {
		f.Add(test.file)
	}
	all := games.All()
	f.Fuzz(func(t *testing.T, file string) {
		for _, g := range all {
			r := engine.NewReader(strings.NewReader(file), g.Spec())
			r.Importer, _ = g.(engine.Importer)
			r.Others = all
			for e, err := r.Next(); err == nil; e, err = r.Next() {
				checkEntry(t, g.Spec().Format, e)
			}
		}
	})
}

func checkEntry(t *testing.T, format *engine.Format, e *engine.Entry) {
	for _, fault := range append(e.Departures, e.Fault) {
		if fault != nil && (fault.Line < e.Line || fault.Column < 1 || fault.Column > utf8.RuneCountInString(fault.Text)+2) {
			t.Errorf("%s is not in %q", placed(fault), fault.Text)
		}
	}
	if e.Fault != nil {
		return
	}
	if again, err := format.Parse(format.Print(e.Config)); err != nil || !again.Equal(e.Config) {
		t.Errorf("%q does not survive printing: %v", e.Text, err)
	}
	if _, err := format.Parse(e.Text); err != nil && e.Departures == nil {
		t.Errorf("%q is forgiven without a warning: %v", e.Text, err)
	}
}
