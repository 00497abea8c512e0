package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// plainGames is the default of --games where each step takes a process.
const plainGames = 200

// logEvery is the time between the counts of games that go to a log.
const logEvery = 5 * time.Second

type fuzzFlags struct {
	*runFlags
	games  int
	time   time.Duration
	format string
	save   string
	all    bool
}

func fuzzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fuzz ASSIGNMENT PATH",
		Short: "Look for the smallest case on which a submission is wrong",
		Long: `Look harder for a bug than grade does: try every method on more cases, play many random games,
and load malformed input. The first failure is shrunk to a small case.
The exit status is 0 if nothing goes wrong, and 1 if something does.

With --format json, the fields are:
  games, moves, seed  how much was played, and from which seed
  choices             the interpretation of the rules that the submission takes
  reached             for each rule, the number of games that tested it
  methods             for each method, its number of cases, whether some were generated,
                      and a reason if there were none
  counterexamples     the findings, each with method, rule, config, steps, inputs, expected,
                      actual, flaky, and a failure as in grade's JSON
  counterexample      the first of those, or null
  command, saved      the command that repeats the search; the file that --save wrote`,
		Example: "  trenta fuzz invaders my-project\n" +
			"  trenta fuzz pacman . --stdio \"python3 main.py\" --time 30s --save suites",
		Args: arguments(2, 2),
	}
	f := fuzzFlags{runFlags: addProgramFlags(cmd)}
	cmd.Flags().IntVar(&f.games, "games", 10000, "play at most `N` games; the default is 200 for a plain program, and no bound with --time")
	cmd.Flags().DurationVar(&f.time, "time", 0, "play for at most this `DURATION`, such as 30s")
	cmd.Flags().StringVar(&f.format, "format", "text", "the report's `FORMAT`: text or json")
	cmd.Flags().StringVar(&f.save, "save", "", "write each counterexample into `DIR`, as a suite that an assignment can include")
	cmd.Flags().BoolVar(&f.all, "all", false, "go on past the first finding, and show one small case for each broken rule")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0], args[1]) }
	return cmd
}

func (f *fuzzFlags) run(cmd *cobra.Command, assignment, path string) error {
	switch {
	case f.format != "text" && f.format != "json":
		return fmt.Errorf("unknown --format %q; it is text or json", f.format)
	case f.games < 1 || f.time < 0:
		return errors.New("--games and --time must be above 0")
	case f.time > 0 && !cmd.Flags().Changed("games"):
		f.games = 0
	}
	a, options, err := f.open(cmd, assignment)
	if err != nil {
		return err
	}
	if a.IsPlain() && f.time == 0 && !cmd.Flags().Changed("games") {
		f.games = plainGames
	}
	found, err := f.search(cmd, a, options, path)
	if err != nil {
		return err
	}
	for _, warning := range found.Warnings {
		warn(cmd, "%s", draw.Safe(warning))
	}
	again := append(f.words("fuzz", assignment, path, options.Seed), "--games", strconv.Itoa(max(found.Games, 1)))
	if f.all {
		again = append(again, "--all")
	}
	report := grader.SearchReport{Search: found, Legend: a.Spec.Format.Legend(), Command: shellLine(again)}
	if f.save != "" && found.Counterexample != nil {
		if err = report.Save(f.save); err != nil {
			err = fmt.Errorf("--save: %w", err) // the finding is printed all the same
		}
	}
	if f.format == "json" {
		err = errors.Join(err, printJSON(cmd, report))
	} else {
		err = errors.Join(err, report.Write(cmd.OutOrStdout(), styleOf(cmd)))
	}
	if err == nil && found.Counterexample != nil {
		return errNo
	}
	return err
}

func (f *fuzzFlags) search(cmd *cobra.Command, a *conformance.Assignment, o conformance.Options, path string) (*conformance.Search, error) {
	examiner, err := conformance.NewExaminer(cmd.Context(), a, o)
	if err != nil {
		return nil, err
	}
	defer examiner.Close()
	warnUnconfined(cmd, o)
	submission, err := grader.Open(cmd.Context(), path)
	if err != nil {
		return nil, err
	}
	defer submission.Close()
	var began time.Time
	logs, logged := !showsProgress(), time.Now()
	search := examiner.Search
	if f.all {
		search = examiner.SearchAll
	}
	return search(cmd.Context(), submission.Dir, f.games, func(games int) bool {
		if began.IsZero() {
			began = time.Now()
		}
		if logs && time.Since(logged) > logEvery {
			logged = time.Now()
			fmt.Fprintf(cmd.ErrOrStderr(), "%d games\n", games)
		}
		return f.time == 0 || time.Since(began) < f.time
	})
}
