package engine

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A piece is the part of one line that belongs to one configuration.
type piece struct {
	line      int
	whole     string // the line
	text      string
	column    int    // the characters of the line before text
	padded    bool   // a space followed text, and may be its last symbol
	departure string // what was forgiven in cutting it out
}

func (p *piece) errorAt(characters int, message string) *Error {
	return &Error{Line: p.line, Column: p.column + characters + 1, Text: p.whole, Message: message}
}

// skip drops the first bytes of the text.
func (p *piece) skip(n int) {
	p.column += utf8.RuneCountInString(p.text[:n])
	p.text = p.text[n:]
}

// isPadding includes what word processors and DOS leave unseen.
func isPadding(char rune) bool {
	return unicode.IsSpace(char) || unicode.Is(unicode.Cf, char) || char == '\x1a'
}

func (p *piece) trim() {
	p.skip(len(p.text) - len(strings.TrimLeftFunc(p.text, isPadding)))
	trimmed := strings.TrimRightFunc(p.text, isPadding)
	next, _ := utf8.DecodeRuneInString(p.text[len(trimmed):])
	p.text, p.padded = trimmed, unicode.Is(unicode.Zs, next)
}

// piece returns the next line that is not blank, or what is left of one.
func (r *Reader) piece() (piece, error) {
	if p := r.ahead; p != nil {
		r.ahead = nil
		return *p, nil
	}
	for {
		line, err := r.lines.next()
		if err != nil {
			return piece{}, err
		}
		p := piece{line: r.lines.number, whole: line, text: line}
		p.trim()
		if p.text != "" && !isFence(p.text) {
			return p, nil
		}
	}
}

// isFence reports whether a line opens or closes a block of code in Markdown.
func isFence(text string) bool {
	return strings.HasPrefix(text, "```") && !strings.Contains(text, "|")
}

// gather returns the pieces of the next configuration.
func (r *Reader) gather() ([]piece, error) {
	f := r.spec.Format
	first, err := r.piece()
	if err != nil {
		return nil, err
	}
	first.unlabel(len(f.Symbols) > 0)
	r.ahead = first.cutSecond(f)
	if r.ahead != nil {
		return []piece{first}, nil
	}
	pieces := []piece{first}
	so := progress{format: f}
	so.add(first.text)
	for so.open() {
		next, err := r.piece()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if !so.continuedBy(next.text) {
			r.ahead = &next
			break
		}
		so.add(next.text)
		if so.size > maxLine || len(pieces) == maxPieces {
			return nil, tooLong(first.line)
		}
		pieces = append(pieces, next)
	}
	return pieces, nil
}

// maxPieces lets the longest board be wrapped at 40 columns.
const maxPieces = 1 << 16

// unlabel drops a prompt or label before a configuration, and quotes around it.
// A line that is commented out stays as it is: it may be meant not to count.
func (p *piece) unlabel(hasBoard bool) {
	head, _, found := strings.Cut(p.text, "|")
	head = strings.TrimRight(head, " ")
	label := strings.TrimRight(head, "0123456789")
	if !found || label == "" || label == head || strings.HasPrefix(label, "#") || strings.HasPrefix(label, "//") {
		return
	}
	last, _ := utf8.DecodeLastRuneInString(label)
	end := len(p.text)
	if strings.ContainsRune(`"'`+"`“‘«", last) {
		inner := strings.TrimRight(p.text, ",;)] ")
		closing, size := utf8.DecodeLastRuneInString(inner)
		if !strings.ContainsRune(`"'`+"`”’»", closing) || len(inner)-size < len(head) {
			return
		}
		end = len(inner) - size
	} else if !unicode.IsSpace(last) && !strings.ContainsRune(":=>", last) {
		return
	} else if !hasBoard && strings.Trim(label, "0123456789 ") == "" {
		return // "1 28|60|…" may be 128 or 28, and no board tells which
	}
	padded := p.padded && end == len(p.text)
	p.text = p.text[:end]
	p.skip(len(label))
	p.trim()
	p.padded = p.padded || padded
	p.departure = "the line holds more than a configuration; the label or quotes around it are left out"
}

// cutSecond parts two configurations on one line, as come of appending to a file
// without a final newline. It returns the second, or nil.
func (p *piece) cutSecond(f *Format) *piece {
	at, board := 0, 0
	for range f.bars() + 1 {
		i := strings.IndexByte(p.text[at:], '|')
		if i < 0 {
			return nil
		}
		board, at = at, at+i+1
	}
	end := len(strings.TrimRight(p.text[:at-1], "0123456789"))
	if len(f.Symbols) == 0 || end == at-1 || end <= board || p.text[end-1] != '$' {
		return nil
	}
	second := *p
	second.skip(end)
	second.departure = "two configurations share a line; each belongs on its own"
	p.text, p.padded = p.text[:end], false
	return &second
}

// A progress tells how much of a configuration the lines so far have given.
type progress struct {
	format        *Format
	rows          int // by the header; 0 if the text does not start like one
	bars, dollars int
	size          int
	last          byte
}

func (so *progress) add(text string) {
	if head, _, found := strings.Cut(text, "|"); found && so.size == 0 {
		if n, err := strconv.Atoi(strings.TrimSpace(head)); err == nil && n <= MaxSide {
			so.rows = max(n, 1)
		}
	}
	so.bars += strings.Count(text, "|")
	so.dollars += strings.Count(text, "$")
	so.size += len(text)
	if text != "" {
		so.last = text[len(text)-1]
	}
}

// open reports whether the next line could still belong to the configuration.
func (so *progress) open() bool { return so.dollars < so.rows }

func (so *progress) continuedBy(text string) bool {
	f := so.format
	if bars := strings.Count(text, "|"); bars > 0 || so.bars < f.bars() {
		return bars == 0 || so.bars+bars <= f.bars()
	}
	if len(f.Symbols) > 0 {
		return true
	}
	// Nothing marks the end of a configuration without a board, so only more of a list continues it.
	return len(f.Fields) > 0 && f.Fields[len(f.Fields)-1].Kind == Points &&
		strings.Trim(text, "0123456789,;") == "" && (strings.ContainsAny(text, ",;") || so.last == ',')
}

func (f *Format) spacesAreCells() bool {
	for _, s := range f.Symbols {
		if f.Spell(s.Char) == ' ' {
			return true
		}
	}
	return false
}

// A joined is pieces made into one string.
type joined struct {
	text   string
	pieces []piece
	starts []int // the characters of text before each piece
}

// join puts back, if asked, the spaces that were trimmed from after a count at the end of a line.
func join(pieces []piece, spaces bool) joined {
	var text strings.Builder
	j := joined{pieces: pieces}
	lastOfHeader, characters := 0, 0
	for i, p := range pieces {
		if strings.Contains(p.text, "|") {
			lastOfHeader = i
		}
	}
	for i, p := range pieces {
		j.starts = append(j.starts, characters)
		text.WriteString(p.text)
		characters += utf8.RuneCountInString(p.text)
		lost := p.padded
		if i+1 < len(pieces) {
			next := pieces[i+1].text[0]
			lost = isDigit(next) || next == '$'
		}
		if spaces && lost && i >= lastOfHeader && isDigit(p.text[len(p.text)-1]) {
			text.WriteByte(' ')
			characters++
		}
	}
	j.text = text.String()
	return j
}

// place moves a fault in the joined text to its line and column in the file.
func (j joined) place(e *Error) *Error {
	i := len(j.pieces) - 1
	for i > 0 && j.starts[i] >= e.Column {
		i--
	}
	return j.pieces[i].errorAt(e.Column-1-j.starts[i], e.Message)
}
