package testenv

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

var caseCount = regexp.MustCompile(`(?m)^(generate|mazes) (\d+)`)

// Thin gives the edition in dir the suites of the assignment in base, with every written case and a fifth of
// the generated ones. It is for tests of something other than how much the suites catch. The long tier keeps them all.
func Thin(dir, base string) error {
	if Long() {
		return os.MkdirAll(dir, 0o777)
	}
	suites, err := os.ReadDir(filepath.Join(base, "suites"))
	if err != nil {
		return err
	}
	// Suites in this folder still count as inherited, so they adapt to the edition's rules and names.
	inherited := filepath.Join(dir, "inherited")
	if err := os.MkdirAll(inherited, 0o777); err != nil {
		return err
	}
	for _, suite := range suites {
		text, err := os.ReadFile(filepath.Join(base, "suites", suite.Name()))
		if err != nil {
			return err
		}
		text = caseCount.ReplaceAllFunc(text, func(line []byte) []byte {
			parts := caseCount.FindSubmatch(line)
			count, _ := strconv.Atoi(string(parts[2])) // the pattern admits only digits
			return fmt.Appendf(nil, "%s %d", parts[1], (count+4)/5)
		})
		if err := os.WriteFile(filepath.Join(inherited, suite.Name()), text, 0o666); err != nil {
			return err
		}
	}
	return nil
}
