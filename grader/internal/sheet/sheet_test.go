package sheet

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	const want = `["a" "b"] ["è" "1,5"]`
	for name, c := range map[string]struct{ content, want string }{
		"commas":       {"a,b\nè,\"1,5\"\n", want},
		"semicolons":   {BOM + "a;b\r\nè;1,5\r\n", want},
		"Excel's hint": {"sep=;\na;b\nè;1,5", want},
		"Windows-1252": {"a;b\n\xe8;1,5\n", want},
		"UTF-16":       {"\xff\xfea\x00\t\x00b\x00\n\x00\xe8\x00\t\x001\x00,\x005\x00", want},
		"padded":       {"a, b\nè, \"1,5\"\n", want},
		"open quote":   {"a,b\nc,\"d\ne,f\n", "line 2 has a quotation mark"},
		"workbook":     {"PK\x03\x04", "save it as CSV"},
		"empty":        {"", "is empty"},
	} {
		path := filepath.Join(t.TempDir(), "s.csv")
		if err := os.WriteFile(path, []byte(c.content), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := Read(path)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%q %q", s.Rows[0].Cells, s.Rows[1].Cells)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestGuard(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", " @a": "' @a", "-2": "'-2", "a;+1": "a;'+1", "'=1": "''=1", "a-b": "a-b", "'t Hart": "'t Hart",
	} {
		if got := Guard(text); got != want || Unguard(got) != text {
			t.Errorf("%q: got %q and back %q, want %q", text, got, Unguard(got), want)
		}
	}
}

func TestHTMLReadsAsTheTextAndIsNoFormula(t *testing.T) {
	for _, text := range []string{"expected '-'", "=1+1", "a; -2", "<b>--", `;"@x`, "a & b"} {
		cell := HTML(text)
		if html.UnescapeString(cell) != text || Guard(cell) != cell || strings.Contains(cell, "<") {
			t.Errorf("%q became %q", text, cell)
		}
	}
}
