package c

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
)

// A jump leads from one basic block to another. Each is named by the address after the call with which it begins.
type jump struct{ from, to uint64 }

// blocks finds the points of jumps in a program that is built for tracing.
type blocks struct {
	build   *build
	symbols *symbols
	// code has the program's instructions, from the address start on.
	code  []byte
	start uint64

	lines  map[target.Line]*target.Point
	points map[jump][]*target.Point
}

func readBlocks(b *build, s *symbols) (*blocks, error) {
	f, err := elf.Open(b.program())
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // nothing was written
	text := f.Section(".text")
	if text == nil {
		return nil, errors.New("the program has no code")
	}
	code, err := text.Data()
	return &blocks{b, s, code, text.Addr, map[target.Line]*target.Point{}, map[jump][]*target.Point{}}, err
}

// cover returns the coverage of a request that took some jumps.
func (b *blocks) cover(jumps []jump) (coverage target.Coverage) {
	seen := map[*target.Point]bool{}
	for _, j := range jumps {
		if _, known := b.points[j]; !known {
			b.points[j] = b.pointsOf(j)
		}
		for _, p := range b.points[j] {
			if !seen[p] {
				seen[p] = true
				coverage.Add(p)
			}
		}
	}
	return coverage
}

// pointsOf returns the lines of the block that a jump enters. The jump itself is an outcome of the line that it leaves.
func (b *blocks) pointsOf(j jump) (points []*target.Point) {
	from, to := b.spansOf(j.from), b.spansOf(j.to)
	for _, s := range to {
		if b.lines[s.Line] == nil {
			b.lines[s.Line] = b.newPoint(s, false)
		}
		points = append(points, b.lines[s.Line])
	}
	// What comes before a function's first block is whatever last ran at that depth of the stack.
	if len(from) > 0 && len(to) > 0 && from[0].function == to[0].function && b.nextBlock(to[0].function.low, j.to) < j.to {
		points = append(points, b.newPoint(from[len(from)-1], true))
	}
	return points
}

func (b *blocks) newPoint(s span, branch bool) *target.Point {
	p := &target.Point{Line: s.Line, Function: fmt.Sprint(s.function), Branch: branch}
	if slices.Contains(b.build.marked(), s.function.name) {
		p.Method = s.function.name
	}
	return p
}

// spansOf returns those of a block, unless it is in one of the instructor's files, in which a student can fix nothing.
func (b *blocks) spansOf(block uint64) (spans []span) {
	all := b.symbols.from(block - 1)
	if len(all) == 0 || exists(filepath.Join(b.build.dir, "support", strings.TrimPrefix(all[0].File, b.build.sources.Folder+"/"))) {
		return nil
	}
	end := b.nextBlock(block, block) - callSize()
	// A function's head only takes its arguments, unless the whole function is on that line.
	head := b.symbols.from(all[0].function.low)
	hasBody := slices.ContainsFunc(head, func(s span) bool { return s.function == head[0].function && s.Number > head[0].Number })
	for i, s := range all {
		if i > 0 && (s.low >= end || s.function != all[0].function) {
			break
		}
		if s.Number > 0 && s.high > min(block, end-1) && (!hasBody || s.Line != head[0].Line) {
			spans = append(spans, s)
		}
	}
	return spans
}

// nextBlock returns the first block after an address. It knows a block by a call like that of another.
func (b *blocks) nextBlock(address, other uint64) uint64 {
	runner := b.callee(other)
	for address++; address < b.start+uint64(len(b.code)) && b.callee(address) != runner; {
		address++
	}
	return address
}

// callSize returns the bytes of a call on the two processors for which there is tracing.
func callSize() uint64 {
	if runtime.GOARCH == "amd64" {
		return 5
	}
	return 4
}

// callee returns where the call before an address goes, or 0 if there is no call.
func (b *blocks) callee(address uint64) uint64 {
	if address < b.start+callSize() || address > b.start+uint64(len(b.code)) {
		return 0
	}
	const call, branchWithLink = 0xe8, 0x25
	before := b.code[:address-b.start]
	switch word := binary.LittleEndian.Uint32(before[len(before)-4:]); {
	case runtime.GOARCH == "amd64" && before[len(before)-5] == call:
		return address + uint64(int32(word))
	case runtime.GOARCH == "arm64" && word>>26 == branchWithLink:
		return address - 4 + uint64(int32(word<<6)>>4)
	}
	return 0
}
