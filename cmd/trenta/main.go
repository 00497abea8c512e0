// Trenta grades programming assignments in which a game moves from one
// configuration string to the next. Run "trenta help" for its commands.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader/draw"
)

// The exit statuses.
const (
	exitYes     = 0 // passed, equal or legal
	exitNo      = 1 // below the pass mark, different or illegal
	exitTrouble = 2 // trenta could not do the job
)

// errNo ends a command with exitNo, once it has printed its answer.
var errNo = errors.New("the answer is no")

func main() { os.Exit(run()) }

func run() int {
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	// A closed pipe must end a command through its clean-up too, so SIGPIPE is caught with the rest.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := execute(ctx, rootCommand())
	switch {
	case err == nil:
		return exitYes
	case errors.Is(err, errNo):
		return exitNo
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "trenta: interrupted")
	case !errors.Is(err, syscall.EPIPE):
		// A message may quote a submission or its file names.
		for line := range strings.SplitSeq("trenta: "+err.Error(), "\n") {
			fmt.Fprintln(os.Stderr, draw.Safe(strings.ReplaceAll(line, "\t", "    ")))
		}
	}
	return exitTrouble
}

// arguments checks the number of a command's arguments, and shows its usage if that is wrong.
func arguments(minCount, maxCount int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < minCount || len(args) > maxCount {
			return fmt.Errorf("usage: %s\nfor example:\n%s", cmd.UseLine(), cmd.Example)
		}
		return nil
	}
}

// printJSON prints a command's result for --format json.
func printJSON(cmd *cobra.Command, result any) error {
	out := json.NewEncoder(cmd.OutOrStdout())
	out.SetIndent("", "  ")
	return out.Encode(result)
}

// warn prints a warning on standard error.
func warn(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), "warning: "+format+"\n", args...)
}
