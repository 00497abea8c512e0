package suite

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"
)

// Read returns what some suites declare. Its error lists the first mistake of each, by file and line.
func Read(sources []Source) ([]*Suite, error) {
	var suites []*Suite
	var faults []error
	for _, source := range sources {
		s, err := read(source)
		suites, faults = append(suites, s), append(faults, err)
	}
	return suites, errors.Join(faults...)
}

func read(source Source) (*Suite, error) {
	archive := txtar.Parse([]byte(source.Text))
	b := &builder{suite: &Suite{Source: source, Files: map[string]string{}}, commands: commands()}
	for _, f := range archive.Files {
		b.suite.Files[f.Name] = string(f.Data)
	}
	for line := range strings.Lines(string(archive.Comment)) {
		b.line++
		if err := b.run(strings.TrimSpace(line)); err != nil {
			return nil, b.suite.Fault(b.line, "%w", err)
		}
	}
	return b.suite, b.finish()
}

// run carries out one line.
func (b *builder) run(line string) error {
	words, err := b.split(line)
	if err != nil || len(words) == 0 {
		return err
	}
	if b.negated = words[0] == "!" && len(words) > 1; b.negated {
		words = words[1:]
	}
	name, args := words[0], words[1:]
	switch c, known := b.commands[name]; {
	case !known:
		return fmt.Errorf("unknown command %q; the commands are %s", name, strings.Join(slices.Sorted(maps.Keys(b.commands)), ", "))
	case len(args) < c.minArgs || c.maxArgs >= 0 && len(args) > c.maxArgs:
		return fmt.Errorf("usage: %s", c.usage)
	case b.negated && !c.negatable:
		return fmt.Errorf("! goes only before load, move and ask, not %s", name)
	case name != "method" && name != "hidden" && name != "check" && len(b.suite.Checks) == 0:
		return errors.New("a case belongs to a check: start with check NAME 'the rule in words'")
	default:
		return c.run(b, args)
	}
}

// split returns a line's command and its arguments. A statement is one argument.
func (b *builder) split(line string) ([]string, error) {
	name, rest := firstWord(line)
	if name != stepCommand && !isRole(name) {
		return words(line)
	}
	parts := []string{name}
	if role, code := firstWord(rest); name == stepCommand && isRole(role) {
		parts, rest = append(parts, role), code
	}
	code, _, err := Code(rest)
	if code != "" {
		parts = append(parts, code)
	}
	return parts, err
}

func firstWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}
