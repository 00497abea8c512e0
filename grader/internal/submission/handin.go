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
	for _, e := range l.files {
		if len(rule.Files) == 0 && !archive.IsSource(e.Name) || len(rule.Files) > 0 && !matches(rule.Files, e.Name) {
			continue
		}
		text, err := head(e)
		if err != nil {
			return "", err
		}
		if !pattern.MatchString(text) {
			wrong = append(wrong, e.Name)
		}
	}
	if len(wrong) == 0 {
		return "", nil
	}
	names := strings.Join(wrong[:min(len(wrong), maxListed)], ", ")
	if len(wrong) > maxListed {
		names += fmt.Sprintf(" and %d more", len(wrong)-maxListed)
	}
	return fmt.Sprintf("nothing matches `%s` in the first %d lines of %s", rule.Head, headLines, names), nil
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

// head returns a file's first lines. A damaged file has what could be read of it.
func head(e archive.Entry) (string, error) {
	var data bytes.Buffer
	if err := copyEntry(&data, e, headBytes); err != nil && !archive.IsFault(err) {
		return "", err
	}
	lines := strings.SplitN(engine.DecodeText(data.Bytes()), "\n", headLines+1)
	return strings.Join(lines[:min(len(lines), headLines)], "\n"), nil
}
