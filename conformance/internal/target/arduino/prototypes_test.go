package arduino

import (
	"regexp"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
)

func TestAPrototypeKeepsEachLineInItsTab(t *testing.T) {
	s := newSketch([]tab{{"z.ino", "struct P {};\nvoid setup() { late(); }"}, {"a.ino", "\nP late() { return {}; }"}})
	const want = `#include <Arduino.h>
#line 1 "z.ino"
struct P {};

#line 2 "a.ino"
P late();
#line 2 "z.ino"
void setup() { late(); }

#line 1 "a.ino"

P late() { return {}; }

`
	if got := s.withPrototypes(cheader.Code(s.text)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWherePrototypesGo(t *testing.T) {
	layout := regexp.MustCompile(`(?m)^#(line|include).*|\n`)
	for _, test := range []struct{ text, want string }{
		{"void a() {} struct P {}; void b() { c({}); } void c(P) {}", "void a() {} struct P {}; void c(P);void b() { c({}); } void c(P) {}"},
		{"void a() { b(); } template <class T = int> T b() {}", "template <class T = int> T b();void a() { b(); } template <class T = int> T b() {}"},
		{`void a() { b(); } extern "C" { void b() {} }`, `extern "C" void b();void a() { b(); } extern "C" { void b() {} }`},
		{"Task t(1, &b); void b() {}", "void b();Task t(1, &b); void b() {}"},
		{"auto f = [](int) { }; void a() { b(); } int b() {}", "auto f = [](int) { }; int b();void a() { b(); } int b() {}"},
		{"void a() { b(); } struct P *b() {}", "struct P *b();void a() { b(); } struct P *b() {}"},
		{"S::S() : m{1}, n{2} {} void a() { b(); } void b() {}", "S::S() : m{1}, n{2} {} void b();void a() { b(); } void b() {}"},
		// These get none.
		{"void b(); void a() { b(); } void b() {}", ""},
		{"void a() { b(); } void b(int n = 1) {}", ""},
		{"struct S { void b(); }; void S::b() {} struct P {}; void b(P) {}", ""},
		{"void a() { b(); } namespace n { void b() {} }", ""},
		{"void a() { b(); } } { ) void b(", ""},
	} {
		if test.want == "" {
			test.want = test.text
		}
		s := newSketch([]tab{{"a.ino", test.text}})
		if got := layout.ReplaceAllString(s.withPrototypes(cheader.Code(s.text)), ""); got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}
