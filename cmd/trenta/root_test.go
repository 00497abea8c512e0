package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryCommandHasAnExampleWithRealFlags(t *testing.T) {
	quoted, flags := regexp.MustCompile(`"[^"]*"|'[^']*'`), regexp.MustCompile(` --([a-z-]+)`)
	root := rootCommand()
	for _, cmd := range root.Commands() {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s needs a short description, and an example that runs it", cmd.Name())
		}
		for _, call := range strings.Split(quoted.ReplaceAllString(cmd.Example, "_"), " trenta ")[1:] {
			call, _, _ = strings.Cut(call, "\n")
			call, _, _ = strings.Cut(call, " | ")
			called, _, err := root.Find(strings.Fields(call)[:1])
			if err != nil {
				t.Errorf("the example of %s: %v", cmd.Name(), err)
				continue
			}
			for _, flag := range flags.FindAllStringSubmatch(call, -1) {
				if called.Flag(flag[1]) == nil {
					t.Errorf("the example of %s: %s has no flag --%s", cmd.Name(), called.Name(), flag[1])
				}
			}
		}
	}
}
