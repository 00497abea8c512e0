package adapted

import (
	"maps"

	"github.com/trenta/trenta/conformance/internal/script"
)

// Follow makes a second adapter of one submission answer by the selected ways just as the first would.
func (t *Target) Follow(first *Target, ways script.Selection) error {
	t.attributes = maps.Clone(first.attributes)
	return t.define(ways)
}
