package counterexample

import (
	"cmp"
	"math/rand"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// malformedTexts is the number of strings that a search gives the loader, and hangTries the shorter ones that it tries after a hang.
const malformedTexts, hangTries = 300, 16

// searchParser gives the loader configurations with a slip in them. Any answer will do, an exception or an exit too, but there must be one.
func (x *search) searchParser(found *verdict.Search) error {
	boards, err := x.Boards()
	if err != nil || len(boards) == 0 || !x.playsGames() || len(x.Dead) > 0 {
		return err
	}
	methods := x.methodsFor(script.Load, nil)
	v := x.GameView(x.graded(methods))
	random := rand.New(rand.NewSource(x.Options.Seed))
	var texts []string
	for i := range malformedTexts {
		texts = append(texts, garble(x.Assignment.Spec.Format.Print(boards[i%len(boards)]), random))
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	text, hang, err := x.firstHang(v, texts)
	if hang == nil {
		return err
	}
	for tries := 0; tries < hangTries; tries++ {
		var shorter []string
		for cut := len(text) / 2; cut > 0; cut /= 2 {
			shorter = append(shorter, text[:len(text)-cut])
		}
		smaller, again, err := x.firstHang(v, shorter)
		if err != nil {
			return err
		} else if again == nil {
			break
		}
		text, hang = smaller, again
	}
	rule, call := engine.Rule{Name: "malformed-input", Text: "Loading a malformed configuration ends, with or without an error."}, expr.Apply(script.Load, expr.Text(text))
	failure := verdict.Failure{Check: rule.Name, Rule: rule.Text, Config: text,
		Expected: "a result or an exception", Fault: target.Describe(x.Target, hang), Generated: true}
	target.Transcribe(v.Target, &failure, []*expr.Node{call}, v.First())
	c := newCounterexample(x.graded(methods), failure, nil)
	c.Suite = x.suiteHead(methods, rule).String() + "want " + suite.QuoteCode(call.String()+" ends") + "\n"
	found.Counterexamples = append(found.Counterexamples, c)
	return nil
}

// firstHang returns the first text whose loading does not end, and its fault. It gives up after a few that end the process in other ways.
func (x *search) firstHang(v *attempt.View, texts []string) (string, *fuzz.Fault, error) {
	// A way that makes a grid of its text never hands the submission one that is no board.
	texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		_, err := v.Target.Request(expr.Apply(script.Load, expr.Text(text)), v.First())
		return err != nil
	})
	var runs []fuzz.Run
	for _, text := range texts {
		runs = append(runs, fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{text}}}})
	}
	for done, fatals := 0, 0; done < len(runs) && fatals < blame.MaxFatalGames; fatals++ {
		transcripts, err := x.Send(v.First(), runs[done:])
		if err != nil {
			return "", nil, err
		}
		done += len(transcripts)
		if f := transcripts[len(transcripts)-1].Fatal(); f != nil && (f.Kind == fuzz.Timeout || f.Kind == fuzz.Flood) {
			return texts[done-1], f, nil
		}
	}
	return "", nil, nil
}

// garble makes one or two slips in a text: it cuts it short, or drops, doubles, swaps or replaces a character.
// The size at its start stays, so that a way which reads that itself still can, and no board becomes huge.
func garble(text string, r *rand.Rand) string {
	const strays = "0123456789|$ -x?;,"
	head := strings.SplitAfterN(text, "|", 3)
	body := []byte(head[len(head)-1])
	for slips := 1 + r.Intn(2); slips > 0 && len(body) > 0; slips-- {
		i := r.Intn(len(body))
		switch r.Intn(5) {
		case 0:
			body = body[:i]
		case 1:
			body = slices.Delete(body, i, i+1)
		case 2:
			body = slices.Insert(body, i, body[i])
		case 3:
			j := min(i+1, len(body)-1)
			body[i], body[j] = body[j], body[i]
		default:
			body[i] = strays[r.Intn(len(strays))]
		}
	}
	return strings.Join(head[:len(head)-1], "") + string(body)
}
