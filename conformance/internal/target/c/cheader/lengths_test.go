package cheader

import (
	"slices"
	"testing"
)

func TestLengths(t *testing.T) {
	const header = `typedef char Board[ROWS][COLS]; /* typedef int Row[9]; */
void f(int n, int a[N + 1][M], int b[n][n], int c[][M], const Board d, Board *e, Row g, char *h[static 3], int (*i)[4], int j[*]);`
	want := []string{"", "N + 1", "", "", "ROWS", "", "", "3", "", ""}
	if got := Scan(header)[0].Lengths(header); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
