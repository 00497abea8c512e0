// Junitgen writes an assignment's written cases as a JUnit 4 suite, against which a benchmark times trenta grade.
//
//	go run ./conformance/internal/target/java/junitgen ASSIGNMENT CLASSES OUT
//
// ASSIGNMENT is a folder, and CLASSES holds a correct solution, compiled in the default package. OUT gets
// a test class for each method, and the suite AllTests. The tests take the first way and the first value of each choice.
// It prints, as JSON, the number of tests and the places of the cases that it left out, by reason.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan" //nolint:depguard // this is no part of the grader
	"github.com/trenta/trenta/conformance/internal/suite"
)

//go:embed Check.java
var checkSource string

const (
	testClass  = "import org.junit.Test;\n\npublic class %s {\n%s}\n"
	testMethod = "    // %s\n    @Test\n    public void case%d() throws Exception {\n        %s\n    }\n\n"
	suiteClass = "@org.junit.runner.RunWith(org.junit.runners.Suite.class)\n@org.junit.runners.Suite.SuiteClasses({%s})\npublic class AllTests {}\n"
)

type summary struct {
	Tests   int
	LeftOut map[string][]string
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: junitgen ASSIGNMENT CLASSES OUT")
	}
	s, err := generate(os.Args[1], os.Args[2], os.Args[3])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(s)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(folder, classes, out string) (*summary, error) {
	a, err := assignment.Load(os.DirFS(filepath.Dir(folder)), filepath.Base(folder))
	if err != nil {
		return nil, err
	}
	planner, err := plan.New(context.Background(), a, options.Options{}, nil)
	if err != nil {
		return nil, err
	}
	defer planner.Close()
	made, err := planner.Plan(planner.FirstReading())
	if err != nil {
		return nil, err
	}
	t, err := newTranslator(a, classes)
	if err != nil {
		return nil, err
	}
	s, tests := &summary{LeftOut: map[string][]string{}}, map[string]string{}
	for _, check := range made.Checks {
		for _, c := range slices.DeleteFunc(slices.Concat(check.Games, check.Scripts), plan.Case.IsGenerated) {
			place := suite.Place(c.Origin(), c.Origin().Line)
			lines, err := t.body(c)
			if err != nil {
				s.LeftOut[err.Error()] = append(s.LeftOut[err.Error()], place)
				continue
			}
			s.Tests++
			tests[className(check.Method)] += fmt.Sprintf(testMethod, place, s.Tests, strings.Join(lines, "\n        "))
		}
	}
	return s, save(out, tests)
}

var punctuation = regexp.MustCompile(`\W+`)

func className(method string) string { return "Test_" + punctuation.ReplaceAllString(method, "_") }

// save writes the test classes, given by their names and bodies, and what runs them.
func save(out string, tests map[string]string) error {
	sources := map[string]string{"Check": checkSource}
	var literals []string
	for name, body := range tests {
		sources[name], literals = fmt.Sprintf(testClass, name, body), append(literals, name+".class")
	}
	slices.Sort(literals)
	sources["AllTests"] = fmt.Sprintf(suiteClass, strings.Join(literals, ", "))
	for name, text := range sources {
		if err := os.WriteFile(filepath.Join(out, name+".java"), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}
