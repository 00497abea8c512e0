package arduino

import "testing"

func TestPreprocessDeclaresFunctionsBeforeTheFirstOne(t *testing.T) {
	got := preprocess([]tab{
		{"a.ino", "int known(int n) { return n; }\nP late() { return {}; }"},
		{"z.ino", "struct P {};\nint known(int);\nvoid setup() { late(); }"},
	})
	const want = `#include <Arduino.h>
#line 1 "z.ino"
struct P {};
int known(int);

#line 1 "a.ino"

#line 3 "z.ino"
void setup(void);
#line 2 "a.ino"
P late(void);
#line 3 "z.ino"
void setup() { late(); }
#line 1 "a.ino"
int known(int n) { return n; }
P late() { return {}; }
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
