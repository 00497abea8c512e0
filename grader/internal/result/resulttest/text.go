package resulttest

import (
	"strings"
	"testing"
)

// SaysInOrder checks that text holds each part after the one before, however its prose is wrapped.
func SaysInOrder(t testing.TB, text string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

func SaysTimes(t testing.TB, text, part string, want int) {
	t.Helper()
	if got := strings.Count(text, part); got != want {
		t.Errorf("%q appears %d times, want %d, in:\n%.5000s", part, got, want, text)
	}
}

func IsHarmless(t testing.TB, what, text string) {
	t.Helper()
	for _, bad := range []string{"\x1b", "\x00", "\u009b", "\u202e", "\xff"} {
		if i := strings.Index(text, bad); i >= 0 {
			t.Errorf("%s holds %q: %q", what, bad, text[max(0, i-60):i+1])
		}
	}
}
