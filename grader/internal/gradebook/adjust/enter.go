package adjust

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/grader/internal/work"
)

// Typed returns a line as a person has typed it in a form, in the shape that it will have when read from a file.
func Typed(l Line) (Line, error) {
	var err error
	l.Reason = sheet.Prose(sheet.Guard(l.Reason))
	l.Mark, err = readMark(sheet.Prose(l.Mark))
	switch {
	case err != nil:
		return l, err
	case l.Method == Comment && l.Reason == "":
		return l, errors.New("the comment is empty")
	case l.Method == Comment && !l.withdraws() && l.Mark != "":
		return l, errors.New("a comment has no mark; choose the total or a method to change")
	case l.Method != Comment && l.Mark == "":
		return l, errors.New("give a mark such as 26, or a change such as -4, +1 or 90%")
	case l.Reason == "":
		return l, errors.New("give a reason, which the student will see")
	}
	return l, nil
}

// Clash refuses a line whose reason another in force has, since the reason is what a withdrawal goes by.
func (log Log) Clash(l Line) error {
	for _, k := range log.InForce(l.Submission) {
		if k.sameSubject(l) && !l.withdraws() && k.Mark != l.Mark {
			return fmt.Errorf("%s already has %s for that reason; withdraw it first", l.Submission, k.Mark)
		}
	}
	return nil
}

// Enter adds lines that name exactly what they give or withdraw. Entering them again changes nothing in force.
func (log Log) Enter(lines []Line) {
	for _, l := range lines {
		if slices.ContainsFunc(log.InForce(l.Submission), l.sameSubject) == l.withdraws() {
			log[l.Submission] = append(log[l.Submission], l)
		}
	}
}

// Alike reports whether two logs have the same lines in force for a submission.
func (log Log) Alike(other Log, submission string) bool {
	return slices.EqualFunc(log.InForce(submission), other.InForce(submission), func(a, b Line) bool { return a.says() == b.says() })
}

// Shared returns the first submission's lines that are in force for all the others too.
func (log Log) Shared(submissions []string) []Line {
	shared := log.InForce(submissions[0])
	for _, name := range submissions[1:] {
		own := log.InForce(name)
		shared = slices.DeleteFunc(shared, func(l Line) bool {
			return !slices.ContainsFunc(own, func(k Line) bool { return k.says() == l.says() })
		})
	}
	return shared
}

// OnLines returns a submission's comments on lines of its work.
func (log Log) OnLines(submission string) (comments []work.Comment) {
	for _, l := range log.InForce(submission) {
		if l.At.Line > 0 {
			comments = append(comments, work.Comment{Place: l.At, Text: l.Reason})
		}
	}
	return comments
}
