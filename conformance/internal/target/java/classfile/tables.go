package classfile

// joinTables returns the entries of all the attributes of one name as one table, which starts with their count.
func (c *Class) joinTables(attributes []attribute, name string) []byte {
	var count int
	var entries []byte
	for _, a := range attributes {
		if c.text(a.name) == name {
			in := &reader{data: a.data}
			count += in.number(2)
			entries = append(entries, a.data[in.at:]...)
		}
	}
	return append(appendU2(nil, count), entries...)
}

// readLines adds the entries of a LineNumberTable to a map from offsets to lines.
func readLines(table []byte, lines map[int]int) {
	in := &reader{data: table}
	for range in.number(2) {
		offset := in.number(2)
		lines[offset] = in.number(2)
	}
}

func (l layout) moveLines(table []byte) []byte {
	in := &reader{data: table}
	count := in.number(2)
	out := appendU2(nil, count)
	for range count {
		offset := in.number(2)
		if offset > 0 { // a prologue is part of the first line
			offset = l.label[offset]
		}
		out = appendU2(out, offset, in.number(2))
	}
	return out
}

// moveHandlers takes the entries of an exception table, and returns the table with its count.
func (l layout) moveHandlers(entries []byte) []byte {
	in, out := &reader{data: entries}, appendU2(nil, len(entries)/8)
	for in.at < len(entries) {
		out = appendU2(out, l.label[in.number(2)], l.label[in.number(2)], l.label[in.number(2)], in.number(2))
	}
	return out
}

// The kinds of stack map frame. The two short kinds are ranges, which hold the offset too.
const (
	frameShortOneItem = 64
	frameShortEnd     = 128
	frameOneItem      = 247
	frameSame         = 251
	frameFull         = 255

	typeObject        = 7
	typeUninitialized = 8
)

// moveFrames rewrites a StackMapTable, with every frame in its long form. Added code leaves the stack as it was,
// so only offsets change. The first frame, if it is given, is that of the last byte of the prologue.
func (l layout) moveFrames(table, first []byte) []byte {
	in := &reader{data: table}
	count := in.number(2)
	out, old, moved := appendU2(nil, count), -1, -1
	if first != nil {
		out, moved = append(appendU2(nil, count+1), first...), l.label[0]-1
	}
	for range count {
		kind, delta := in.number(1), 0
		switch {
		case kind < frameShortOneItem:
			kind, delta = frameSame, kind
		case kind < frameShortEnd:
			kind, delta = frameOneItem, kind-frameShortOneItem
		default:
			delta = in.number(2)
		}
		old += delta + 1
		out, moved = appendU2(append(out, byte(kind)), l.label[old]-moved-1), l.label[old]
		switch {
		case kind == frameOneItem:
			out = l.appendTypes(out, in, 1)
		case kind == frameFull:
			for range 2 { // the locals, then the stack
				n := in.number(2)
				out = l.appendTypes(appendU2(out, n), in, n)
			}
		case kind > frameSame:
			out = l.appendTypes(out, in, kind-frameSame)
		}
	}
	return out
}

func (l layout) appendTypes(dst []byte, in *reader, count int) []byte {
	for ; count > 0 && !in.short; count-- {
		tag := in.number(1)
		dst = append(dst, byte(tag))
		switch tag {
		case typeObject:
			dst = appendU2(dst, in.number(2))
		case typeUninitialized: // it names the instruction new that made the object
			dst = appendU2(dst, l.own[in.number(2)])
		}
	}
	return dst
}
