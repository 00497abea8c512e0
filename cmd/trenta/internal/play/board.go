package play

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/trenta/trenta/engine"
)

// A view is the part of the board that is on the screen.
type view struct {
	x, y       int // the first cell
	cols, rows int
	pitch      int // columns of the screen for a cell; two make it about square
	// across and down are the cells that share one place on the screen.
	across, down int
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// width and height include the frame.
func (v view) width() int  { return ceilDiv(v.cols, v.across)*v.pitch + 2 }
func (v view) height() int { return ceilDiv(v.rows, v.down) + 2 }

// look chooses the view for a room on the screen, frame included.
func (s *session) look(width, height int) view {
	c := s.state.Config()
	v := view{pitch: 1, rows: max(1, min(c.Rows, height-2)), across: 1, down: 1}
	if 2*c.Cols+2 <= width {
		v.pitch = 2
	}
	if c.Cells == nil && !s.close {
		// Without walls nothing is lost by shrinking, and points out of view could not be found.
		v.cols, v.rows, v.across, v.down = c.Cols, c.Rows, ceilDiv(c.Cols, (width-2)/v.pitch), ceilDiv(c.Rows, v.rows)
		return v
	}
	v.cols = max(1, min(c.Cols, (width-2)/v.pitch))
	if s.playable != nil {
		// The view moves only when the player nears its edge, which is calmer than centring him.
		at := s.display().Player
		s.pan.X = min(max(s.pan.X, at.X+v.cols/3+1-v.cols), at.X-v.cols/3)
		s.pan.Y = min(max(s.pan.Y, at.Y+v.rows/3+1-v.rows), at.Y-v.rows/3)
	}
	s.pan.X, s.pan.Y = max(0, min(s.pan.X, c.Cols-v.cols)), max(0, min(s.pan.Y, c.Rows-v.rows))
	v.x, v.y = s.pan.X, s.pan.Y
	return v
}

func (s *session) ink(colour string) tcell.Style {
	style := tcell.StyleDefault
	if colour == "white" {
		return style.Bold(true)
	}
	number, known := map[string]int{"red": 9, "green": 2, "yellow": 3, "blue": 12, "magenta": 13, "cyan": 6}[colour]
	if known && s.Colour {
		style = style.Foreground(tcell.PaletteColor(number))
	}
	return style
}

// A glyph is how a symbol looks: its character, and what fills the cell's second column.
type glyph struct {
	char, fill rune
	style      tcell.Style
	scenery    bool // a plan may be drawn over it
}

// glyph draws walls and dots, which many games have, as what they are. Letters
// would hide the few symbols that move.
func (s *session) glyph(key engine.Key) glyph {
	g := glyph{char: rune(key.Symbol[0]), fill: ' ', style: s.ink(key.Colour).Bold(true)}
	switch {
	case key == s.Format.Legend()[0]:
		g.char, g.scenery = ' ', true
	case key.Name == "wall":
		g.char, g.fill, g.style = '█', '█', s.ink(key.Colour)
	case key.Name == "dot":
		g.char, g.style, g.scenery = '·', s.ink(key.Colour), true
	}
	return g
}

// drawBoard puts the view at the top of the screen, below the title.
func (s *session) drawBoard(v view, top int) {
	c := s.state.Config()
	var glyphs [256]glyph
	for _, key := range s.Format.Legend() {
		glyphs[key.Symbol[0]] = s.glyph(key)
	}
	rows := s.Format.Picture(c).Rows
	put := func(x, y int, g glyph) {
		x, y = x-v.x, y-v.y
		if x < 0 || x >= v.cols || y < 0 || y >= v.rows || g.char == ' ' {
			return
		}
		x, y = 1+x/v.across*v.pitch, top+1+y/v.down
		s.screen.SetContent(x, y, g.char, nil, g.style)
		if v.pitch == 2 {
			s.screen.SetContent(x+1, y, g.fill, nil, g.style)
		}
	}
	for y := v.y; y < v.y+v.rows; y++ {
		for x := v.x; x < v.x+v.cols; x++ {
			put(x, y, glyphs[rows[y][x]])
		}
	}
	if s.playable != nil {
		at := s.display().Player // in front of whatever shares his place
		put(at.X, at.Y, glyphs[rows[at.Y][at.X]])
	}
	plans := s.shownPlans()
	for _, plan := range plans {
		for _, p := range plan.Path {
			if glyphs[rows[p.Y][p.X]].scenery {
				put(p.X, p.Y, glyph{char: unicode.ToLower(rune(plan.Who.Char)), fill: ' ', style: s.ink(plan.Who.Colour)})
			}
		}
	}
	for _, plan := range plans {
		g := glyphs[rows[plan.Target.Y][plan.Target.X]]
		if g.scenery {
			g.char = '×'
		}
		g.style = s.ink(plan.Who.Colour).Reverse(true)
		put(plan.Target.X, plan.Target.Y, g)
	}
	s.drawFrame(v, top)
}

func (s *session) shownPlans() []engine.Plan {
	if plotter, ok := s.Game.(engine.Plotter); ok && s.plans {
		return plotter.Plans(s.state.Config())
	}
	return nil
}

// drawFrame dashes the sides beyond which the board goes on.
func (s *session) drawFrame(v view, top int) {
	c, faint := s.state.Config(), tcell.StyleDefault.Dim(true)
	side := func(more bool, dashed, solid string) string {
		if more {
			return dashed
		}
		return solid
	}
	inner := v.width() - 2
	s.screen.PutStrStyled(0, top, "┌"+strings.Repeat(side(v.y > 0, "┄", "─"), inner)+"┐", faint)
	for y := range v.height() - 2 {
		s.screen.PutStrStyled(0, top+1+y, side(v.x > 0, "┆", "│"), faint)
		s.screen.PutStrStyled(inner+1, top+1+y, side(v.x+v.cols < c.Cols, "┆", "│"), faint)
	}
	s.screen.PutStrStyled(0, top+v.height()-1, "└"+strings.Repeat(side(v.y+v.rows < c.Rows, "┄", "─"), inner)+"┘", faint)
}
