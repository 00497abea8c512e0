package script

import (
	"errors"
	"fmt"
)

// A Skip is the error of a case that does not apply to a board, or to the values that were drawn.
type Skip struct {
	// Line is that of the statement that does not apply.
	Line   int
	Reason string
}

func (s *Skip) Error() string { return s.Reason }

// Skipf returns a skip that has no line yet.
func Skipf(format string, args ...any) *Skip { return &Skip{Reason: fmt.Sprintf(format, args...)} }

// AsSkip returns the skip that an error is, or nil.
func AsSkip(err error) *Skip {
	skip, _ := errors.AsType[*Skip](err)
	return skip
}
