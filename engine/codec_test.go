package engine_test

import (
	"math/rand"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

func scan(t *testing.T, name, text string) (*engine.Format, *engine.Config) {
	t.Helper()
	f := games.Named(name).Spec().Format
	c, _, err := f.Scan(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return f, c
}

func TestPrintWritesNinesFirst(t *testing.T) {
	f, c := scan(t, "invaders", "1|20|1 7 9 2 1G$")
	if got := f.Print(c); got != "1|20|9 9 1 1G$" {
		t.Errorf("printed %s", got)
	}
}

func TestAnySplitOfRunsIsTheSameBoard(t *testing.T) {
	r, f := rand.New(rand.NewSource(1)), games.Named("pacman").Spec().Format
	for range 500 {
		c := f.Blank(1+r.Intn(5), 1+r.Intn(40))
		text := strings.TrimRight(f.Print(c), "0123456789 $")
		for y := range c.Rows {
			for x := 0; x < c.Cols; {
				n, symbol := 1+r.Intn(min(9, c.Cols-x)), " Wd"[r.Intn(3)]
				text += string([]byte{byte('0' + n), symbol})
				for ; n > 0; n, x = n-1, x+1 {
					c.Put(x, y, symbol)
				}
			}
			text += "$"
		}
		for _, text := range []string{text, f.Print(c)} {
			if got, err := f.Parse(text); err != nil || !got.Equal(c) {
				t.Fatalf("%s is read as another board: %v", text, err)
			}
		}
	}
}

func TestParseIsStrict(t *testing.T) {
	for _, test := range []struct{ game, text, want string }{
		{"invaders", "", "column 1: a configuration has 3 parts"},
		{"invaders", "1|12|12A$", "column 6: the count 12 has more than one digit"},
		{"invaders", "1|1|0G1A$", "column 5: a run has the count 0"},
		{"invaders", "1|1|A$", "column 5: a symbol has no count"},
		{"invaders", "1|1|1A", "column 7: the last row does not end with $"},
		{"invaders", "1|1|1_$", `column 6: "_" stands for an empty cell`},
		{"invaders", " 1|1|1A$", "column 1: the header has spaces"},
		{"invaders", "1|01|1A$", "column 3: cols is written 01 instead of 1"},
		{"invaders", "0|1|", "column 1: rows is 0"},
		{"invaders", "1|99999999999999999999|1A$", "column 3: cols is too large"},
		{"invaders", "1|1|1A$1A$", "column 8: the board has 2 rows"},
		{"invaders", "2|2|2A$3A$", "column 8: row 2 has the wrong width: 3 cells"},
		{"pacman", "1|1|6|0|3|1X$", "column 5: power is 6, and must be from 0 to 5"},
		{"pacman", "1|5|0|0|3|5r$", "fifth ghost"},
		{"chase", "4|4|pause|0|2,2||", `column 5: phase is "pause"`},
		{"chase", "4|4|play|0|2,5||", "column 12: player has the point 2,5, which is off the board"},
		{"chase", "4|4|play|0|2,2|1,1;3|", "column 20: a point of food is written like x,y"},
	} {
		if _, err := games.Named(test.game).Spec().Format.Parse(test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q gives %v, want %q", test.text, err, test.want)
		}
	}
}

func TestRespell(t *testing.T) {
	f, c := scan(t, "invaders", "1|3|1G2 $")
	other, err := f.Respell(map[byte]byte{' ': '_', 'G': 'K'})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := other.Parse("1|3|1K2_$"); err != nil || !got.Equal(c) || other.Print(c) != "1|3|1K2_$" {
		t.Errorf("printed %s; read with %v", other.Print(c), err)
	}
	for _, bad := range []map[byte]byte{{'G': 'A'}, {'G': '7'}, {'G': '$'}, {'?': 'x'}} {
		if _, err := f.Respell(bad); err == nil {
			t.Errorf("%q is taken", bad)
		}
	}
}

func TestDifferences(t *testing.T) {
	for _, test := range []struct{ game, expected, actual, want string }{
		{"invaders", "1|7|5 1G1 $", "1|7|2 3 1G1 $", ""},
		{"invaders", "1|7|5 1G1 $", "1|7|4 1G2 $", "the gun is at column 4, expected 5"},
		{"invaders", "2|2|1s1 $1 1s$", "2|2|2 $2s$", "a gun shot is at row 1, expected 0"},
		{"invaders", "1|3|1G2 $", "1|3|1G1 1G$", "column 2, row 0 holds a gun, expected nothing"},
		{"invaders", "1|2|1G1A$", "1|2|1A1G$", "the alien is at column 0, expected 1; the gun is at column 1, expected 0"},
		{"invaders", "1|2|2 $", "1|3|3A$", "cols is 3, expected 2"},
		{"invaders", "1|6|6 $", "1|6|6A$", "column 3, row 0 holds an alien, expected nothing; 2 more cells differ"},
		{"pacman", "1|2|0|10|3|1 1X$", "1|2|0|0|3|1X1d$", "score is 0, expected 10; Pac-Man is at column 0, expected 1; column 1, row 0 holds a dot, expected Pac-Man"},
		{"chase", "9|9|play|0|2,2|1,1|7,7;8,8", "9|9|play|0|2,2||7,7;8,7", "food lacks 1,1; enemy 2 is at 8,7, expected 8,8"},
		{"chase", "9|9|play|0|2,2|1,1;5,5|", "9|9|play|0|2,2|1,1;3,3;5,5|", "food has 3,3, which is not expected"},
		{"chase", "9|9|play|0|2,2|1,1;5,5|", "9|9|play|0|2,2|3,3|", "food is 3,3, expected 1,1;5,5"},
	} {
		f, expected := scan(t, test.game, test.expected)
		_, actual := scan(t, test.game, test.actual)
		if got := strings.Join(f.Differences(expected, actual), "; "); !strings.HasSuffix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s and %s:\n got %s\nwant %s", test.expected, test.actual, got, test.want)
		}
	}
}
