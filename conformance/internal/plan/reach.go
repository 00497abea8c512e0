package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/reference"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/internal/progress"
)

// An effort says how much is generated. It is less for plain programs, where each step takes a process.
type effort struct {
	// starts are asked of the reference, and steps played from them.
	starts, steps int
	// ordinaryGames give a method's share of right games.
	ordinaryGames int
}

func (p *Planner) effort() effort {
	if p.Assignment.Manifest.IsPlain() {
		return effort{starts: 16, steps: 240, ordinaryGames: 20}
	}
	return effort{starts: 100, steps: 4000, ordinaryGames: 200}
}

// reach finds the boards that can occur, if the assignment says where games begin.
func (p *Planner) reach() (err error) {
	m := p.Assignment.Manifest
	if p.reached, err = p.Assignment.Starts(); err != nil || p.Reference == nil || !m.Board.IsPlayed() {
		return err
	}
	defer progress.Start(p.ctx, "finding the boards that can occur", 0).End()
	referee := p.Referee(p.FirstReading())
	for i, c := range p.reached {
		if ok, err := referee.Takes(p.ctx, c, m.IsPlain()); err != nil {
			return m.Fault("board/starts", "%v", err)
		} else if !ok {
			return m.Fault("board/starts", "the reference refuses start %d", i+1)
		}
	}
	for i := 0; i < p.effort().starts && m.Board.Asks(manifest.StartRequest); i++ {
		c, err := p.askStart(p.stream(manifest.StartRequest, i) % 1e9)
		if err != nil {
			return m.Fault("board/reference", "the assignment's reference is at fault: %v", err)
		}
		p.reached = append(p.reached, c)
	}
	if m.HasOwnOpening() || p.Reference.IsLibrary() && p.Assignment.Library.Families[script.Move] == nil {
		return nil
	}
	if p.reached, err = referee.Reach(p.ctx, p.reached, p.stream("reach"), p.effort().steps); err != nil {
		return m.Fault("board/starts", "%v", err)
	}
	return nil
}

func (p *Planner) askStart(seed int64) (*engine.Config, error) {
	request := engine.Request{Name: manifest.StartRequest, Args: []string{strconv.FormatInt(seed, 10)}}
	transcripts, err := p.Reference.Run(p.ctx, []fuzz.Run{{Requests: []engine.Request{request}}})
	if err != nil {
		return nil, err
	}
	reply := transcripts[0].Replies[0]
	if reply.Fault != nil {
		return nil, fmt.Errorf("%s gives no board: %s", request, reply.Fault.Message)
	}
	c, err := p.Assignment.Spec.Format.Parse(reply.Text)
	if err != nil {
		return nil, fmt.Errorf("%s gives %.200q, which is no legal board: %w", request, reply.Text, err)
	}
	return c, nil
}

// A Source gives random boards that the reference takes. It must be closed.
type Source struct {
	*fuzz.Dealer
	planner *Planner
}

// NewSource starts the reference, if there is one. The suites need not be finished.
func NewSource(ctx context.Context, a *assignment.Assignment, seed int64) (*Source, error) {
	dealer, err := a.Dealer(seed)
	if err != nil {
		return nil, err
	}
	p := &Planner{Assignment: a, Options: options.Options{Seed: seed}, Pins: a.Pins, Pinned: a.Pinned, ctx: ctx}
	if p.Reference, err = reference.Start(ctx, a, reference.Settings{Roots: a.Classes(nil), Protocol: true}); err != nil {
		return nil, err
	}
	if err := p.reach(); err != nil {
		p.Close()
		return nil, err
	}
	dealer.Restrict(p.reached)
	return &Source{dealer, p}, nil
}

// Next returns a board.
func (s *Source) Next() (*engine.Config, error) {
	p := s.planner
	for range maxDraws {
		c := s.Config()
		if c == nil {
			return nil, fmt.Errorf("no legal configuration of %s was found; check the sizes, counts and places that it allows", p.Assignment.Name)
		}
		if p.Reference == nil {
			return c, nil
		}
		if ok, err := p.Referee(p.FirstReading()).Takes(p.ctx, c, p.Assignment.Manifest.IsPlain()); ok || err != nil {
			return c, err
		}
	}
	return nil, errors.New("the reference refuses every generated board; give the boards on which games begin, as starts under [board]")
}

// Close ends the reference.
func (s *Source) Close() { s.planner.Close() }

// generatedGames returns the games that a line of generate stands for.
func (p *Planner) generatedGames(made *Plan, c *suite.Case, seed int64) ([]*fuzz.Trial, error) {
	if c.Mixed {
		others := slices.DeleteFunc(slices.Clone(p.Assignment.MethodsOf(p.Rubric)), func(method string) bool {
			return !p.Assignment.MayMixIn(c.Suite, method, p.Suites)
		})
		return fuzz.NewGenerator(made.Referee, seed).Mixed(p.ctx, c.Request, others, p.gamesFor(c))
	}
	if !c.All {
		return fuzz.NewGenerator(made.Referee, seed).Next(p.ctx, c.Request, p.gamesFor(c))
	}
	_, trials, err := made.Referee.All(p.ctx, c.Games)
	return trials, err
}
