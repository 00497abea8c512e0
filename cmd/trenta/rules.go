package main

import (
	"io"

	"github.com/spf13/cobra"
)

func rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rules ASSIGNMENT",
		Short:             "Print an assignment's handout",
		Example:           "  trenta rules pacman\n  trenta rules ./my-assignment > handout.md",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeAssignment,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := openGame(args[0])
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), g.assignment.Handout())
			}
			return err
		},
	}
}
