package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

func gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade ASSIGNMENT PATH",
		Short: "Mark one submission, a folder or an archive",
		Long: "Mark each method of a submission from 0 to 30, and show a failing case for each lost mark.\n" +
			"ASSIGNMENT is a folder or a built-in name, and PATH is a folder, an archive or a file.\n" +
			"Only a program that answers requests on standard input needs --stdio or --exec.\n" +
			"If an assignment comes without its solution, its cases are fixed, and --seed does not change them.\n" +
			"The exit status is 0 for a pass, 1 for a fail, and 2 for an error.",
		Example: "  trenta grade invaders my-project.zip\n" +
			"  trenta grade pacman src --only Maze.move --watch\n" +
			"  trenta grade hunt . --stdio \"python3 main.py\"\n" +
			"  trenta grade chase . --build \"cc -o chase main.c\" --exec ./chase",
		Args: arguments(2, 2),
	}
	flags := addRunFlags(cmd)
	addWeightFlag(cmd, &flags.weights)
	format := cmd.Flags().String("format", "text", "the report's `FORMAT`: "+strings.Join(grader.Formats(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(grader.Formats(), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	watching := cmd.Flags().Bool("watch", false, "grade again on each save and show what changed, until Ctrl-C")
	debugFolder := cmd.Flags().String("debug-file", "", "write a Java or Python program that repeats the failure into your project's `FOLDER`")
	cmd.MarkFlagsMutuallyExclusive("watch", "debug-file")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !slices.Contains(grader.Formats(), *format) {
			return fmt.Errorf("unknown --format %q; the formats are %s", *format, strings.Join(grader.Formats(), ", "))
		}
		a, options, err := flags.open(cmd, args[0])
		if err != nil {
			return err
		}
		g, err := grader.New(cmd.Context(), a, options)
		if err != nil {
			return err
		}
		defer g.Close()
		warnUnconfined(cmd, options)
		command := flags.command(args[0], args[1], options.Seed)
		if *watching {
			return watch(cmd, g, args[1], *format, command)
		}
		r, err := g.Grade(cmd.Context(), args[1])
		if err != nil {
			return err
		}
		r.Command = command
		if err := r.Write(cmd.OutOrStdout(), *format, styleOf(cmd)); err != nil {
			return err
		}
		if err := writeDebugFile(cmd, r, *debugFolder); err != nil || r.Passed {
			return err
		}
		return errNo
	}
	return cmd
}

func writeDebugFile(cmd *cobra.Command, r *grader.Result, folder string) error {
	if folder == "" {
		return nil
	}
	path, err := r.WriteDebugFile(folder)
	switch {
	case err != nil:
		return fmt.Errorf("--debug-file: %w", err)
	case path == "":
		warn(cmd, "--debug-file wrote nothing: it needs Java classes or Python modules that compile and fail a check")
	default:
		fmt.Fprintf(cmd.ErrOrStderr(), "\nWrote %s. Run or debug it with your own code, to repeat the failure.\n", draw.Safe(path))
	}
	return nil
}
