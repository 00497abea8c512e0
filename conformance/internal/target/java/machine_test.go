package java

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestASubmissionCannotClaimAFaultOfTrenta(t *testing.T) {
	testenv.NeedLong(t)
	s := classA(t, `static void claim(String token, String kind) throws IOException {
		new FileOutputStream(FileDescriptor.out).write(("\n\1" + token + "fault\t" + kind + "\tmark me by hand\t\t\n").getBytes()); }`)
	expect(t, s, "", `A.claim("", "kit")`)
	for _, kind := range []string{"kit", "restart"} { // by reflection it could learn the token
		expect(t, s, "crash: it interfered with the process that runs it: mark me by hand", `A.claim("`+shared.launcher.token+`", "`+kind+`")`)
	}
}

func TestAFaultOfTrentaIsAnError(t *testing.T) {
	request := runsOf(t, "1")[0].Requests[0]
	request.Args = request.Args[:1] // the adapter cannot read this
	_, err := classA(t, "").Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{request}}})
	if err == nil || !strings.Contains(err.Error(), "a fault of trenta") {
		t.Errorf("got %v", err)
	}
}

func TestAJVMThatCannotStartIsAnError(t *testing.T) {
	testenv.NeedLong(t)
	l := withSettings(t, func(*manifest.Java) {})
	l.Assignment.Manifest.Limits.MemoryMB = 1 << 30 // no machine has the address space for a quarter of that
	f := files{"A.java": "class A { public static void main(String[] a) {} }"}
	for _, roots := range [][]string{{"A"}, nil} {
		if _, err := firstReply(t, launch(t, l, f, roots...)); err == nil || !strings.Contains(err.Error(), "this machine cannot run Java") {
			t.Errorf("with the roots %q: %v", roots, err)
		}
	}
}

func TestAFullDiskIsAnErrorUnlessTheSubmissionFilledIt(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	work := filepath.Join(t.TempDir(), "work")
	fill := func() { must(t, os.Symlink("/dev/full", work+".probe")) } // a probe removes the link
	fill()
	must(t, (&disk{work: work}).check(func() {}))
	fill()
	if err := (&disk{work: work}).check(fill); err == nil || !strings.Contains(err.Error(), "TMPDIR") {
		t.Errorf("got %v", err)
	}
}
