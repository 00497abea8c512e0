package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
)

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit ASSIGNMENT",
		Short: "Test an assignment's suites against right and wrong programs",
		Long: "Check that the reference, each reading of the rules and each solution in accepted/ get 30,\n" +
			"and that each mutant and each solution in rejected/ loses marks. The exit status is 0 if\n" +
			"they all do, 1 if one does not, and 2 if the assignment has a mistake.",
		Example:           "  trenta audit pacman\n  trenta audit my-assignment --seed 7 --format json",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeAssignment,
	}
	f := &runFlags{cmd: cmd}
	cmd.Flags().Int64Var(&f.options.Seed, "seed", 1, "the seed `N` of the generated cases")
	cmd.Flags().StringArrayVar(&f.classPath, "classpath", nil, "jars and folders that Java solutions may use, as a `PATH`")
	cmd.Flags().StringVar(&f.options.Sandbox, "sandbox", "auto", "confine solutions as far as the system allows, or by `MODE`: require, off")
	format := cmd.Flags().String("format", "text", "the report's `FORMAT`: text or json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown --format %q; it is text or json", *format)
		}
		a, options, err := f.open(cmd, args[0])
		if err != nil {
			return err
		}
		report, err := grader.Audit(cmd.Context(), a, options)
		if err != nil {
			return err
		}
		if *format == "json" {
			err = printJSON(cmd, report)
		} else {
			err = report.Write(cmd.OutOrStdout(), styleOf(cmd), a.Spec.Format.Legend())
		}
		if err == nil && !report.Passed {
			return errNo
		}
		return err
	}
	return cmd
}
