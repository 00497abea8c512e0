package submission

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/result"
)

const (
	// headLines and headBytes bound the head of a file.
	headLines, headBytes = 30, 16 << 10
	// sourceBytes bounds what is read of a source to find names in it.
	sourceBytes = 16 << 20
	// maxListed bounds the files that a problem names.
	maxListed = 3
)

// CheckHandIn returns the rules that a submission breaks. It keeps temporary files within a folder.
func CheckHandIn(ctx context.Context, rules []conformance.HandInRule, entries []archive.Entry, folder string) ([]result.Breach, error) {
	if len(rules) == 0 {
		return nil, nil
	}
	l := &listing{folder: folder, left: listingLimits()}
	defer l.close()
	if err := l.add(ctx, entries, 0); err != nil {
		return nil, err
	}
	var breaches []result.Breach
	for _, rule := range rules {
		problem, err := l.problem(rule)
		if err != nil {
			return nil, err
		}
		if problem == "" {
			continue
		}
		if rule.Text != "" {
			problem += " (" + strings.TrimSuffix(rule.Text, ".") + ")"
		}
		breaches = append(breaches, result.Breach{Problem: problem, Cost: rule.Cost, Refuses: rule.Refuse})
	}
	return breaches, nil
}

// Refusal returns why the broken rules refuse a submission, or "" if none does.
func Refusal(breaches []result.Breach) string {
	var problems []string
	for _, b := range breaches {
		if b.Refuses {
			problems = append(problems, b.Problem)
		}
	}
	if len(problems) == 0 {
		return ""
	}
	return "it breaks the rules for handing in: " + strings.Join(problems, "; ")
}

func (l *listing) problem(rule conformance.HandInRule) (string, error) {
	switch {
	case rule.Flat:
		if i := slices.IndexFunc(l.files, func(e archive.Entry) bool { return strings.Contains(e.Name, "/") }); i >= 0 {
			return fmt.Sprintf("%q lies in a folder; put all the files at the top of the archive", l.files[i].Name), nil
		}
	case rule.Head != "":
		return l.headProblem(rule)
	case len(rule.Forbid) > 0:
		return l.forbidProblem(rule)
	case !slices.ContainsFunc(l.files, func(e archive.Entry) bool { return e.Size > 0 && matches(rule.Require, e.Name) }):
		return "there is no file named " + strings.Join(rule.Require, " or ") + ", or it is empty", nil
	}
	return "", nil
}

func (l *listing) headProblem(rule conformance.HandInRule) (string, error) {
	pattern, err := regexp.Compile("(?m)" + rule.Head)
	if err != nil {
		return "", fmt.Errorf("the rule for handing in is wrong: %w", err)
	}
	var wrong []string
	for _, e := range l.covered(rule, archive.IsSource) {
		text, err := read(e, headBytes)
		if err != nil {
			return "", err
		}
		lines := strings.SplitN(text, "\n", headLines+1)
		if !pattern.MatchString(strings.Join(lines[:min(len(lines), headLines)], "\n")) {
			wrong = append(wrong, e.Name)
		}
	}
	if len(wrong) == 0 {
		return "", nil
	}
	return fmt.Sprintf("nothing matches `%s` in the first %d lines of %s", rule.Head, headLines, someOf(wrong)), nil
}

func (l *listing) forbidProblem(rule conformance.HandInRule) (string, error) {
	var uses []string
	hasCode := func(name string) bool { return archive.IsSource(name) || matches([]string{"*.ipynb", "*.ino"}, name) }
	for _, e := range l.covered(rule, hasCode) {
		text, err := read(e, sourceBytes)
		if err != nil {
			return "", err
		}
		if name, line := conformance.FindForbidden(rule, e.Name, text); name != "" {
			uses = append(uses, fmt.Sprintf("%s at %s:%d", name, e.Name, line))
		}
	}
	if len(uses) == 0 {
		return "", nil
	}
	return "it uses a name that is not allowed: " + someOf(uses), nil
}

// covered returns the files that a rule is about. Installed packages are not the student's sources.
func (l *listing) covered(rule conformance.HandInRule, byDefault func(name string) bool) []archive.Entry {
	return slices.DeleteFunc(slices.Clone(l.files), func(e archive.Entry) bool {
		installed := slices.Contains(strings.Split(e.Name, "/"), "site-packages")
		return installed || len(rule.Files) == 0 && !byDefault(e.Name) || len(rule.Files) > 0 && !matches(rule.Files, e.Name)
	})
}

func someOf(items []string) string {
	text := strings.Join(items[:min(len(items), maxListed)], ", ")
	if len(items) > maxListed {
		text += fmt.Sprintf(" and %d more", len(items)-maxListed)
	}
	return text
}

// matches compares patterns with the end of a path, in any case, and also without the number of a repeated upload.
func matches(patterns []string, name string) bool {
	parts := strings.Split(strings.ToLower(name), "/")
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = strings.ToLower(pattern)
		end := strings.Join(parts[max(0, len(parts)-1-strings.Count(pattern, "/")):], "/")
		exact, _ := path.Match(pattern, end) // the pattern was validated with the assignment
		renamed, _ := path.Match(pattern, archive.Original(end))
		return exact || renamed
	})
}

// read returns the start of a file's text. A damaged file has what could be read of it.
func read(e archive.Entry, size int64) (string, error) {
	var data bytes.Buffer
	if err := copyEntry(&data, e, size); err != nil && !archive.IsFault(err) {
		return "", err
	}
	return engine.DecodeText(data.Bytes()), nil
}
