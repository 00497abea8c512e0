package play

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/trenta/trenta/engine"
)

const (
	sideWidth   = 24 // the minimum width of the text beside the board
	leastWidth  = 40
	leastHeight = 10
)

// A pen writes words in a column of the screen, and wraps them.
type pen struct {
	screen              tcell.Screen
	left, right, bottom int
	x, y                int
}

// word writes text that is never broken.
func (p *pen) word(text string, style tcell.Style) {
	n := utf8.RuneCountInString(text)
	p.need(n)
	if p.y < p.bottom {
		p.screen.PutStrStyled(p.x, p.y, text, style)
	}
	p.x += n + 1
}

// need starts a new line unless n columns are left.
func (p *pen) need(n int) {
	if p.x+n > p.right {
		p.endLine()
	}
}

func (p *pen) endLine() {
	if p.x > p.left {
		p.x, p.y = p.left, p.y+1
	}
}

func (p *pen) sentence(text string, style tcell.Style) {
	for _, word := range strings.Fields(text) {
		p.word(word, style)
	}
	p.endLine()
}

// pair writes a key or a symbol with its meaning.
func (p *pen) pair(first string, style tcell.Style, meaning string) {
	p.need(utf8.RuneCountInString(first + " " + meaning))
	p.word(first, style)
	p.word(meaning, tcell.StyleDefault.Dim(true))
	p.x++
}

func (p *pen) paragraph() {
	p.endLine()
	p.y++
}

func (s *session) draw() {
	s.screen.Clear()
	defer s.screen.Show()
	width, height := s.screen.Size()
	if width < leastWidth || height < leastHeight {
		p := pen{screen: s.screen, right: width, bottom: height}
		p.sentence(fmt.Sprintf("Make the terminal at least %d × %d, or press q.", leastWidth, leastHeight), tcell.StyleDefault)
		return
	}
	title := pen{screen: s.screen, right: width, bottom: 1}
	title.word(s.Game.Spec().Title+" ", tcell.StyleDefault.Bold(true))
	title.word(fmt.Sprintf("step %d ", len(s.inputs)), tcell.StyleDefault)
	title.word(s.mode(), tcell.StyleDefault.Dim(true))

	measure := pen{screen: s.screen, right: width}
	s.writeKeys(&measure)
	bottom := height - measure.y
	s.writeKeys(&pen{screen: s.screen, right: width, bottom: height, y: bottom})

	v := s.look(width-sideWidth-2, bottom-1)
	s.drawBoard(v, 1)
	side := pen{screen: s.screen, left: v.width() + 2, x: v.width() + 2, y: 2, right: min(width, v.width()+72), bottom: bottom}
	s.writeStatus(&side)
	s.writeLegend(&side)
	s.writeRules(&side)
}

func (s *session) mode() string {
	switch {
	case s.playable != nil && s.display().Resting:
		return "Enter starts a game"
	case s.waiting:
		return "press an arrow to begin"
	case s.paused:
		return "paused"
	}
	return fmt.Sprintf("%v a step", s.Pace.Round(time.Millisecond))
}

func (s *session) writeKeys(p *pen) {
	key := func(name, meaning string) { p.pair(name, tcell.StyleDefault.Bold(true), meaning) }
	if s.playable == nil {
		key("space", "pause")
		key("← →", "step")
		key("WASD", "scroll")
	} else {
		key("arrows", "move")
		if s.arena == nil {
			key("x", "let go")
		}
		key("space", "pause")
		key("n", "step")
		if s.canGoBack() {
			key("b", "back")
		}
	}
	if _, ok := s.Game.(engine.Plotter); ok {
		key("t", "targets")
	}
	if len(s.Format.Symbols) == 0 {
		key("z", "zoom")
	}
	key("+ -", "speed")
	key("r", "restart")
	key("q", "quit")
	p.endLine()
}

func (s *session) writeStatus(p *pen) {
	d, top := s.display(), p.y
	if d.Message != "" {
		p.sentence(d.Message, s.ink(d.Lamp).Bold(true))
		p.paragraph()
	}
	figure := func(name, value string, style tcell.Style) {
		p.word(fmt.Sprintf("%-7s", name), tcell.StyleDefault.Dim(true))
		p.word(value, style)
		p.endLine()
	}
	if d.Lamp != "" {
		figure("LED", "● "+d.Lamp, s.ink(d.Lamp))
	}
	for _, label := range d.Status {
		figure(label.Name, label.Value, tcell.StyleDefault)
	}
	if s.playable != nil {
		seconds := int(s.elapsed.Seconds())
		figure("time", fmt.Sprintf("%d:%02d", seconds/60, seconds%60), tcell.StyleDefault)
	}
	for i, name := range s.Opponents {
		figure(fmt.Sprintf("seat %d", i+2), name, tcell.StyleDefault)
	}
	for _, plan := range s.shownPlans() {
		figure(plan.Who.Name, fmt.Sprintf("→ %d,%d", plan.Target.X, plan.Target.Y), s.ink(plan.Who.Colour))
	}
	if p.y > top {
		p.paragraph()
	}
}

// writeLegend explains the symbols that the game began with or has now.
func (s *session) writeLegend(p *pen) {
	seen := strings.Join(append(s.Format.Picture(s.start).Rows, s.Format.Picture(s.state.Config()).Rows...), "")
	for _, key := range s.Format.Legend() {
		if g := s.glyph(key); g.char != ' ' && strings.Contains(seen, key.Symbol) {
			p.pair(string(g.char), g.style, key.Name)
		}
	}
	p.paragraph()
}

// writeRules says what the last step touched, the most specific first. While a
// game runs there is time only for the names.
func (s *session) writeRules(p *pen) {
	spec := s.Game.Spec()
	tell := func(name, text string, style tcell.Style) {
		if !s.paused {
			p.sentence(name, style)
			return
		}
		p.word(name+":", style)
		p.sentence(text, tcell.StyleDefault.Dim(true))
	}
	for i := range s.outcome.Open.All() {
		point := spec.OpenPoints[i]
		tell("open point "+point.Name, point.Situation+"; the reference: "+point.Reference, s.ink("yellow"))
	}
	for i := len(spec.Rules) - 1; i >= 0; i-- {
		if s.outcome.Rules.Has(i) {
			tell(spec.Rules[i].Name, spec.Rules[i].Text, tcell.StyleDefault)
		}
	}
}
