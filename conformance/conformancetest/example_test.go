package conformancetest_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/trenta/trenta/conformance/conformancetest"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Run it with go test -v -run TestGame, or one method with -run TestGame/move.
func TestGame(t *testing.T) {
	conformancetest.Run(t, "invaders", conformancetest.Program(Parse, (*Game).Move))
}

// A program answers the protocol's requests. In a test, pass it to Run.
func ExampleProgram() {
	program := conformancetest.Program(Parse, (*Game).Move)
	requests := []engine.Request{{Name: "load", Args: []string{"1|3|1G2 $"}}, {Name: "move"}, {Name: "show"}}
	transcripts, _ := program.Run(context.Background(), []fuzz.Run{{Requests: requests}})
	fmt.Println(transcripts[0].Replies[2].Text)
	// Output: 1|3|1 1G1 $
}
