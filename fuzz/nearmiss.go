package fuzz

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

// headerToken matches a number or a word of a configuration's header.
var headerToken = regexp.MustCompile(`[^|,;]+`)

// nearMisses returns texts that are one slip away from a configuration, and break its grammar or its stated size.
// None has a slip whose meaning is clear, such as +1, 1.0 or a stray semicolon: a program may well forgive those.
func nearMisses(f *engine.Format, c *engine.Config) []string {
	texts := slices.Compact(slices.Sorted(slices.Values(slips(f, c))))
	return slices.DeleteFunc(texts, func(text string) bool { return parses(f, text) })
}

// nearMiss returns one of them.
func nearMiss(f *engine.Format, c *engine.Config, r engine.Rand) string {
	for texts := slips(f, c); ; {
		if text := texts[r.Intn(len(texts))]; !parses(f, text) {
			return text
		}
	}
}

func parses(f *engine.Format, text string) bool {
	_, err := f.Parse(text)
	return err == nil
}

// slips returns the near misses, among other texts that happen to be legal.
func slips(f *engine.Format, c *engine.Config) []string {
	parts := strings.Split(f.Print(c), "|")
	var misses []string
	for i, part := range parts {
		var wrong []string
		switch field := i - 2; {
		case field < 0 && len(f.Symbols) == 0: // no board contradicts another size
			wrong = wrongTokens(part, nil)
		case field < 0:
			wrong = slices.Concat(wrongTokens(part, nil), wrongSizes(part))
		case field < len(f.Fields):
			wrong = slices.Concat(wrongTokens(part, f.Fields[field].Words), wrongLists(part, &f.Fields[field]))
		default:
			wrong = wrongBoards(part)
		}
		for _, text := range append(wrong, "", part+"|", part+"|"+part) {
			misses = append(misses, strings.Join(slices.Concat(parts[:i], []string{text}, parts[i+1:]), "|"))
		}
		misses = append(misses, strings.Join(slices.Concat(parts[:i], parts[i+1:]), "|"))
	}
	if len(f.Symbols) == 0 { // with a board, a piece outside it may be left unscored, as one in a wall is
		misses = append(misses, outside(f, c)...)
	}
	return misses
}

// wrongTokens spoils each number and each word of a part in turn.
func wrongTokens(part string, words []string) (wrong []string) {
	for _, at := range headerToken.FindAllStringIndex(part, -1) {
		token := part[at[0]:at[1]]
		others := []string{"", "x", token + "x", "x" + token, token + ".5", "-", token + "-1", token + ":", token + " " + token}
		if slices.Contains(words, token) {
			others = []string{"", "1", token + "X", "X" + token, token[:len(token)-1] + "X", token[1:], token[:len(token)-1], strings.ToLower(token), strings.ToUpper(token)}
			for _, word := range words {
				others = append(others, token+word)
			}
		}
		for _, other := range others {
			wrong = append(wrong, part[:at[0]]+other+part[at[1]:])
		}
	}
	return wrong
}

func wrongSizes(part string) []string {
	n, _ := strconv.Atoi(part) // it was printed here
	return []string{strconv.Itoa(n - 2), strconv.Itoa(n - 1), strconv.Itoa(n + 1), strconv.Itoa(n + 2)}
}

// wrongLists gives each element of a part a number too many or too few, and a list of fixed length another length.
func wrongLists(part string, field *engine.Field) (wrong []string) {
	elements := strings.Split(part, ";")
	for i, element := range elements {
		others := []string{element + ",1", "1," + element, strings.Replace(element, ",", ";", 1),
			element + "," + element}
		if last := strings.LastIndexByte(element, ','); last >= 0 {
			others = append(others, element[:last])
		}
		for _, other := range others {
			wrong = append(wrong, strings.Join(slices.Concat(elements[:i], []string{other}, elements[i+1:]), ";"))
		}
	}
	wrong = append(wrong, strings.ReplaceAll(part, ";", ","))
	if field.Legal.Min == field.Legal.Max {
		wrong = append(wrong, part+";"+elements[0], strings.Join(elements[1:], ";"))
	}
	return wrong
}

// wrongBoards spoils each run and each row's end in turn.
func wrongBoards(board string) []string {
	firstRow := board[:strings.IndexByte(board, '$')+1]
	wrong := []string{board + firstRow, board[len(firstRow):], board + board[:2]}
	for i := 0; i < len(board); i++ {
		before := board[:i]
		if board[i] == '$' {
			// Passing a run on to the next row keeps the number of cells.
			wrong = append(wrong, before+board[i+1:], board[:i-2]+"$"+board[i-2:i]+board[i+1:])
			continue
		}
		count, symbol, after := board[i:i+1], board[i+1:i+2], board[i+2:]
		for _, run := range []string{count + "X", count + "#", count + strings.ToLower(symbol), count + strings.ToUpper(symbol),
			symbol, "", count + symbol + "1" + symbol, count + symbol + "0" + symbol, count + symbol + "1"} {
			wrong = append(wrong, before+run+after)
		}
		i++
	}
	return wrong
}

// outside puts each point just beyond each edge in turn, and so far beyond that only its low bits are inside.
func outside(f *engine.Format, c *engine.Config) (texts []string) {
	for field, value := range c.Values {
		for i, p := range value.Points {
			for _, to := range [][2]int{{-1, p.Y}, {c.Cols, p.Y}, {p.X, -1}, {p.X, c.Rows},
				{p.X + 1<<16, p.Y}, {p.X, p.Y + 1<<16}} {
				moved := c.Clone()
				moved.Values[field].Points[i] = engine.Point{X: to[0], Y: to[1], Tag: p.Tag}
				texts = append(texts, f.Print(moved))
			}
		}
	}
	return texts
}
