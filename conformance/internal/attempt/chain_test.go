package attempt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// gameOf returns a game of comma-separated requests, such as "load a,move".
func gameOf(requests string) plan.Case {
	var frames []fuzz.Frame
	for request := range strings.SplitSeq(requests, ",") {
		words := strings.Fields(request)
		frames = append(frames, fuzz.Frame{Request: engine.Request{Name: words[0], Args: words[1:]}})
	}
	return &plan.Game{Trial: fuzz.NewTrial(frames)}
}

func TestAChainJoinsTheCasesThatLoadOnce(t *testing.T) {
	cases := []plan.Case{gameOf("load a,move"), gameOf("load b"), gameOf("load c,load d"), gameOf("load e"), gameOf("load f,move")}
	chain, err := newChain(invaders(t, nil, nil).BindPlanned("BattleField.move", cases), script.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	var runs [][]string
	for _, run := range chain.runs {
		var names []string
		for _, r := range run.Requests {
			names = append(names, r.Name+r.Input())
		}
		runs = append(runs, names)
	}
	if got := fmt.Sprint(runs); got != "[[loada move loadOverb] [loadc loadd] [loade loadOverf move]]" {
		t.Errorf("the runs are %s", got)
	}

	hang := fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Timeout}}
	var texts []string
	for _, each := range chain.split([]fuzz.Transcript{
		{Replies: []fuzz.Reply{{Text: "a"}, {}, {Text: "b"}}},
		{Replies: []fuzz.Reply{{Text: "c"}, {}}},
		{Replies: []fuzz.Reply{{Text: "e"}, {Text: "f"}, hang}},
	}) {
		texts = append(texts, fmt.Sprint(each.Replies[0].Text, len(each.Replies)))
	}
	if got := fmt.Sprint(texts); got != "[a2 b1 c2 e1]" {
		t.Errorf("the cases' transcripts are %s", got)
	}
}
