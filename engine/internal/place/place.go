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

// Put changes one cell of c, unless that would make it illegal.
func Put(f *engine.Format, c *engine.Config, x, y int, symbol string) error {
	if len(symbol) != 1 {
		return fmt.Errorf("%.20q is not one symbol", symbol)
	}
	old := c.At(x, y)
	c.Put(x, y, symbol[0])
	err := f.Legal(c)
	if err != nil {
		c.Put(x, y, old)
	}
	return err
}
