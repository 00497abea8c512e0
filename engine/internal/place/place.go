// Package place reads the places that queries take as arguments.
package place

import (
	"fmt"
	"strconv"

	"github.com/trenta/trenta/engine"
)

// Parse reads a column and a row, which must lie on the board of c.
func Parse(c *engine.Config, column, row string) (x, y int, err error) {
	x, errX := strconv.Atoi(column)
	y, errY := strconv.Atoi(row)
	if errX != nil || errY != nil || !c.Inside(x, y) {
		return 0, 0, fmt.Errorf("%.20s,%.20s is not a place on the board", column, row)
	}
	return x, y, nil
}
