package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// autogradeCommand is what the scripts of a site's bundle run.
func autogradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "autograde BUNDLE PATH",
		Short: "Mark a submission as a course site does, by a bundle of trenta package",
		Long: "Like grade, with the assignment and the flags that the bundle holds. A submission with nothing to grade\n" +
			"gets a result too. In a site's own format the exit status is 0 whatever the mark.",
		Example: "  trenta autograde /autograder/source /autograder/submission --format gradescope",
		Args:    arguments(2, 2),
		Hidden:  true,
	}
	format := cmd.Flags().String("format", "text", "the report's `FORMAT`, as for grade")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a, options, err := conformance.LoadAutograder(args[0])
		if err != nil {
			return err
		}
		j := &siteJob{assignment: a, options: options, path: args[1], started: func() error { return nil }, cleanup: func() {}}
		// Only this bundle has secrets to keep, and a machine of its own.
		if *format == "gradescope" && slices.Contains(options.Unconfined(), "files") {
			err = j.demote(cmd.Context())
		}
		defer j.cleanup()
		if err != nil {
			return err
		}
		r, err := j.grade(cmd.Context())
		if err != nil {
			return err
		}
		if err := r.Write(cmd.OutOrStdout(), *format, styleOf(cmd)); err != nil {
			return err
		}
		if slices.Contains(conformance.Sites(), *format) {
			return r.Write(cmd.ErrOrStderr(), "full", draw.Style{}) // for the log
		}
		if !r.Passed {
			return errNo
		}
		return nil
	}
	return cmd
}

// A siteJob is one submission on a course site.
type siteJob struct {
	assignment *conformance.Assignment
	options    conformance.Options
	path       string
	// started is called once the suites have been read, and before any of the submission runs.
	started func() error
	cleanup func()
}

func (j *siteJob) grade(ctx context.Context) (*grader.Result, error) {
	g, err := grader.New(ctx, j.assignment, j.options)
	if err != nil {
		return nil, err
	}
	defer g.Close()
	if err := j.started(); err != nil {
		return nil, fmt.Errorf("the suites cannot be kept from the submission: %w", err)
	}
	return g.GradeOrRefuse(ctx, j.path)
}

var errNoRoot = errors.New("nothing here can keep a submission from reading the hidden suites: this machine has no files guard, and trenta is not run by root on Linux; see trenta doctor")
