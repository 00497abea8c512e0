package engine_test

import (
	"testing"

	"github.com/trenta/trenta/engine"
)

func TestDecodeTextOfAFileThatTwoEditorsSaved(t *testing.T) {
	if got := engine.DecodeText([]byte("\uFEFF\uFEFFè\x93\r\n")); got != "è“\n" {
		t.Errorf("got %q", got)
	}
}
