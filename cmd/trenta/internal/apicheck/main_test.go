package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func writeModule(t *testing.T, public, internal string) string {
	t.Helper()
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.mod":          {Data: []byte("module m\ngo 1.26\n")},
		"p/p.go":          {Data: []byte("package p\n" + public)},
		"q/q.go":          {Data: []byte("package q\nimport \"m/p\"\nfunc F(p.T) {}")},
		"p/internal/i.go": {Data: []byte("package internal\n" + internal)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAnAliasIsJudgedByWhatCallersSee(t *testing.T) {
	release := writeModule(t, "type T struct{ A int }\nfunc (T) M() {}", "func Gone() {}")
	for internal, want := range map[string]string{
		"type U struct{ A, B int }\nfunc (U) M() {}": "",
		"type U struct{ B int }\nfunc (U) M() {}":    "T.A: removed",
		"type U struct{ A int }":                     "T.M: removed",
	} {
		moved := writeModule(t, "import \"m/p/internal\"\ntype T = internal.U", internal)
		breaks, err := breakingChanges(release, moved)
		got := strings.Join(breaks, "\n")
		if err != nil || !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, %v; want %q", internal, got, err, want)
		}
	}
}
