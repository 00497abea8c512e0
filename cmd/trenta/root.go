package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/grader"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "trenta",
		Short:         "Grade programming assignments from 0 to 30, with a failing case for every lost mark",
		Example:       "  trenta grade invaders my-project.zip\n  trenta batch pacman submissions.zip --out marks",
		Version:       grader.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.SetVersionTemplate("trenta {{.Version}}\n")
	addColourFlag(root)

	root.AddCommand(gradeCommand())
	root.AddCommand(fuzzCommand())
	root.AddCommand(batchCommand())
	root.AddCommand(deskCommand())
	root.AddCommand(reportCommand())
	root.AddCommand(doctorCommand())
	group(root, "Marking")

	root.AddCommand(stepCommand())
	root.AddCommand(showCommand())
	root.AddCommand(checkCommand())
	root.AddCommand(diffCommand())
	root.AddCommand(genCommand())
	group(root, "Configurations")

	root.AddCommand(initCommand())
	root.AddCommand(rulesCommand())
	root.AddCommand(recordCommand())
	root.AddCommand(packageCommand())
	root.AddCommand(autogradeCommand())
	root.AddCommand(auditCommand())
	root.AddCommand(serveCommand())
	group(root, "Assignments")

	root.AddCommand(playCommand())
	root.AddCommand(arenaCommand())
	group(root, "Games")

	gatherTemporaryFiles(root, "grade", "fuzz", "batch", "init", "record", "package", "audit", "arena")
	announce(root, map[string]string{
		"fuzz": "searching", "batch": "marking", "report": "marking again", "doctor": "checking this machine",
		"init": "preparing the folder", "record": "asking the reference", "package": "packaging", "autograde": "grading",
		"audit": "auditing", "arena": "playing matches",
	})
	addCompletion(root)
	return root
}

// gatherTemporaryFiles keeps the commands that build and run programs from leaving anything behind when they are killed.
func gatherTemporaryFiles(root *cobra.Command, names ...string) {
	for _, cmd := range root.Commands() {
		if run := cmd.RunE; slices.Contains(names, cmd.Name()) {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				defer grader.GatherTemporaryFiles()()
				return run(cmd, args)
			}
		}
	}
}

// group puts the commands that were added since the last group under a heading of the help.
func group(root *cobra.Command, heading string) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading + ":"})
	for _, cmd := range root.Commands() {
		if cmd.GroupID == "" {
			cmd.GroupID = heading
		}
	}
}

// addCompletion adds cobra's own command now, so as to give it an example.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	if cmd, _, err := root.Find([]string{"completion"}); err == nil {
		cmd.Short = "Print the script that makes your shell complete trenta's commands"
		cmd.Example = "  source <(trenta completion bash)\n  trenta completion powershell | Out-String | Invoke-Expression"
	}
}
