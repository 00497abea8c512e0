//go:build unix

package jdk

import (
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

func TestAStepSucceedsThoughItsChildKeepsThePipe(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	var tool Installed
	must(t, tool.run(t.Context(), t.TempDir(), "", []string{"sh", "-c", "sleep 2 &"}))
	if tool.run(t.Context(), t.TempDir(), "", []string{"sh", "-c", "sleep 2 & exit 1"}) == nil {
		t.Error("a step that failed gave no error")
	}
}
