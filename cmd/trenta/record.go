package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
)

func recordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record ASSIGNMENT [SUITE...]",
		Short: "Fill in a folder's expected values from its reference",
		Long: "Fill in the reference's answers where your suites give none: after expect, ask or want. A value\n" +
			"that the reference disagrees with is replaced. Each change is printed, and nothing else changes.\n" +
			"A want that calls Java needs a reference in Java.",
		Example: "  trenta record sokoban\n  trenta record sokoban move --check",
		Args:    arguments(1, math.MaxInt),
	}
	check := cmd.Flags().Bool("check", false, "change nothing, and exit with 1 if something would change")
	classPath := cmd.Flags().StringArray("classpath", nil, "a `PATH` of jars and folders that the reference uses")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a, err := conformance.Load(args[0])
		if err != nil {
			return err
		}
		o := conformance.Options{ClassPath: splitClassPath(*classPath)}
		r, err := conformance.Record(cmd.Context(), a, o, args[1:]...)
		if err == nil && !*check {
			err = r.Apply()
		}
		if err != nil {
			return err
		}
		w, style := cmd.OutOrStdout(), styleOf(cmd)
		shown := func(line string) string { return draw.Safe(strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))) }
		for _, c := range r.Changes {
			fmt.Fprintf(w, "%s:%d\n  %s\n  %s\n", draw.Safe(c.File), c.Line, style.Paint("- "+shown(c.Old), draw.Red), style.Paint("+ "+shown(c.New), draw.Green))
		}
		switch lines := several(len(r.Changes), "line"); {
		case len(r.Changes) == 0:
			fmt.Fprintln(w, "The suites agree with the reference, and nothing is left to fill in.")
		case *check:
			fmt.Fprintln(w, lines, "would change; run this again without --check.")
			return errNo
		default:
			fmt.Fprintln(w, lines, "recorded.")
		}
		return nil
	}
	return cmd
}

// several writes a number with its noun.
func several(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
