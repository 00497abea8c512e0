package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// A diagnosis is the output of doctor.
type diagnosis struct {
	Trenta string `json:"trenta"`
	System string `json:"system"`
	// Ready says that Java can be graded.
	Ready bool `json:"ready"`
	*conformance.Machine
}

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check that this machine is ready to grade",
		Long: `Find the JDK, the cache and other languages' tools, list the guards that confine submissions,
and grade a correct solution in each language that is installed.
The exit status is 0 if Java can be graded here, and 1 if not.

With --format json, the fields are trenta (its version), system, ready (for Java), jdk, cache,
trial, and the lists guards and tools. Each finding has a name, ok and a detail. A tool that is
installed but could not grade is also broken.`,
		Example: "  trenta doctor\n  trenta doctor --format json",
		Args:    arguments(0, 0),
	}
	format := cmd.Flags().String("format", "text", "the report's `FORMAT`: text or json")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{"text", "json"}, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown --format %q; the formats are text, json", *format)
		}
		m, err := conformance.Survey(cmd.Context())
		if err != nil {
			return err
		}
		d := diagnosis{grader.Version(), runtime.GOOS + "/" + runtime.GOARCH, m.Trial.OK, m}
		if *format == "json" {
			err = printJSON(cmd, d)
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), d.text(styleOf(cmd)))
		}
		if err != nil || d.Ready {
			return err
		}
		return errNo
	}
	return cmd
}

func (d diagnosis) text(style draw.Style) string {
	var b strings.Builder
	fmt.Fprintf(&b, "trenta %s on %s\n", d.Trenta, d.System)
	part := func(title string, facilities ...conformance.Facility) {
		fmt.Fprintf(&b, "\n%s\n", style.Paint(title, draw.Bold))
		for _, f := range facilities {
			state := style.Paint("yes", draw.Green)
			if !f.OK {
				state = style.Paint("no ", draw.Red)
			}
			fmt.Fprintf(&b, "  %s  %-11s  %s\n", state, f.Name, draw.Safe(strings.Join(strings.Fields(f.Detail), " ")))
		}
	}
	part("Java", d.JDK, d.Cache, d.Trial)
	part("Guards", d.Guards...)
	part("Other languages", d.Tools...)
	var broken []string
	for _, tool := range d.Tools {
		if tool.Broken {
			broken = append(broken, tool.Name)
		}
	}
	switch missing := (conformance.Options{}).Unconfined(); {
	case !d.Ready:
		b.WriteString("\nJava cannot be graded here until the problems above are fixed.\n")
	case len(broken) > 0:
		fmt.Fprintf(&b, "\nJava can be graded here. Grade nothing that needs %s until the problems above are fixed.\n", strings.Join(broken, " or "))
	case len(missing) > 0:
		fmt.Fprintf(&b, "\nReady to grade your own work. The sandbox has no guard for %s, so grade other people's in a virtual machine.\n", strings.Join(missing, ", "))
	default:
		b.WriteString("\nReady to grade.\n")
	}
	return b.String()
}
