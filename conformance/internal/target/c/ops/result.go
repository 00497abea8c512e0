package ops

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// Result returns a request's value, given the text of the runner's reply.
func (c *Compiler) Result(r Request, reply string) (*expr.Node, error) {
	values, _ := readValues(reply, 0)
	if k, after := c.changed(r, values); after != nil {
		return nil, fmt.Errorf("%s must leave its argument %d as it was, and changed it to %.300s", k.function, k.argument+1, after)
	}
	return c.resolve(r.result, values)
}

// changed returns the first memory that a request had to keep and did not, with its new value.
func (c *Compiler) changed(r Request, values []*expr.Node) (kept, *expr.Node) {
	for _, k := range r.kept {
		before, _ := c.resolve(k.before, values) // it was shown first, so the next line has its error too
		if after, err := c.resolve(k.after, values); err == nil && !identical(before, after) {
			return k, after
		}
	}
	return kept{}, nil
}

func identical(a, b *expr.Node) bool {
	return a.Name == b.Name && slices.EqualFunc(a.Args, b.Args, identical)
}

// maxDepth is deeper than any type is nested.
const maxDepth = 100

// readValues reads comma-separated values up to a closing bracket, and returns what follows that.
// A game has a reply for each step, so this is quicker than [expr.Parse]. A string has only \x escapes.
func readValues(text string, depth int) (values []*expr.Node, rest string) {
	for text != "" && text[0] != ']' && depth < maxDepth {
		value := &expr.Node{}
		switch text[0] {
		case '[':
			value.Op = expr.List
			value.Args, text = readValues(text[1:], depth+1)
		case '"':
			value.Op = expr.String
			value.Name, text, _ = strings.Cut(text[1:], `"`)
			if strings.Contains(value.Name, `\`) {
				value.Name, _ = strconv.Unquote(`"` + value.Name + `"`) // the runner wrote it
			}
		default:
			end := strings.IndexAny(text, ",]")
			if end < 0 {
				end = len(text)
			}
			*value, text = word(text[:end]), text[end:]
		}
		values, text = append(values, value), strings.TrimPrefix(text, ",")
	}
	return values, text[min(1, len(text)):]
}

func word(text string) expr.Node {
	switch {
	case text == "null":
		return expr.Node{Op: expr.Null}
	case text == "true" || text == "false":
		return expr.Node{Op: expr.Bool, Name: text}
	case text == "Pointer":
		return expr.Node{Op: expr.Class, Name: text}
	case strings.ContainsAny(text, ".en"): // also inf and nan
		return expr.Node{Op: expr.Double, Name: text}
	case text == "-0":
		text = "0"
	}
	return expr.Node{Op: expr.Int, Name: text}
}

// resolve works out a result from the values that were shown.
func (c *Compiler) resolve(n *expr.Node, values []*expr.Node) (_ *expr.Node, err error) {
	if n.Op == shown {
		if i, _ := strconv.Atoi(n.Name); i < len(values) { // nextShown wrote it
			return values[i], nil
		}
		return nil, errors.New("its result cannot be read")
	}
	made := &expr.Node{Op: n.Op, Name: n.Name, Args: make([]*expr.Node, len(n.Args))}
	for i, arg := range n.Args {
		if made.Args[i], err = c.resolve(arg, values); err != nil {
			return nil, err
		}
	}
	switch {
	case n.Op == expr.Operator || n.Op == expr.Function && n.Name == "pick":
		return c.fold(made)
	case n.Op == expr.Function:
		return c.function(made)
	}
	return made, nil
}
