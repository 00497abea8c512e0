// Package options holds the settings that come from the command line, and not from an assignment.
package options

import (
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

// Options say how submissions are run.
type Options struct {
	Seed int64
	// Stdio or Exec is the command of a submission that speaks the protocol, and
	// Build the one that builds it. With neither, the assignment says what submissions are.
	Stdio, Exec, Build string
	ClassPath          []string
	// Encoding is that of Java sources which are not UTF-8, in place of the assignment's.
	Encoding string `json:",omitempty"`
	// Sandbox is "auto", which is the default, "require" or "off".
	Sandbox string
	// Strict pins every choice and open point that the assignment does not.
	Strict bool
	// Only, unless empty, lists the methods to examine.
	Only []string
	// Jobs is the number of submissions examined at once; Many says that there will be many in all.
	Jobs int
	Many bool
	// Hide lists folders that a submission must not read.
	Hide []string
}

// Validate refuses an unknown value.
func Validate(o Options) error {
	if !slices.Contains([]string{"", "auto", "require", "off"}, o.Sandbox) {
		return fmt.Errorf("unknown --sandbox %q; it is auto, require or off", o.Sandbox)
	}
	return nil
}

// Unconfined names the guards that are not in force under these options.
func (o Options) Unconfined() (names []string) {
	for _, g := range sandbox.Guards() {
		limit := g.Name == "memory" || g.Name == "processes" || g.Name == "file-size"
		if !g.Active || o.Sandbox == string(sandbox.Off) && !limit {
			names = append(names, g.Name)
		}
	}
	return names
}
