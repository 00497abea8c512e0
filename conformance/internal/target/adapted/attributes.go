package adapted

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// FindFieldAttributes implements [target.Library]. An attribute holds a field if its value is the field's on every board.
func (t *Target) FindFieldAttributes(ctx context.Context, loadWay int, boards []*engine.Config) error {
	format := t.assignment.Spec.Format
	if len(format.Fields) == 0 {
		return nil
	}
	numbers := Eval(expr.Apply("numbers", &expr.Node{Op: expr.Variable, Name: "game"}))
	var runs []fuzz.Run
	for _, board := range boards {
		runs = append(runs, fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{format.Print(board)}}, numbers}})
	}
	transcripts, err := t.Run(ctx, script.Selection{script.Load: loadWay}, runs)
	for i, field := range format.Fields {
		var names []string
		values := map[int]bool{}
		for j, transcript := range transcripts {
			if transcript.Replies[0].Fault != nil || transcript.Fatal() != nil {
				continue
			}
			var here []string
			value := boards[j].Values[i].N
			for attribute := range strings.FieldsSeq(t.Value(transcript.Replies[1]).Text) {
				name, holds := strings.CutSuffix(attribute, "="+strconv.Itoa(value))
				if holds && (len(values) == 0 || slices.Contains(names, name)) {
					here = append(here, name)
				}
			}
			names, values[value] = here, true
		}
		if len(names) == 1 && len(values) > 1 {
			t.attributes[field.Name] = names[0]
		}
	}
	t.defined = nil // the definitions name the attributes
	return err
}
