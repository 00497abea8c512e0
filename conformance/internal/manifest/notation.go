package manifest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
)

// The requests that only a reference answers, if [board] says so.
const (
	// StartRequest gives the board on which a game begins, for a seed.
	StartRequest = "start"
	// JudgeRequest says whether a step's result is right.
	JudgeRequest = "judge"
	// OverRequest says whether the game has ended. A way of this name is asked even if [board] does not say so.
	OverRequest = "over"
)

// Asks reports whether the reference answers one of those requests. The board may be nil.
func (b *Board) Asks(request string) bool { return b != nil && slices.Contains(b.Reference, request) }

// IsPlayed reports whether boards come from the reference's play, and not from scattering symbols. The board may be nil.
func (b *Board) IsPlayed() bool { return b != nil && (len(b.Starts) > 0 || b.Asks(StartRequest)) }

func (b *Board) inLines() bool { return b.Notation != "" && b.Notation != "runs" }

// symbols returns the cells and the symbols as one list.
func (b *Board) symbols() (all []Symbol) {
	for _, cell := range b.Cells {
		all = append(all, Symbol{Symbol: fmt.Sprint(cell)})
	}
	return append(all, b.Symbols...)
}

func (b *bounds) fail(word, format string, args ...any) {
	b.err = cmp.Or(b.err, b.Fault(word, format, args...))
}

func (b *bounds) origin(f *engine.Format) {
	corner := b.oneOf("board", "corner", b.Board.Corner, "top-left", "bottom-left")
	f.Origin = engine.Origin{First: b.Board.Origin, Bottom: corner == "bottom-left"}
	if f.Origin.First != 0 && f.Origin.First != 1 {
		b.fail("board/origin", "origin is the number of the first row and column: 0 or 1")
	}
	if f.Origin != (engine.Origin{}) && slices.ContainsFunc(f.Fields, func(field engine.Field) bool { return field.Kind == engine.Points }) {
		b.fail("fields/points", "a field of points counts from 0 at the top left, so it cannot go with origin or corner")
	}
}

func (b *bounds) reference() {
	for _, request := range b.Board.Reference {
		b.oneOf("board", "request", request, StartRequest, JudgeRequest, OverRequest)
	}
}

func (b *bounds) notation(f *engine.Format) {
	board := b.Board
	b.oneOf("board", "notation", board.Notation, "runs", "lines", "words")
	if !board.inLines() {
		if _, err := f.Respell(nil); err != nil {
			b.fail("symbols", "%v", err)
		}
		if board.Separator+board.Header != "" || board.Ragged {
			b.fail("board", `separator, header and ragged need notation = "lines" or "words"`)
		}
		return
	}
	f.Lines = &engine.Lines{Separator: board.Separator, Ragged: board.Ragged, Header: b.header(f)}
	if board.Notation == "words" {
		f.Lines.Separator = cmp.Or(board.Separator, " ")
	}
	b.cells(f)
}

var placeholder = regexp.MustCompile(`\{([^{}]*)\}|\{`)

// header returns the lines above the board. By default the fields stand on one.
func (b *bounds) header(f *engine.Format) []string {
	var fields []string
	for _, field := range f.Fields {
		fields = append(fields, "{"+field.Name+"}")
	}
	header := strings.TrimSpace(cmp.Or(b.Board.Header, strings.Join(fields, " ")))
	if header == "" {
		return nil
	}
	known := append([]string{"{rows}", "{cols}"}, fields...)
	for _, name := range placeholder.FindAllString(header, -1) {
		if !slices.Contains(known, name) {
			b.fail("board/header", "the header has %s; it may have %s", name, strings.Join(known, ", "))
		}
	}
	for _, name := range fields {
		if !strings.Contains(header, name) {
			b.fail("board/header", "the header lacks the field %s", name)
		}
	}
	lines := strings.Split(header, "\n")
	if slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }) {
		b.fail("board/header", "the header cannot have a blank line, since that ends a board")
	}
	return lines
}

// cells gives each symbol its text, and a character of its own to stand for it in pictures.
func (b *bounds) cells(f *engine.Format) {
	var texts []string
	for _, s := range b.Board.symbols() {
		texts = append(texts, s.Symbol)
	}
	var spare []byte
	for char := byte('~'); char > ' '; char-- {
		if !slices.Contains(texts, string(char)) {
			spare = append(spare, char)
		}
	}
	separator := strings.TrimSpace(f.Lines.Separator)
	for i, given := range b.Board.symbols() {
		s, text, word := &f.Symbols[i], given.Symbol, "board/"+given.Symbol
		s.Text, s.Name = text, cmp.Or(s.Name, text)
		if given.Value != nil {
			s.Value = fmt.Sprint(given.Value)
		}
		switch {
		case slices.Index(texts, text) < i:
			b.fail(word, "two symbols are both written %q", text)
		case strings.ContainsFunc(text, unicode.IsControl) || text == "n" && slices.Contains(texts, `\`) || strings.Contains(text, `\n`):
			b.fail(word, `%q cannot be a symbol: it must be printable, and suites write a line's end as \n`, text)
		case f.Lines.Separator == "" && utf8.RuneCountInString(text) != 1:
			b.fail(word, `the symbol %q is not one character; for cells that are numbers or words, write notation = "words"`, text)
		case f.Lines.Separator != "" && (strings.Contains(text, " ") || separator != "" && strings.Contains(text, separator)):
			b.fail(word, "the symbol %q holds a space or the separator, so it could not be told from two", text)
		case len(text) == 1:
		case len(spare) == 0:
			b.fail("board", "a board has at most 94 kinds of cell")
		default:
			s.Char, spare = spare[0], spare[1:]
		}
	}
}
