// Package ruling builds outcomes, answers and breaches.
package ruling

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/trenta/trenta/engine"
)

// Touch returns the outcome that touched these rules.
func Touch(rules ...int) (o engine.Outcome) {
	for _, rule := range rules {
		o.Rules.Add(rule)
	}
	return o
}

// Say returns an answer in words that touched these rules.
func Say(text string, rules ...int) (engine.Answer, error) {
	return engine.Answer{Text: text, Outcome: Touch(rules...)}, nil
}

// Refuse returns the error that a rule demands.
func Refuse(rule int, err error) (engine.Answer, error) {
	return engine.Answer{Outcome: Touch(rule)}, err
}

// Breach returns a breach of the rule.
func Breach(rule int, format string, args ...any) *engine.Breach {
	return &engine.Breach{Rule: rule, Message: fmt.Sprintf(format, args...)}
}

// Last returns the most specific of the rules, or the first rule if there are none.
func Last(rules engine.Set) int { return max(0, bits.Len64(uint64(rules))-1) }

// Shaped charges the rule unless got has every part of the format, so that it is safe to index.
func Shaped(f *engine.Format, got *engine.Config, rule int) *engine.Breach {
	if got == nil || len(got.Values) != len(f.Fields) || len(f.Symbols) > 0 && len(got.Cells) != got.Rows*got.Cols {
		return Breach(rule, "the result is not a configuration of the form %s", f.Layout())
	}
	return nil
}

// Same charges the rule with whatever differs between want and got.
func Same(f *engine.Format, want, got *engine.Config, rule int) *engine.Breach {
	if b := Shaped(f, got, rule); b != nil || want.Equal(got) {
		return b
	}
	return Breach(rule, "%s", strings.Join(f.Differences(want, got), "; "))
}
