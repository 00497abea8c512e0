package fuzz

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/trenta/trenta/engine"
)

// mixedSteps is the least number of requests in a mixed game, and half of the most.
const mixedSteps = 8

// Mixed returns n games of a [engine.Steered] game in which a request comes among moves, the other queries named,
// loads and refused loads, in a random order. They find what a program wrongly keeps or forgets between requests.
// For load itself, each game is followed by every near miss of another configuration.
func (g *Generator) Mixed(ctx context.Context, request string, others []string, n int) ([]*Trial, error) {
	steered, ok := g.referee.Game.(engine.Steered)
	if !ok {
		return nil, errors.New("only a built-in game whose steps take an input has mixed games; use generate N sequences")
	}
	m := mixer{Dealer: g.dealer, steered: steered, reading: g.referee.Reading, spare: g.dealer.Config()}
	if m.spare == nil {
		return nil, g.barren("")
	}
	for _, q := range g.referee.Spec.Queries {
		if q.Answer != nil && q.Draw != nil && slices.Contains(others, q.Name) {
			m.queries = append(m.queries, q.Name)
		}
	}
	cases := make([]Case, n)
	g.dealer.Roll(func(r engine.Rand) {
		m.r = r
		for i := range cases {
			cases[i] = m.mix(request, i)
		}
	})
	return g.referee.Prepare(ctx, cases)
}

// A mixer makes mixed games. It plays each along, so that a request suits the game that it meets.
type mixer struct {
	*Dealer
	steered engine.Steered
	reading engine.Reading
	queries []string
	r       engine.Rand
	// spare is taken where an edition's limits allow no board of the size wanted.
	spare *engine.Config

	session *engine.Session
	// sent has the requests so far, from the first load on.
	sent []engine.Request
}

// mix returns the nth game of a request.
func (m *mixer) mix(request string, n int) Case {
	first := m.small()
	m.session = engine.NewSession(m.game, m.spec.Format, engine.Options{Reading: m.reading, Rand: m.r})
	m.sent = nil
	m.send(loadOf(m.spec.Format.Print(first)))
	if request == "load" {
		for _, text := range nearMisses(m.spec.Format, m.toSpoil(n)) {
			m.send(loadOf(text))
		}
		return Case{Config: first, Steps: m.sent[1:]}
	}
	for range between(m.r, mixedSteps, 2*mixedSteps) {
		switch next := m.next(request); {
		case !m.onlyAsks(request):
			m.send(next)
		case next.Name == request && len(next.Args) > 0:
			m.send(append(m.questions(request), next)...)
		case !m.onlyAsks(next.Name) && chance(m.r, 20): // an answer that was kept is now stale
			question := m.draw(request)
			m.send(question)
			m.send(next)
			m.send(question)
		default:
			m.send(next)
		}
	}
	m.send(m.draw(request))
	return Case{Config: first, Steps: m.sent[1:]}
}

// onlyAsks reports whether a request is a query that changes nothing.
func (m *mixer) onlyAsks(name string) bool {
	q := m.spec.Query(name)
	return q != nil && q.Answer != nil && !q.Changes
}

// questions returns some requests of one name. In a row they cost far less than a case for each.
func (m *mixer) questions(name string) (requests []engine.Request) {
	for range m.r.Intn(2 * mixedSteps) {
		requests = append(requests, m.draw(name))
	}
	return requests
}

func loadOf(text string) engine.Request { return engine.Request{Name: "load", Args: []string{text}} }

// next picks a request. Boards of the same size and repeated requests are what a cache mistakes.
func (m *mixer) next(own string) engine.Request {
	format, now := m.spec.Format, m.session.State().Config()
	switch n := m.r.Intn(100); {
	case n < 25:
		return m.draw(own)
	case n < 47 && len(m.queries) > 0:
		return m.draw(m.queries[m.r.Intn(len(m.queries))])
	case n < 72:
		return m.draw("move")
	case n < 77:
		return m.miscounted(m.draw("move"))
	case n < 87:
		return m.again()
	case n < 91 && now.Rows*now.Cols <= maxVariedCells:
		return loadOf(format.Print(m.sized(now.Rows, now.Cols)))
	case n < 95:
		return loadOf(format.Print(m.small()))
	}
	return loadOf(nearMiss(format, m.small(), m.r))
}

// draw returns a request of that name for the game as it is.
func (m *mixer) draw(name string) engine.Request {
	now := m.session.State().Config()
	if q := m.spec.Query(name); q != nil && q.Answer != nil {
		return q.Draw(now.Clone(), m.r)
	}
	return engine.Request{Name: "move", Args: []string{m.steered.Input(now, m.r)}}
}

// miscounted returns a move with an input for one player too few or too many, if the game has one for each.
func (m *mixer) miscounted(move engine.Request) engine.Request {
	if seated, ok := m.game.(engine.Seated); ok {
		input := move.Input()
		fewer := seated.Unseat(input, 0)
		move.Args = []string{[]string{fewer, input[:len(input)-len(fewer)] + input}[m.r.Intn(2)]}
	}
	return move
}

// again returns an earlier request. The input of a move may have become illegal since, but not unfair.
func (m *mixer) again() engine.Request {
	request := m.sent[m.r.Intn(len(m.sent))]
	sieve, picky := m.game.(engine.Sieve)
	if picky && request.Name == "move" && !sieve.Usual(m.session.State().Config(), []engine.Request{request}) {
		return m.sent[0]
	}
	return request
}

// send adds requests of one name to the game, but for those that meet an open point. If they must change nothing,
// show follows them, so that they are the ones to be blamed if they do.
func (m *mixer) send(requests ...engine.Request) {
	for _, request := range requests {
		var before *engine.Config
		if state := m.session.State(); state != nil {
			before = state.Config().Clone()
		}
		if answer, _ := m.session.Do(request); answer.Outcome.Open != 0 && before != nil { // a refusal is scored too
			m.session.Load(before)
		} else {
			m.sent = append(m.sent, request)
		}
	}
	if m.onlyAsks(m.sent[len(m.sent)-1].Name) {
		m.sent = append(m.sent, engine.Request{Name: "show"})
	}
}

func (m *mixer) small() *engine.Config { return m.sized(between(m.r, 1, 6), between(m.r, 2, 9)) }

func (m *mixer) sized(rows, cols int) *engine.Config {
	return cmp.Or(m.styled(m.r, boardStyle{size: func(engine.Rand) (int, int) { return rows, cols }}), m.spare)
}

// toSpoil returns the nth of a series of tiny configurations. A program may check a part only beside certain others,
// so the words take turns, and so do the lengths of the lists: a first, a middle and a last point, or fewer.
func (m *mixer) toSpoil(n int) (c *engine.Config) {
	format := m.spec.Format
	for range 100 {
		c = m.sized(3, 3)
		varied, fits, turn := c.Clone(), true, n
		for i, field := range format.Fields {
			switch v := &varied.Values[i]; {
			case field.Kind == engine.Word:
				v.Word = field.Words[n%len(field.Words)]
			case field.Kind == engine.Points && field.Legal.Min < field.Legal.Max:
				length := []int{3, 1, 2}[turn%3]
				fits, turn = fits && len(v.Points) >= length, turn+1
				v.Points = v.Points[:min(length, len(v.Points))]
			}
		}
		if fits && format.Legal(varied) == nil {
			return varied
		}
	}
	return c
}
