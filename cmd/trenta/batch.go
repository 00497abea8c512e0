package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
)

func batchCommand() *cobra.Command {
	var (
		batch grader.Batch
		jobs  int
	)
	cmd := &cobra.Command{
		Use:   "batch ASSIGNMENT PATH --out DIR",
		Short: "Mark a class",
		Long: `Mark a class, and write grades.csv, index.html and a page for each student. PATH is a
download from Moodle, Canvas or Blackboard, or a folder with one entry for each student.
Everyone gets the same secret seed. If you run it again, it grades only what has changed,
and says whose mark changed. Another assignment or seed needs another --out.`,
		Example: `  trenta batch pacman submissions.zip --out marks
  trenta batch pacman submissions.zip --out shard-2 --shard 2/8 --seed 73914`,
		Args: arguments(2, 2),
	}
	flags := addRunFlags(cmd)
	addWeightFlag(cmd, &flags.weights)
	seed := cmd.Flags().Lookup("seed")
	seed.Usage, seed.DefValue = "the seed `N` for everyone, instead of a secret one", "0"
	cmd.Flags().StringVar(&batch.Out, "out", "", "write to this `folder`")
	cmd.Flags().IntVarP(&jobs, "jobs", "j", runtime.GOMAXPROCS(0), "grade this `number` of submissions at once")
	cmd.Flags().TextVar(&batch.Shard, "shard", grader.Shard{}, "grade only part `I/N` of the class; needs --seed")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		batch.Class = args[1]
		if batch.Out == "" {
			return errors.New("give --out a folder for the marks, such as --out marks")
		}
		if jobs < 1 {
			return fmt.Errorf("--jobs is at least 1, not %d", jobs)
		}
		_, options, err := flags.open(cmd, args[0])
		if err != nil {
			return err
		}
		// The class keeps what the flags set apart from what the assignment says, so that it outlasts this run.
		assignment, err := conformance.Load(args[0])
		if err != nil {
			return err
		}
		batch.Scoring = flags.scoring
		if cmd.Flags().Changed("pass") {
			batch.Pass = &flags.pass
		}
		if batch.Weights, err = parseWeights(flags.weights); err != nil {
			return err
		}
		options.Jobs = jobs
		if cmd.Flags().Changed("seed") {
			batch.Seed = &options.Seed
		}
		warnUnconfined(cmd, options)
		batch.Command = func(path string, seed int64) string { return flags.command(args[0], path, seed) }
		if !showsProgress() { // a log gets a line for each tenth of the class
			batch.Progress = func(done, total int) {
				if done > 0 && done*10/total > (done-1)*10/total {
					fmt.Fprintf(cmd.ErrOrStderr(), "marked %d/%d\n", done, total)
				}
			}
		}
		outcome, err := batch.Run(cmd.Context(), assignment, options)
		return printOutcome(cmd, outcome, false, err)
	}
	return cmd
}
