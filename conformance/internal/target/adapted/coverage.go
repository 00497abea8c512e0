package adapted

import (
	"maps"

	"github.com/trenta/trenta/conformance/internal/script"
)

// Follow makes a second adapter of one submission answer by the selected ways just as the first would.
func (t *Target) Follow(first *Target, ways script.Selection) error {
	t.trackers = maps.Clone(first.trackers)
	return t.define(ways)
}
