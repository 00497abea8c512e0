package submission

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/result"
)

// A Marker makes the records of submissions. [Grader] is one.
type Marker interface {
	GradeFolder(ctx context.Context, name, dir string) (*result.Result, error)
	Refused(name, reason string) *result.Result
	Checksum() string
	Toolchain() string
	Close()
}

// GradeEntries unpacks a submission into an empty folder, which the caller removes, and grades it.
func GradeEntries(ctx context.Context, m Marker, rules []conformance.HandInRule, name string, entries []archive.Entry, folder string) (*result.Result, error) {
	s, err := unpack(ctx, name, entries, folder)
	if err != nil {
		return nil, err
	}
	return s.grade(ctx, m, rules)
}

// grade applies the rules for handing in, and runs the submission unless one of them refuses it.
func (s *Submission) grade(ctx context.Context, m Marker, rules []conformance.HandInRule) (*result.Result, error) {
	breaches, err := CheckHandIn(ctx, rules, s.entries, s.folder)
	if err != nil {
		return nil, err
	}
	var r *result.Result
	if reason := Refusal(breaches); reason != "" {
		r = m.Refused(s.name, reason)
	} else {
		r, err = m.GradeFolder(ctx, s.name, s.Dir)
	}
	if err != nil {
		return nil, withWarnings(err, s.Warnings)
	}
	r.Warnings, r.HandIn = slices.Concat(s.Warnings, r.Warnings), breaches
	r.Rescore(nil)
	return r, nil
}
