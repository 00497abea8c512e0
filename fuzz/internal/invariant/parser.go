package invariant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// What holds of a parser, besides that it never panics.
const (
	acceptsLegal = "a legal configuration is accepted"
	keepsMeaning = "a configuration is printed as it was parsed"
	splitsAgree  = "every split of runs is the same board"
	parsesBack   = "what is accepted prints, and parses back equal"
)

// Parser tries the parser on the legal configuration that data stands for, on
// another split of its runs, on a damaged copy, and on data itself.
func Parser(g engine.Game, data []byte, load Loader) *Breach {
	p := parser{g, g.Spec().Format, load}
	dealer := fuzz.DealerFromBytes(g.Spec(), g, data)
	if c := dealer.Config(); c != nil {
		var split, damaged string
		dealer.Roll(func(r engine.Rand) {
			split = p.split(c, r)
			damaged = damage(split, r)
		})
		if b := p.try(p.format.Print(c), c, acceptsLegal, keepsMeaning); b != nil {
			return b
		}
		if b := p.try(split, c, splitsAgree, splitsAgree); b != nil {
			return b
		}
		if b := p.try(damaged, nil, "", ""); b != nil {
			return b
		}
	}
	return p.try(string(data), nil, "", "")
}

type parser struct {
	game   engine.Game
	format *engine.Format
	load   Loader
}

// try loads a text. If its meaning is known, the last arguments are what a refusal and a wrong reading break.
func (p parser) try(text string, meaning *engine.Config, refused, misread string) (breach *Breach) {
	b := &Breach{Story: []string{fmt.Sprintf("load  %q", text)}}
	defer b.catch(&breach)
	play, err := p.load(text)
	if err != nil {
		b.Start = meaning
		if meaning != nil {
			return b.fail(refused, err)
		}
		return nil
	}
	shown := play.Show()
	b.Story = append(b.Story, fmt.Sprintf("shows %q", shown))
	if meaning != nil {
		if c, err := p.format.Parse(shown); err != nil || !c.Equal(meaning) {
			return b.fail(misread, err)
		}
	}
	play, err = p.load(shown)
	if err != nil {
		return b.fail(parsesBack, err)
	}
	if again := play.Show(); again != shown {
		b.Story = append(b.Story, fmt.Sprintf("then  %q", again))
		return b.fail(parsesBack, nil)
	}
	return nil
}

// split writes a configuration with its runs cut at random.
func (p parser) split(c *engine.Config, r engine.Rand) string {
	text := p.format.Print(c)
	if c.Cells == nil {
		return text
	}
	out := []byte(text[:strings.LastIndexByte(text, '|')+1])
	for row := range slices.Chunk(c.Cells, c.Cols) {
		for len(row) > 0 {
			run := 1
			for run < min(9, len(row)) && row[run] == row[0] {
				run++
			}
			run = 1 + r.Intn(run)
			out, row = append(out, byte('0'+run), row[0]), row[run:]
		}
		out = append(out, '$')
	}
	return string(out)
}

// damage cuts a text short, or drops, replaces or adds a character.
func damage(text string, r engine.Rand) string {
	const likely = "0123456789|$,;- "
	at, pool := r.Intn(len(text)), likely+text
	char := string(pool[r.Intn(len(pool))])
	return text[:at] + [...]string{"", text[at+1:], char + text[at+1:], char + text[at:]}[r.Intn(4)]
}
