// Package outline describes the public functions and classes of a solution, in the same terms for every language.
package outline

import (
	"regexp"
	"slices"
)

// An Outline is what can be called in a solution.
type Outline struct {
	// Table is the language's table of assignment.toml.
	Table string
	// Files are those that the assignment needs beside the solution, such as a header.
	Files map[string]string
	// Functions are in the order of the source, and include constructors and methods.
	Functions []*Function
	Classes   map[string]Class
	// Definitions has the code of each function, method and constant, public or not, by its bare name.
	Definitions map[string]string
	// Reserved are the names that a suite's variables must not take.
	Reserved []string
	Idioms   Idioms `json:"-"`
}

// Idioms match what code does in one language.
type Idioms struct {
	// NotCode matches comments and quoted text.
	NotCode *regexp.Regexp
	// Varies matches the use of chance, clocks, files or input, with which two right solutions can differ.
	Varies *regexp.Regexp
	Prints *regexp.Regexp
	// Throws gives the class of an exception that is thrown on purpose. It is nil for a language without them.
	Throws *regexp.Regexp
}

// A Class is some state that functions share: an object, a struct, or global variables.
type Class struct {
	// State names the variables that hold it.
	State []string
	// Fields are those that a caller may read.
	Fields []string
	// Blank, if set, makes one that a constructor then fills in.
	Blank string
	// Stateless says that it only gathers methods, and has no variables.
	Stateless bool
	// Comparable says that its values can be compared as they are.
	Comparable bool
}

// A Function is a function, a method or a constructor.
type Function struct {
	// Method is its name in the rubric. It is empty for a constructor that the language supplies.
	Method string
	// Name is its key in the definitions.
	Name string
	// Class is the one that it makes or works on, if any.
	Class       string
	Constructor bool
	// Call is how a suite calls it, with {self} for the object and {args} for the arguments.
	Call      string
	Signature string
	Doc, Body string
	Params    []Param
	Result    Shape
	// Examples are lists of arguments with which the solution's own tests and comments call it.
	Examples [][]string
	// LeftOut, if set, says why no suite can be written for it.
	LeftOut string
}

// A Param is one of a function's parameters.
type Param struct {
	Name  string
	Shape Shape
	// Samples are values that it was seen to take, apart from those of the examples.
	Samples []string
	// Optional says that a call may leave it out, and Keyword that it must be given by its name.
	Optional, Keyword bool
}

// A Shape is a type, as far as it takes to draw a value.
type Shape struct {
	Kind Kind
	// Parts has the element of a list or a set, the items of a tuple, or the key and the value of a dict.
	Parts []Shape
	// Class is an object's, and Values are those of a choice, as a suite writes them.
	Class  string
	Values []string
	// Length is that of a list or a text whose type fixes it.
	Length int
	// Counted says that a list does not know its length, so that another parameter may give it.
	Counted bool
	// Writable says that the type is one by which a function hands back a result.
	Writable bool
	// Repeats says that a tuple has any number of items, of one shape.
	Repeats  bool
	Unsigned bool
	Nullable bool
}

// A Kind is a sort of value.
type Kind string

// The kinds of value. Self stands for the object of a method that takes it as an argument.
const (
	Unknown Kind = ""
	Void    Kind = "void"
	Bool    Kind = "bool"
	Int     Kind = "int"
	Double  Kind = "double"
	Char    Kind = "char"
	Text    Kind = "text"
	Choice  Kind = "choice"
	List    Kind = "list"
	Tuple   Kind = "tuple"
	Set     Kind = "set"
	Dict    Kind = "dict"
	Object  Kind = "object"
	Self    Kind = "self"
)

// ListOf returns the shape of a list.
func ListOf(element Shape) Shape { return Shape{Kind: List, Parts: []Shape{element}} }

var word = regexp.MustCompile(`[\pL_][\pL\pN_]*`)

// Reach returns the names of the definitions that a function's code mentions, and of those that they mention.
func (o *Outline) Reach(f *Function) (names []string) {
	for queue := []string{f.Body}; len(queue) > 0; queue = queue[1:] {
		for _, name := range word.FindAllString(o.Idioms.NotCode.ReplaceAllString(queue[0], " "), -1) {
			if code, defined := o.Definitions[name]; defined && name != f.Name && !slices.Contains(names, name) {
				names, queue = append(names, name), append(queue, code)
			}
		}
	}
	return names
}
