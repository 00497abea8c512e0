package main

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
)

func reportCommand() *cobra.Command {
	var (
		report     grader.Report
		assignment string
		pass       int
		weights    []string
	)
	cmd := &cobra.Command{
		Use:   "report DIR... --out DIR",
		Short: "Adjust a class's marks, merge shards, or fill in a course site's gradebook",
		Long: `Recompute the marks, tables and pages from the output folders of trenta batch, without
running any submission. --out may be one of those folders. With --moodle or --canvas,
also fill in the site's gradebook, and write a ZIP of the students' pages to upload.`,
		Example: `  trenta report marks --out marks --moodle worksheet.csv
  trenta report marks --out marks --adjust appeals.csv
  trenta report marks --out marks --manual filled.csv
  trenta report marks --out trial --weight Maze.move=20 --pass 18
  trenta report marks --out marks --waive Maze.move/ghost-turns --reason "The handout is unclear" --dry-run
  trenta report shard-1 shard-2 --out marks`,
		Args: arguments(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			report.Folders = args
			if report.Out == "" {
				return errors.New("give --out a folder to write to; it may be the one that is read")
			}
			if cmd.Flags().Changed("pass") {
				report.Pass = &pass
			}
			if report.Weights, err = parseWeights(weights); err != nil {
				return err
			}
			if assignment != "" {
				a, err := conformance.Load(assignment)
				if err != nil {
					return err
				}
				report.Scheme, report.Assignment = &a.Scheme, a.Name
			}
			outcome, err := report.Run(cmd.Context())
			return printOutcome(cmd, outcome, report.DryRun, err)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&report.Out, "out", "", "write to this `folder`")
	flags.StringVar(&assignment, "assignment", "", "take the weights, requirements, criteria, pass mark and scoring of this `assignment`")
	flags.IntVar(&pass, "pass", 0, "the pass `mark`")
	flags.StringVar(&report.Scoring, "scoring", "", "the `formula` for the total: partial or count")
	addWeightFlag(cmd, &weights)
	flags.StringVar(&report.Adjust, "adjust", "", "apply this CSV `file`: submission, method or total, a mark or a change such as -4, reason")
	flags.StringVar(&report.Manual, "manual", "", "take marks given by hand from this filled copy of manual.csv, a CSV `file`")
	flags.StringVar(&report.Roster, "roster", "", "give groups' marks to their students by this CSV `file`: submission, student")
	flags.StringVar(&report.Moodle, "moodle", "", "fill in a copy of this Moodle grading worksheet, a CSV `file`")
	flags.StringVar(&report.Canvas, "canvas", "", "fill in a copy of this Canvas gradebook, a CSV `file`")
	flags.StringVar(&report.Column, "column", "", "the `name` of the column to fill in, if trenta cannot tell")
	flags.StringArrayVar(&report.Waive, "waive", nil, "free the class from this check, as `METHOD/CHECK`; may be repeated")
	flags.StringArrayVar(&report.Unwaive, "unwaive", nil, "take back the waiver of `METHOD/CHECK`; may be repeated")
	flags.StringVar(&report.Reason, "reason", "", "the `text` that tells students why a check is waived")
	flags.BoolVar(&report.DryRun, "dry-run", false, "only say whose marks would change")
	return cmd
}
