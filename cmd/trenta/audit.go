package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
)

// defaultMutants is the number of the reference's mutants, of which none is begun after defaultMutantTime.
const defaultMutants, defaultMutantTime = 30, 30 * time.Second

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit ASSIGNMENT",
		Short: "Test an assignment's suites against right and wrong programs",
		Long: `Check that right programs get 30 and wrong ones lose marks. The right ones are your reference
and the solutions in accepted/. The wrong ones are those in rejected/, and a built-in game's
known bugs. The exit status is 1 if one gets the wrong result, and 2 if the assignment has a mistake.

The audit also makes mutants of your reference, each with one small change. If the suites
miss one, it searches for a case that catches it; --save adds that case to your suites.

With --format json, the fields are:
  assignment, seed      what was audited
  passed, notes         the outcome
  survivors, unreached  wrong programs that got 30; rules that no case reaches
  programs              each has kind, name, mark, games, games_mark, its difference from the rules,
                        any problem, and caught_by: a list of method, check and suite
  mutation              the numbers of mutants tried and caught, perhaps out_of_time or a problem,
                        and three lists of those that got 30: survivors (wrong), open (different
                        only at an open point) and alike (no difference was found). Each mutant has
                        file, line, old and new. A survivor adds its counterexample, as in fuzz's
                        JSON, the suite that catches it, and where that was saved`,
		Example: "  trenta audit pacman\n  trenta audit my-assignment --seed 7 --format json\n" +
			"  trenta audit my-assignment --mutants 200 --save my-assignment/suites",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeAssignment,
	}
	f := &runFlags{cmd: cmd}
	cmd.Flags().Int64Var(&f.options.Seed, "seed", 1, "the seed `N` of the generated cases")
	cmd.Flags().StringArrayVar(&f.classPath, "classpath", nil, "a `PATH` of jars and folders that Java solutions may use")
	cmd.Flags().StringVar(&f.options.Sandbox, "sandbox", "auto", "the sandbox `MODE`: auto, require (stop if a guard is missing) or off")
	format := cmd.Flags().String("format", "text", "the report's `FORMAT`: text or json")
	m := addMutantFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown --format %q; it is text or json", *format)
		}
		if m.count < 0 || m.count == 0 && (m.fail || m.save != "") {
			return errors.New("--mutants must be 0 or more, and above 0 with --save or --fail-on-survivors")
		}
		a, options, err := f.open(cmd, args[0])
		if err != nil {
			return err
		}
		report, err := grader.Audit(cmd.Context(), a, options)
		if err != nil {
			return err
		}
		if err := m.mutate(cmd, report, a, options); err != nil {
			return err
		}
		if m.save != "" {
			if err = report.Save(m.save); err != nil {
				err = fmt.Errorf("--save: %w", err) // the report is printed all the same
			}
		}
		if *format == "json" {
			err = errors.Join(err, printJSON(cmd, report))
		} else {
			err = errors.Join(err, report.Write(cmd.OutOrStdout(), styleOf(cmd), a.Spec.Format.Legend()))
		}
		if err == nil && !report.Passed {
			return errNo
		}
		return err
	}
	return cmd
}

type mutantFlags struct {
	count int
	save  string
	fail  bool
}

func addMutantFlags(cmd *cobra.Command) *mutantFlags {
	m := &mutantFlags{}
	cmd.Flags().IntVar(&m.count, "mutants", defaultMutants, "try `N` one-line changes to the assignment's own reference; 0 for none")
	cmd.Flags().StringVar(&m.save, "save", "", "write each case that catches a surviving mutant into `DIR`, as a suite")
	cmd.Flags().BoolVar(&m.fail, "fail-on-survivors", false, "exit with 1 if a mutant of the reference survives")
	return m
}

func (m *mutantFlags) mutate(cmd *cobra.Command, report *grader.AuditReport, a *conformance.Assignment, o conformance.Options) error {
	if m.count == 0 {
		return nil
	}
	bounds := conformance.MutationBounds{Mutants: m.count}
	if !cmd.Flags().Changed("mutants") {
		bounds.Time = defaultMutantTime
	}
	return report.MutateReference(cmd.Context(), a, o, bounds, m.fail)
}
