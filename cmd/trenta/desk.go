package main

import (
	"fmt"
	"io"
	"math"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

func deskCommand() *cobra.Command {
	var (
		desk      grader.Desk
		noBrowser bool
	)
	cmd := &cobra.Command{
		Use:   "desk DIR",
		Short: "Mark by hand in a browser, and fill in the course site's worksheet",
		Long: `Serve the output folder of trenta batch to a browser on this machine, until Ctrl-C. Beside each
submission's code, give marks, comments, appeals and penalties. The first line that is printed is the
address. It holds a secret, and whoever has it can change marks.`,
		Example: `  trenta desk marks
  trenta desk marks --port 8030 --no-browser`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if desk.Port < 0 || desk.Port > math.MaxUint16 {
				return fmt.Errorf("--port is from 0 to %d, not %d", math.MaxUint16, desk.Port)
			}
			desk.Folder = args[0]
			desk.Warn = func(note string) { warn(cmd, "%s", draw.Safe(note)) }
			desk.Ready = func(address string) {
				fmt.Fprintln(cmd.OutOrStdout(), address)
				fmt.Fprintln(cmd.ErrOrStderr(), "The desk is open at that address. Each entry is saved as you make it; Ctrl-C closes the desk.")
				if !noBrowser {
					go openBrowser(cmd, address)
				}
			}
			return desk.Serve(cmd.Context())
		},
	}
	cmd.Flags().IntVar(&desk.Port, "port", 0, "listen on this `port`, instead of any that is free")
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address")
	return cmd
}

// openBrowser may not return until the browser is closed.
func openBrowser(cmd *cobra.Command, address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(address); err != nil {
		warn(cmd, "no browser could be started; open the address in one yourself")
	}
}
