package wire

import (
	"slices"
	"testing"
)

func TestASanitizersReportBecomesItsFinding(t *testing.T) {
	const report = `my own note
=================================================================
==7==ERROR: AddressSanitizer: attempting double-free on 0x6020 in thread T0:
    #0 0x7f12 in __interceptor_free ../../src/libsanitizer/asan/asan_malloc_linux.cpp:52
    #1 0x55d0 in Game::step(int, char) src/game.cc:42:7
    #2 0x55d1 in main main.cc:9
    #3 0x7f13 in __libc_start_main csu/libc-start.c:360
    #4 0x55d2 in _start (game+0x1150)

freed by thread T0 here:
    #0 0x55d3 in load main.cc:3

SUMMARY: AddressSanitizer: double-free in __interceptor_free
`
	fault, before, found := SanitizerFinding(report)
	if !found || before != "my own note\n" || fault.Message != "AddressSanitizer found an error: double-free" ||
		!slices.Equal(fault.Where, []string{"Game::step(int, char) (src/game.cc:42)", "main (main.cc:9)"}) {
		t.Errorf("got %+v after %q", fault, before)
	}
	if _, _, found := SanitizerFinding("ERROR: no game"); found {
		t.Error("an ordinary message was taken for a sanitizer's")
	}
}

func TestTheMainComplaintIsChosen(t *testing.T) {
	for stderr, want := range map[string]string{
		"": "",
		"Traceback:\n  raise ValueError(1)\nValueError: 1\n":               "ValueError: 1",
		"panic: no board\n\ngoroutine 1 [running]:\n\tmain.go:3\n":         "panic: no board",
		"Error: Cannot find module 'x'\n    at main.js:1\n\nNode.js v18\n": "Error: Cannot find module 'x'",
		"starting\nusage: game FILE\r\n":                                   "usage: game FILE",
	} {
		if got := mainComplaint(stderr); got != want {
			t.Errorf("%q: got %q, want %q", stderr, got, want)
		}
	}
}

func TestAPromptIsToldFromDebugging(t *testing.T) {
	for line, want := range map[string]string{
		"> ok\n": "> ", ">>>ok\t1|1|1G$\r\n": ">>>", "Enter a command: missing\n": "Enter a command: ",
		"parse error\n": "", "state: okay\n": "",
	} {
		got := ""
		if match := promptedReply.FindStringSubmatch(line); match != nil {
			got = match[1]
		}
		if got != want {
			t.Errorf("%q: the prompt is %q, want %q", line, got, want)
		}
	}
}
