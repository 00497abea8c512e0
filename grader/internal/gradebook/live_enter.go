package gradebook

import (
	"context"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// A ConflictError says that a cell was changed after the person who is editing it last saw it.
type ConflictError struct{ Heading, Holds string }

func (e *ConflictError) Error() string {
	return fmt.Sprintf("%s was meanwhile changed to %q, in another tab or a spreadsheet; enter yours again to replace that", e.Heading, e.Holds)
}

// Enter checks an entry as it was typed. If it returns nil, the entry is on the disk.
func (live *Live) Enter(ctx context.Context, e Entry) (err error) {
	live.mu.Lock()
	defer live.mu.Unlock()
	live.catchUp(ctx)
	var names []string
	for i, edit := range e.Edits {
		if e.Edits[i], err = live.checkEdit(edit); err != nil {
			return err
		}
		names = append(names, edit.Submission)
	}
	for i, line := range e.Lines {
		if e.Lines[i], err = live.checkLine(line); err != nil {
			return err
		}
		names = append(names, e.Lines[i].Submission)
	}
	for i, w := range e.Waivers {
		if e.Waivers[i], err = findCheck(w.Name(), slices.Concat(live.ledger.checks, live.marking.waivers)); err != nil {
			return err
		}
		e.Waivers[i].Reason, names = sheet.Prose(sheet.Guard(w.Reason)), live.ledger.names()
	}
	if live.lastEntry, err = live.out.addPending(e, live.lastEntry); err != nil {
		return err
	}
	m := &live.marking
	m.sheet.Apply(e.Edits)
	m.log.Enter(e.Lines)
	m.waivers = pendingEntries{{Entry: e}}.onWaivers(m.waivers)
	live.noteChange(names, len(e.Waivers) > 0)
	return nil
}

func (live *Live) checkEdit(e manual.Edit) (_ manual.Edit, err error) {
	m := live.marking
	isCriterion := slices.ContainsFunc(m.scheme.Criteria, func(c conformance.Criterion) bool { return c.Name == e.Heading })
	e.Was, e.Now = sheet.Prose(sheet.Guard(e.Was)), sheet.Prose(sheet.Guard(e.Now))
	switch entry := live.ledger.entries[e.Submission]; {
	case entry == nil || entry.absent:
		return e, fmt.Errorf("%q has no result to mark", e.Submission)
	case m.scheme.ManualShare == 0 || !isCriterion && e.Heading != manual.CommentColumn:
		return e, fmt.Errorf("%q is not marked by hand in this class", e.Heading)
	case isCriterion && e.Now != "":
		if e.Now, err = manual.Mark(e.Heading, e.Now); err != nil {
			return e, err
		}
	}
	if holds := m.sheet[e.Submission][e.Heading]; holds != e.Was && holds != e.Now {
		return e, &ConflictError{e.Heading, holds}
	}
	return e, nil
}

func (live *Live) checkLine(line adjust.Line) (adjust.Line, error) {
	line, err := adjust.Typed(line)
	if err == nil && line.Mark != adjust.Withdraw {
		line, err = live.ledger.exactLine(line)
	}
	if err != nil {
		return line, err
	}
	return line, live.marking.log.Clash(line)
}

// Waiver returns the waiver of a check. It has no reason unless it is in force.
func (live *Live) Waiver(name string) (result.Waiver, error) {
	live.mu.Lock()
	defer live.mu.Unlock()
	return findCheck(name, slices.Concat(live.marking.waivers, live.ledger.checks))
}
