//go:build unix

package jdk

import "testing"

func TestAStepSucceedsThoughItsChildKeepsThePipe(t *testing.T) {
	t.Parallel()
	var tool Installed
	must(t, tool.run(t.Context(), t.TempDir(), "", []string{"sh", "-c", "sleep 2 &"}))
	if tool.run(t.Context(), t.TempDir(), "", []string{"sh", "-c", "sleep 2 & exit 1"}) == nil {
		t.Error("a step that failed gave no error")
	}
}
