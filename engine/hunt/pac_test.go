package hunt

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
)

func TestPacAsPeopleSaveIt(t *testing.T) {
	g := New()
	importer := g.(engine.Importer)
	for _, text := range []string{"000\n020\n", "000\n020", "000\r\n020\r\n", "000\r020\r", "\n 000 \t\r\n\r\n020  \n\n"} {
		c, err := importer.Import(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := g.Spec().Format.Print(c); got != "2|3|0|0|0|3|1,0,L|1,1;1,1;1,1;1,1|1P1 1P$1P1H1P$" {
			t.Errorf("%q gives %s", text, got)
		}
	}
	if !importer.Recognises("1110 \r") || importer.Recognises("1|2|0|0") || importer.Recognises("") {
		t.Error("a .pac line is not told from a configuration")
	}
}

func TestPacFaultsHaveAPlace(t *testing.T) {
	for text, want := range map[string]string{
		"000\r\n\r\n 0é0":           "line 3, column 3: unknown character \"é\"",
		"000\n02\n":                 "line 2, column 3: this line is 2 wide",
		"\n000\n010\n":              "line 2, column 1: the board has no ghost house",
		"12":                        "line 1, column 1: the board has no free cell",
		" \n":                       "line 1, column 1: the maze is empty",
		strings.Repeat("0", 1001):   "line 1, column 1001: the maze has 1001 columns",
		strings.Repeat("0\n", 1001): "line 1001, column 1: the maze may have at most 1000 rows",
	} {
		_, err := New().(engine.Importer).Import(text)
		var fault *engine.Error
		if !errors.As(err, &fault) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestOwnMazeHasNoDeadEndOrLostCell(t *testing.T) {
	c := New().(engine.Opener).Opening(nil)
	if c.Rows != 30 || c.Cols != 30 || bytes.Count(c.Cells, []byte{empty}) != 1 || bytes.Count(c.Cells, []byte{power}) != 4 {
		t.Fatalf("the maze is %s", New().Spec().Format.Print(c))
	}
	for _, p := range cellsWith(c, isFree) {
		ways := 0
		for _, q := range []engine.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}} {
			if free(c, q) {
				ways++
			}
		}
		if ways < 2 {
			t.Errorf("%v is a dead end", p)
		}
	}
	for _, ghost := range c.Values[ghostsField].Points {
		if !new(finder).find(c, ghost, c.Values[playerField].Points[0]) {
			t.Errorf("the ghost at %v is shut in", ghost)
		}
	}
}

func TestSampleFilesHoldOneMaze(t *testing.T) {
	const want = "7|9|0|0|0|3|4,5,L|4,2;3,3;4,3;5,3|9W$1W1P5d1P1W$1W1d2W1H2W1d1W$1W1d1W3H1W1d1W$1W1d5W1d1W$1W1P2d1 2d1P1W$9W$"
	for name, legal := range map[string]bool{
		"small": true, "small-crlf-blank-lines": true, "small-no-final-newline": true, "small-utf16": true, "short-line": false,
	} {
		data, err := os.ReadFile("../../testdata/configs/hunt/" + name + ".pac")
		if err != nil {
			t.Fatal(err)
		}
		c, err := New().(engine.Importer).Import(engine.DecodeText(data))
		if (err == nil) != legal || legal && New().Spec().Format.Print(c) != want {
			t.Errorf("%s gives %v, %v", name, c, err)
		}
	}
}
