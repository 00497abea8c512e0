package main

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/internal/progress"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "gen GAME",
		Short:             "Print legal random configurations",
		Long:              "Print random legal configurations. The same seed gives the same ones.",
		Example:           "  trenta gen invaders --count 5 --seed 7\n  trenta gen pacman --rows 7 --cols 10 | trenta show pacman -",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeAssignment,
	}
	count := cmd.Flags().Int("count", 1, "print `N` configurations")
	seed := cmd.Flags().Int64("seed", 1, "the seed `N`")
	rows := cmd.Flags().Int("rows", 0, "give each `N` rows, or as near as the game allows")
	cols := cmd.Flags().Int("cols", 0, "give each `N` columns, or as near as the game allows")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *count < 0 {
			return fmt.Errorf("--count is %d, and must be 0 or more", *count)
		}
		if side := (engine.Range{Max: engine.MaxSide}); !side.Has(*rows) || !side.Has(*cols) {
			return fmt.Errorf("--rows and --cols go from 1 to %d", engine.MaxSide)
		}
		g, err := openGame(args[0])
		if err != nil {
			return err
		}
		generator, err := g.assignment.Boards(cmd.Context(), *seed)
		if err != nil {
			return err
		}
		defer generator.Close()
		if *rows > 0 {
			generator.Size.Rows = engine.Range{Min: *rows, Max: *rows}
		}
		if *cols > 0 {
			generator.Size.Cols = engine.Range{Min: *cols, Max: *cols}
		}
		task := progress.Start(cmd.Context(), "generating", *count)
		defer task.End()
		out := bufio.NewWriter(cmd.OutOrStdout())
		for i := 0; i < *count && cmd.Context().Err() == nil; i++ {
			c, err := generator.Next()
			if err != nil {
				return err
			}
			if _, err := out.Write(appendEntry(nil, g.spec.Format, c, i == 0)); err != nil {
				return err
			}
			task.Add(1)
		}
		if err := out.Flush(); err != nil {
			return err
		}
		return cmd.Context().Err()
	}
	return cmd
}
