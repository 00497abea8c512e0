package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

func addWeightFlag(cmd *cobra.Command, values *[]string) {
	cmd.Flags().StringArrayVar(values, "weight", nil, "a method's weight, as `METHOD=N`; may be repeated")
}

// firstWeight takes a comma to end a weight only after its number, since a constructor's name has commas too.
var firstWeight = regexp.MustCompile(`^([^=]+)=\s*(-?\d{1,9})\s*(?:,|$)`)

// parseWeights reads the values of --weight, each of which may be a list.
func parseWeights(values []string) (map[string]int, error) {
	weights := map[string]int{}
	for _, rest := range values {
		for first := true; first || rest != ""; first = false {
			parts := firstWeight.FindStringSubmatch(rest)
			if parts == nil {
				return nil, fmt.Errorf("--weight takes a method and a whole number, such as Maze.move=20, not %q", rest)
			}
			weights[strings.TrimSpace(parts[1])], _ = strconv.Atoi(parts[2]) // nine digits fit
			rest = rest[len(parts[0]):]
		}
	}
	return weights, nil
}
