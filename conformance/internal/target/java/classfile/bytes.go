package classfile

import "encoding/binary"

type attribute struct {
	name int
	data []byte
}

func readAttributes(in *reader) (attributes []attribute) {
	for n := in.number(2); n > 0 && !in.short; n-- {
		attributes = append(attributes, attribute{in.number(2), in.take(in.number(4))})
	}
	return attributes
}

func appendAttributes(dst []byte, attributes []attribute) []byte {
	dst = appendU2(dst, len(attributes))
	for _, a := range attributes {
		dst = append(appendU4(appendU2(dst, a.name), len(a.data)), a.data...)
	}
	return dst
}

// A reader reads big-endian numbers. Past the end it gives zeros, and sets short.
type reader struct {
	data  []byte
	at    int
	short bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.data)-r.at {
		r.at, r.short = len(r.data), true
		return nil
	}
	r.at += n
	return r.data[r.at-n : r.at]
}

func (r *reader) number(size int) (n int) {
	for _, b := range r.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *reader) signed4() int { return int(int32(r.number(4))) }

func appendU2(dst []byte, numbers ...int) []byte {
	for _, n := range numbers {
		dst = binary.BigEndian.AppendUint16(dst, uint16(n))
	}
	return dst
}

func appendU4(dst []byte, n int) []byte { return binary.BigEndian.AppendUint32(dst, uint32(n)) }
