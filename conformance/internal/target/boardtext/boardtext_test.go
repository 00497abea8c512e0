package boardtext

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
)

func TestApply(t *testing.T) {
	for code, want := range map[string]string{
		`part("2|3|play|x", 1)`:                    `3`,
		`part("2|-3|play|x", 1)`:                   `-3`,
		`part("2|3|play|x", 2)`:                    `"play"`,
		`part("5", 1)`:                             `5`,
		`cells("2|3|2.1é$31$")`:                    `[[".", ".", "é"], ["1", "1", "1"]]`,
		`cells("nonsense$")`:                       `[[]]`,
		`unframe("\r\n####\r\n#é.#\r\n#\n####\n")`: `"é.\n\n"`,
		`unframe("")`:                              `""`,
		`encode("..........X\n", 7, "on")`:         `"1|11|7|on|9.1.1X$"`,
		`encode([[0, 0], ("a", "b"), "cc"])`:       `"3|2|20$1a1b$2c$"`,
		`encode([])`:                               `"0|0|"`,
		`encode(null)`:                             `null is no board`,
		`unframe([1, 2])`:                          `[1, 2] is no board`,
		`part("1|2")`:                              `there is no function part with 1 arguments`,
	} {
		call, err := expr.Parse(code)
		if err == nil {
			call, err = expr.Scope{}.Fold(call)
		}
		if err != nil || !IsCall(call) {
			t.Fatalf("%s: %v", code, err)
		}
		value, err := Apply(call.Name, call.Args)
		if err != nil && err.Error() != want || err == nil && value.String() != want {
			t.Errorf("%s gives %v, %v; want %s", code, value, err, want)
		}
	}
}
