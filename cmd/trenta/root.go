package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "trenta",
		Short:         "Grade game assignments from 0 to 30, with a board for every lost mark",
		Example:       "  trenta grade invaders my-project.zip\n  trenta batch pacman submissions.zip --out marks",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	addColourFlag(root)
	// Marking.
	root.AddCommand(gradeCommand())
	root.AddCommand(fuzzCommand())
	root.AddCommand(batchCommand())
	root.AddCommand(reportCommand())
	root.AddCommand(doctorCommand())

	// Configurations.
	root.AddCommand(stepCommand())
	root.AddCommand(showCommand())
	root.AddCommand(checkCommand())
	root.AddCommand(diffCommand())
	root.AddCommand(genCommand())

	// Assignments.
	root.AddCommand(rulesCommand())
	root.AddCommand(auditCommand())
	root.AddCommand(serveCommand())

	// Games.
	root.AddCommand(playCommand())

	return root
}
