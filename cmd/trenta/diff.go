package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
)

func diffCommand() *cobra.Command {
	var asTraces, lastOnly bool
	cmd := &cobra.Command{
		Use:   "diff GAME EXPECTED ACTUAL",
		Short: "Compare two configurations or two traces, side by side",
		Long: "Compare two configurations, or two traces up to the first step that differs. Boards\n" +
			"are compared cell by cell. If only one side has several configurations, its last\n" +
			"is the one compared. An initial board that only one trace begins with is left out.\n" +
			"The exit status is 0 if they are equal, and 1 if not.\n\n" + fileHelp,
		Example: "  trenta diff pacman expected.txt actual.txt\n" +
			"  trenta step invaders field.txt --steps 20 | trenta diff invaders - my-trace.txt",
		Args: arguments(3, 3),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[1] == "-" && args[2] == "-" {
				return errors.New("only one of EXPECTED and ACTUAL can be standard input")
			}
			g, err := openGame(args[0])
			if err != nil {
				return err
			}
			d := differ{cmd: cmd, format: g.spec.Format}
			for i, t := range []*trace{&d.expected, &d.actual} {
				t.spec = g.spec
				t.source, err = openSource(cmd, g, args[1+i])
				if err != nil {
					return err
				}
				defer t.close()
				if err := t.begin(); err != nil {
					return err
				}
			}
			if lastOnly || !asTraces && (d.expected.next == nil) != (d.actual.next == nil) {
				return d.lasts(!lastOnly)
			}
			if err := d.skipInitialBoard(g); err != nil {
				return err
			}
			return d.traces()
		},
	}
	cmd.Flags().BoolVar(&asTraces, "trace", false, "compare step by step, even if one side has a single configuration")
	cmd.Flags().BoolVar(&lastOnly, "last", false, "compare only the last configuration of each side")
	cmd.MarkFlagsMutuallyExclusive("trace", "last")
	return cmd
}

type differ struct {
	cmd              *cobra.Command
	format           *engine.Format
	expected, actual trace
}

// sameEntries takes two lines that cannot be decoded for equal if their text is.
func sameEntries(a, b *engine.Entry) bool {
	if a.Config == nil || b.Config == nil {
		return a.Text == b.Text
	}
	return a.Config.Equal(b.Config)
}

// traces walks both sides to the first step that differs.
func (d *differ) traces() error {
	e, a := &d.expected, &d.actual
	before := cmp.Or(e.initial, a.initial)
	for {
		e.warnOf(e.entry)
		a.warnOf(a.entry)
		if !sameEntries(e.entry, a.entry) || e.next == nil && a.next == nil {
			break
		}
		before = e.entry.Config
		if e.next == nil || a.next == nil {
			return d.shorter(e.count, before, e.next, a.next)
		}
		if err := errors.Join(e.advance(), a.advance()); err != nil {
			return err
		}
	}
	if e.count == 1 && e.next == nil && a.next == nil {
		return d.verdict("The configurations are equal.", "The configurations differ:", before)
	}
	return d.verdict(fmt.Sprintf("The traces are equal: %s.", countOf(e.count, "step")),
		fmt.Sprintf("The traces first differ at step %d (%s:%d, %s:%d):", e.count, e.name, e.entry.Line, a.name, a.entry.Line), before)
}

// lasts compares the current configurations. If that was only a guess at what
// is wanted, a side that is just the other's first step is a trace cut short.
func (d *differ) lasts(guessed bool) error {
	e, a := &d.expected, &d.actual
	cutShort, first, eNext, aNext := guessed && sameEntries(e.entry, a.entry), e.entry.Config, e.next, a.next
	which := ""
	for _, t := range []*trace{e, a} {
		for t.next != nil {
			if err := t.advance(); err != nil {
				return err
			}
		}
		t.warnOf(t.entry)
		if t.count > 1 && guessed {
			which = fmt.Sprintf("%s has %d configurations, and this is its last; --trace compares step by step.\n", t.name, t.count)
		}
	}
	if cutShort && !sameEntries(e.entry, a.entry) && e.entry.Fault == nil && a.entry.Fault == nil {
		return d.shorter(1, first, eNext, aNext)
	}
	err := d.verdict("The configurations are equal.", "The configurations differ:", nil)
	if err == nil || errors.Is(err, errNo) {
		fmt.Fprint(d.cmd.OutOrStdout(), which)
	}
	return err
}

// verdict ends the comparison on the entries that both sides have reached.
func (d *differ) verdict(equal, different string, before *engine.Config) error {
	want, got := d.expected.entry, d.actual.entry
	for _, t := range []*trace{&d.expected, &d.actual} {
		if t.entry.Fault != nil {
			t.refuse(t.entry)
		}
	}
	switch {
	case (want.Config == nil || got.Config == nil) && d.format.Lines != nil && want.Text != got.Text:
		lines := []string{"The texts differ:"}
		for _, words := range engine.LineDifferences(want.Text, got.Text) {
			lines = append(lines, "  "+draw.Safe(words))
		}
		return d.no(lines...)
	case want.Config == nil || got.Config == nil:
		return fmt.Errorf("cannot compare %s:%d with %s:%d", d.expected.name, want.Line, d.actual.name, got.Line)
	case !sameEntries(want, got):
		lines := []string{different}
		for _, words := range d.format.Differences(want.Config, got.Config) {
			lines = append(lines, "  "+draw.Safe(words))
		}
		return d.draw(lines, before, want, got)
	case want.Fault != nil:
		return d.no("The configurations are the same, but not legal.")
	}
	return printLines(d.cmd, equal)
}

// shorter tells that one trace ends after some steps, and draws the other's next.
func (d *differ) shorter(steps int, before *engine.Config, want, got *engine.Entry) error {
	short, long, next := &d.actual, &d.expected, want
	if want == nil {
		short, long, next = long, short, got
	}
	if next.Fault != nil {
		long.refuse(next)
	}
	return d.draw([]string{
		fmt.Sprintf("The traces first differ at step %d:", steps+1),
		fmt.Sprintf("  %s ends after %s, but %s goes on at line %d", short.name, countOf(steps, "step"), long.name, next.Line),
	}, before, want, got)
}

func (d *differ) draw(lines []string, before *engine.Config, want, got *engine.Entry) error {
	style := styleOf(d.cmd)
	lines[0] = style.Paint(lines[0], draw.Bold)
	panels := []draw.Panel{{Title: "before"}, {Title: "expected", Compare: true}, {Title: "actual", Compare: true}}
	if before != nil {
		panels[0].Picture = d.format.Picture(before)
	}
	for i, e := range []*engine.Entry{want, got} {
		if e != nil && e.Config != nil {
			panels[1+i].Picture = d.format.Picture(e.Config)
		}
	}
	return d.no(append(append(lines, ""), draw.Boards(style, d.format.Legend(), panels...)...)...)
}

// no prints the lines as the answer no.
func (d *differ) no(lines ...string) error {
	if err := printLines(d.cmd, lines...); err != nil {
		return err
	}
	return errNo
}
