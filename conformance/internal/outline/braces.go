package outline

import (
	"regexp"
	"strings"
)

// Code is a piece of a source in a language with braces.
type Code struct {
	// Text is as it was written, and Bare has spaces in place of its comments and quoted text.
	Text, Bare string
}

// NewCode returns a source, given what matches its comments and quoted text.
func NewCode(text string, notCode *regexp.Regexp) Code {
	return Code{text, notCode.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(" ", len(s)) })}
}

// Slice returns the code between two offsets.
func (c Code) Slice(from, to int) Code { return Code{c.Text[from:to], c.Bare[from:to]} }

// A Statement is the code before a semicolon or a block, and that block.
type Statement struct {
	// Head has single spaces, and no comment or quoted text.
	Head string
	// Doc is the comment before it, and Text all that was written after that.
	Doc, Text string
	Block     Code
	HasBlock  bool
}

// Statements cuts code into its outermost statements.
func (c Code) Statements() (all []Statement) {
	start, open, depth := 0, -1, 0
	add := func(headEnd, end int, block Code) {
		head := c.Bare[start:headEnd]
		begin := headEnd - len(strings.TrimLeft(head, " \t\r\n"))
		all = append(all, Statement{Tidy(head), lastComment(c.Text[start:begin]), c.Text[begin : end+1], block, open >= 0})
		start, open, depth = end+1, -1, 0
	}
	for i, b := range []byte(c.Bare) {
		switch {
		case b == '{' && depth == 0 && !assigns.MatchString(c.Bare[start:i]):
			open, depth = i, 1
		case b == '{' || b == '(':
			depth++
		case b == '}' && depth == 1 && open >= 0:
			add(open, i, c.Slice(open+1, i))
		case b == '}' || b == ')':
			depth--
		case b == ';' && depth == 0:
			add(i, i, Code{})
		}
	}
	return all
}

var (
	// assigns matches the head of a variable with a value. A parameter's default value does not count.
	assigns      = regexp.MustCompile(`^[^(]*=`)
	finalComment = regexp.MustCompile(`(?:/\*(?:[^*]|\*+[^*/])*\*+/|(?:(?m:^)[ \t]*//.*\n)*(?m:^)[ \t]*//.*)[ \t\r]*\n?[ \t]*$`)
	commentMarks = regexp.MustCompile(`(?m)^[ \t]*(/\*+|//+|\*+/?) ?|[ \t]*\*+/[ \t\r]*$`)
)

// lastComment returns the words of the comment that ends a text.
func lastComment(text string) string {
	return strings.TrimSpace(commentMarks.ReplaceAllString(finalComment.FindString(text), ""))
}

// Initialiser returns the declaration of a variable, in a form that is not taken for a change to it.
func Initialiser(s Statement) string { return strings.ReplaceAll(s.Text, "=", " ") }

// Tidy returns a text with single spaces between its words.
func Tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// Split cuts a list at the commas that are outside all brackets. An empty list has no items.
func Split(list string) (items []string) {
	start, depth := 0, 0
	for i, c := range list {
		switch {
		case strings.ContainsRune("(<[{", c):
			depth++
		case strings.ContainsRune(")>]}", c):
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, strings.TrimSpace(list[start:i])), i+1
		}
	}
	if last := strings.TrimSpace(list[start:]); last != "" {
		items = append(items, last)
	}
	return items
}
