package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// maxListed bounds each list in a summary; the tables have the rest.
const maxListed = 20

// printOutcome sums up a batch or a report, and returns the command's error.
func printOutcome(cmd *cobra.Command, o *grader.Outcome, dryRun bool, err error) error {
	if err != nil {
		// It may name a student's file.
		lines := strings.Split(err.Error(), "\n")
		for i := range lines {
			lines[i] = draw.Safe(lines[i])
		}
		return errors.New(strings.Join(lines, "\n"))
	}
	for _, note := range o.Notes {
		warn(cmd, "%s", draw.Safe(note))
	}
	w := cmd.OutOrStdout()
	total, noun := o.Graded+o.NotCompiled+o.Refused+len(o.Errors), "submissions"
	if total == 1 {
		noun = "submission"
	}
	fmt.Fprintf(w, "%d %s: %d graded, %d not compiled, %d refused\n", total, noun, o.Graded, o.NotCompiled, o.Refused)
	if o.Kept > 0 {
		fmt.Fprintf(w, "%d unchanged since the last run\n", o.Kept)
	}
	if o.NoSubmission > 0 {
		fmt.Fprintf(w, "%d more with a mark and no submission\n", o.NoSubmission)
	}
	if o.Unmarked > 0 {
		fmt.Fprintf(w, "%d not marked by hand yet; run trenta desk, or fill in manual.csv and run trenta report\n", o.Unmarked)
	}
	marked, sum := 0, 0
	for mark, n := range o.Marks {
		marked, sum = marked+n, sum+mark*n
	}
	if marked > 0 {
		fmt.Fprintf(w, "%d passed, %d with 30; the mean mark is %.1f\n", o.Passed, o.Marks[30], float64(sum)/float64(marked))
	}
	printList(w, "refused", o.Refusals, "grades.csv has the reasons")
	if dryRun {
		for _, change := range o.Changes {
			fmt.Fprintln(w, "would change", draw.Safe(change))
		}
		fmt.Fprintf(w, "marks that would change: %d; nothing was written\n", len(o.Changes))
	} else {
		printList(w, "changed", o.Changes, "changes.csv has them all")
	}
	for _, file := range o.Files {
		fmt.Fprintln(w, "wrote", draw.Safe(file))
	}
	for _, fault := range o.Errors {
		fmt.Fprintln(cmd.ErrOrStderr(), "error:", draw.Safe(fault))
	}
	if len(o.Errors) > 0 {
		return fmt.Errorf("no result for %d of %d %s, through no fault of theirs; trenta batch will try only these again", len(o.Errors), total, noun)
	}
	return nil
}

func printList(w io.Writer, label string, items []string, rest string) {
	for _, item := range items[:min(len(items), maxListed)] {
		fmt.Fprintln(w, label, draw.Safe(item))
	}
	if more := len(items) - maxListed; more > 0 {
		fmt.Fprintf(w, "and %d more; %s\n", more, rest)
	}
}
