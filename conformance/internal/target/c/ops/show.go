package ops

import (
	"fmt"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// show runs code, and returns its result in terms of the values of the reply. Each is shown as soon as it
// is there, since the next call may reuse its memory.
func (r *Run) show(n *expr.Node) *expr.Node {
	isFunction := n.Op == expr.Function
	switch {
	case n.Op == expr.Sequence:
		for _, statement := range n.Args[:len(n.Args)-1] {
			r.eval(statement)
		}
		return r.show(n.Args[len(n.Args)-1])
	case isFunction && n.Name == "grid":
		return r.showGrid(n)
	case isFunction && n.Name == "array":
		return r.showArray(n)
	case surrounds(n):
		return r.showValue(r.around(n, r.show))
	case isFunction || n.Op == expr.List || n.Op == expr.Operator:
		made := &expr.Node{Op: n.Op, Name: n.Name}
		for _, arg := range n.Args {
			made.Args = append(made.Args, r.show(arg))
		}
		return made
	case n.IsAssignment():
		r.eval(n)
		return null()
	}
	return r.showValue(r.eval(n))
}

func (r *Run) showValue(value *expr.Node) *expr.Node {
	return value.Rewrite(func(n *expr.Node) *expr.Node {
		p, ok := r.placeOf(n)
		if !ok {
			return n
		}
		return r.showPlace(p, r.layout(p.typ))
	})
}

func (r *Run) showPlace(p place, layout string) *expr.Node {
	r.emit("w 0 %s %s", p, layout)
	return r.nextShown()
}

func (r *Run) nextShown() *expr.Node {
	r.shown++
	return &expr.Node{Op: shown, Name: strconv.Itoa(r.shown - 1)}
}

// showGrid shows the body of grid(rows, cols, body) for each cell, as a list of rows.
func (r *Run) showGrid(n *expr.Node) *expr.Node {
	rows, errRows := r.size(n.Args[0])
	cols, errCols := r.size(n.Args[1])
	if errRows != nil || errCols != nil {
		return r.fail("the size of a grid must be known before the submission runs; keep it in the way to load, as in h = rows; w = cols")
	}
	outerX, outerY := r.variables["x"], r.variables["y"]
	grid := &expr.Node{Op: expr.List}
	for y := range rows {
		r.variables["y"] = expr.Number(y)
		grid.Args = append(grid.Args, r.showRow(n.Args[2], cols))
	}
	r.variables["x"], r.variables["y"] = outerX, outerY
	return expr.Apply("grid", grid)
}

// showRow shows a cell for each x. If the cells are an array's first elements, that takes one operation.
func (r *Run) showRow(cell *expr.Node, cols int) *expr.Node {
	if indexesByX(cell) {
		if p, ok := r.placeOf(r.eval(cell.Args[0])); ok && p.typ.Kind == ctype.Array && cols <= room(p.typ) {
			return r.showPlace(p, fmt.Sprintf("[ %d %s", cols, elementLayout(p.typ.Elem, r.layout)))
		}
	}
	row := &expr.Node{Op: expr.List}
	for x := range cols {
		r.variables["x"] = expr.Number(x)
		row.Args = append(row.Args, r.show(cell))
	}
	return row
}

// indexesByX reports whether code is A[x], where A has no effect and is the same for each x.
func indexesByX(code *expr.Node) bool {
	isX := func(n *expr.Node) bool { return n.Op == expr.Variable && n.Name == "x" }
	if code.Op != expr.Index || !isX(code.Args[1]) {
		return false
	}
	same := true
	code.Args[0].Walk(func(n *expr.Node) {
		same = same && !isX(n) && n.Op != expr.Native && !n.IsAssignment()
	})
	return same
}

// showArray shows array(pointer, count), the first elements at a pointer or of an array.
func (r *Run) showArray(n *expr.Node) *expr.Node {
	p, ok := r.placeOf(r.eval(n.Args[0]))
	if !ok || !p.typ.Is(ctype.Pointer, ctype.Array) {
		return r.fail("%s: %s is no pointer, and no array that a function has had", n, n.Args[0])
	}
	length := r.eval(n.Args[1])
	if length.Op == expr.Int && length.Name == "0" {
		return &expr.Node{Op: expr.List} // then the pointer may be NULL
	}
	count, elem := r.make(&ctype.Type{Kind: ctype.Integer, Name: "int", Size: 4}, length), p.typ.Elem
	if p.typ.Kind == ctype.Pointer {
		r.registers++
		r.emit("D %d %s %s", r.registers, p, count)
		p = place{r.registers, 0, elem}
	}
	r.emit("l 0 %s %s %c %s", p, count, letter(count.typ), elementLayout(elem, r.layout))
	return r.nextShown()
}
