package java

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestPickTakesTheMostDerivedClass(t *testing.T) {
	s := classA(t, "static class B extends A {} static class C extends B {}")
	const keys = `, A, "a", B, "b", 1, "one", "other")`
	expect(t, s, "a, b, b, one, other, ?", "pick(new A()"+keys, "pick(new B()"+keys, "pick(new C()"+keys, "pick(1"+keys, "pick(2"+keys, `pick(2, A, "a")`)
}

// The adapter looks at the stack of a call that takes long, which must not use up the memory if the stack is deep.
func TestASlowEndlessRecursionOverflowsTheStack(t *testing.T) {
	testenv.NeedLong(t)
	l := withSettings(t, func(*manifest.Java) {})
	l.Assignment.Manifest.Limits.MemoryMB = 256 // a whole trace of so many frames takes twice that
	s := launch(t, l, files{"A.java": `class A { static int depth;
		static void f() throws Exception { if (++depth == 100_000) { Thread.sleep(350); } f(); } }`}, "A")
	transcripts, err := s.Run(t.Context(), nil, runsOf(t, "A.f()"))
	must(t, err)
	f := transcripts[0].Fatal()
	if f == nil || f.Message != "it overflowed the stack: the recursion is too deep, or does not end" || len(f.Where) == 0 {
		t.Errorf("got %+v", f)
	}
}
