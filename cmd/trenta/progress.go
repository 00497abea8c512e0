package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trenta/trenta/internal/progress"
)

// usualWidth is that of most terminals.
const usualWidth = 80

// showsProgress reports whether standard error is a terminal.
func showsProgress() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

// execute runs a command, and meanwhile shows its progress if standard error is a terminal.
func execute(ctx context.Context, root *cobra.Command) error {
	if !showsProgress() {
		return root.ExecuteContext(ctx)
	}
	ctx, display, stop := progress.Show(ctx, os.Stderr, func() int {
		if inBackground(os.Stderr) {
			return 0
		}
		width, _, _ := term.GetSize(int(os.Stderr.Fd())) // a terminal need not know its size
		return cmp.Or(width, usualWidth)
	})
	defer stop()
	root.SetErr(display.Guard(os.Stderr))
	// What goes into a pipe may come out on the terminal too.
	if info, err := os.Stdout.Stat(); err != nil || !info.Mode().IsRegular() {
		root.SetOut(display.Guard(os.Stdout))
	}
	return root.ExecuteContext(ctx)
}

// announce says what some commands are doing whenever no part of their work says more.
func announce(root *cobra.Command, doing map[string]string) {
	for _, cmd := range root.Commands() {
		if run, what := cmd.RunE, doing[cmd.Name()]; what != "" {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				defer progress.Start(cmd.Context(), what, 0).End()
				return run(cmd, args)
			}
		}
	}
}
