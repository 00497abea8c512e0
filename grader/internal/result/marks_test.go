package result_test

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestMethodMarkIsTheShareOfChecksThatHold(t *testing.T) {
	for checks, want := range map[string]int{
		"hhh": 30, "hhf": 20, "fff": 0, "": 0,
		"hhhf":                         22, // rounded down
		strings.Repeat("h", 999) + "f": 29,
		"HHf":                          0, // doing nothing earns nothing
		"HHhf":                         22,
		"hF":                           15,
		"hhb":                          30, // another method's fault
		"hfbb":                         15,
		"hbb":                          10, // too little was tried
		"bbb":                          0,
	} {
		if got := result.MethodMark(resulttest.SpelledChecks(checks)); got != want {
			t.Errorf("checks %.10s: mark %d, want %d", checks, got, want)
		}
	}
}
