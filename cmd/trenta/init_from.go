package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
	"github.com/trenta/trenta/grader/draw"
)

// initFrom writes an assignment for a reference, audits it unless it has lines to fill in, and says what to do next.
func initFrom(cmd *cobra.Command, dir, reference string) error {
	if manifest := filepath.Join(dir, "assignment.toml"); exists(manifest) {
		return errExists(manifest)
	}
	draft, err := conformance.NewDraft(cmd.Context(), reference)
	if err != nil {
		return err
	}
	// The folder may have the handout and the reference already.
	maps.DeleteFunc(draft.Files, func(name, text string) bool {
		there, err := os.ReadFile(filepath.Join(dir, name))
		return err == nil && (name == "handout.md" || string(there) == text)
	})
	name, out := asAssignment(dir), cmd.OutOrStdout()
	made := &beginning{files: draft.Files,
		advice: "Next, read each suite, since it must draw only what your handout allows, and complete handout.md. Then:",
		next:   [][]string{{"audit", name, "--mutants", "200"}, {"package", name, "--out", dir + "-for-students"}}}
	if err := made.write(dir); err != nil {
		return err
	}
	fmt.Fprint(out, made.list(dir))
	for _, note := range draft.Notes {
		fmt.Fprintln(out, draw.Safe(strings.Join(strings.Fields(note), " ")))
	}
	if len(draft.Notes) > 0 {
		fmt.Fprintln(out)
	}
	if len(draft.Blanks) > 0 {
		fmt.Fprintln(out, "Nothing tells the shape of some arguments, so the audit must wait. Replace TODO in:")
		for _, place := range draft.Blanks {
			fmt.Fprintln(out, "  "+filepath.Join(dir, place))
		}
		fmt.Fprint(out, "\n"+made.advise())
		return nil
	}
	passed, err := auditDraft(cmd, name)
	if err != nil {
		return err
	}
	fmt.Fprint(out, "\n"+made.advise())
	if !passed {
		return errNo
	}
	return nil
}

// auditDraft prints what trenta audit would with no flags.
func auditDraft(cmd *cobra.Command, name string) (passed bool, err error) {
	a, err := conformance.Load(name)
	if err != nil {
		return false, err
	}
	options := conformance.Options{Seed: 1}
	report, err := grader.Audit(cmd.Context(), a, options)
	if err == nil {
		err = report.MutateReference(cmd.Context(), a, options, conformance.MutationBounds{Mutants: defaultMutants, Time: defaultMutantTime}, false)
	}
	if err != nil {
		return false, err
	}
	return report.Passed, report.Write(cmd.OutOrStdout(), styleOf(cmd), a.Spec.Format.Legend())
}
