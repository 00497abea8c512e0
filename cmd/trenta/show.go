package main

import (
	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader/draw"
)

func showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show GAME FILE",
		Short: "Draw a configuration",
		Long: "Draw a configuration. A terminal shows as many columns as it has room for;\n" +
			"a file or a pipe gets them all.\n\n" + fileHelp,
		Example: "  trenta show pacman maze.txt\n  trenta step invaders field.txt --steps 5 | trenta show invaders -",
		Args:    arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := openGame(args[0])
			if err != nil {
				return err
			}
			c, err := currentConfig(cmd, g, args[1])
			if err != nil {
				return err
			}
			style := styleOf(cmd)
			style.Rows = c.Rows
			if _, known := knownWidth(); !known {
				style.Width = max(style.Width, c.Cols+len("1000 ││"))
			}
			f := g.spec.Format
			return printLines(cmd, draw.Boards(style, f.Legend(), draw.Panel{Picture: f.Picture(c)})...)
		},
	}
}
