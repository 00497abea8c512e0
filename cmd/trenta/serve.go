package main

import (
	"github.com/spf13/cobra"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve GAME",
		Short: "Answer the protocol's requests as the reference does",
		Long: "Read requests on standard input, one a line with tab-separated fields, and answer\n" +
			"each as the reference does. Use it to see what your own program should reply.",
		Example: "  trenta serve invaders < requests.txt\n" +
			"  trenta grade pacman . --stdio \"trenta serve pacman\" --sandbox off",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeAssignment,
	}
	choices := cmd.Flags().StringArray("choice", nil, "read a choice of the rules as `NAME=VALUE`; may be repeated")
	seed := cmd.Flags().Int64("seed", 1, "the seed `N` of a game that has chance")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := openGame(args[0])
		if err != nil {
			return err
		}
		reading, err := readingWith(g, *choices)
		if err != nil {
			return err
		}
		session, err := g.assignment.Open(cmd.Context(), reading, *seed)
		if err != nil {
			return err
		}
		defer session.Close()
		// Reading cannot be interrupted, so it is left behind on Ctrl-C.
		served := make(chan error, 1)
		go func() { served <- session.Serve(cmd.InOrStdin(), cmd.OutOrStdout()) }()
		select {
		case err := <-served:
			return err
		case <-cmd.Context().Done():
			return cmd.Context().Err()
		}
	}
	return cmd
}
