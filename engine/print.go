package engine

import "strconv"

// Print returns the string of a configuration, in maximal runs, nines first; or its lines, without the last line end.
func (f *Format) Print(c *Config) string {
	var buf [256]byte
	return string(f.Append(buf[:0], c))
}

// Append adds what [Format.Print] returns to dst.
func (f *Format) Append(dst []byte, c *Config) []byte {
	if f.Lines != nil {
		return f.appendLines(dst, c)
	}
	size := f.size(c)
	dst = append(strconv.AppendInt(dst, int64(size[0]), 10), '|')
	dst = strconv.AppendInt(dst, int64(size[1]), 10)
	for i := range f.Fields {
		dst = f.Fields[i].appendValue(append(dst, '|'), c.Values[i])
	}
	if len(f.Symbols) == 0 {
		return dst
	}
	dst = append(dst, '|')
	for y := range c.Rows {
		row := c.Cells[y*c.Cols : (y+1)*c.Cols]
		for x := 0; x < len(row); {
			n := 1
			for n < 9 && x+n < len(row) && row[x+n] == row[x] {
				n++
			}
			dst = append(dst, byte('0'+n), f.Spell(row[x]))
			x += n
		}
		dst = append(dst, '$')
	}
	return dst
}

// size returns the first two numbers of the string.
func (f *Format) size(c *Config) [2]int {
	if len(f.Symbols) == 0 {
		return [2]int{c.Cols - 1, c.Rows - 1}
	}
	return [2]int{c.Rows, c.Cols}
}

func (field *Field) appendValue(dst []byte, v Value) []byte {
	switch field.Kind {
	case Number:
		return strconv.AppendInt(dst, int64(v.N), 10)
	case Word:
		return append(dst, v.Word...)
	}
	for i, p := range v.Points {
		if i > 0 {
			dst = append(dst, ';')
		}
		dst = field.appendPoint(dst, p)
	}
	return dst
}

func (field *Field) appendPoint(dst []byte, p Point) []byte {
	if field.RowFirst {
		p.X, p.Y = p.Y, p.X
	}
	dst = append(strconv.AppendInt(dst, int64(p.X), 10), ',')
	dst = strconv.AppendInt(dst, int64(p.Y), 10)
	if p.Tag != "" {
		dst = append(append(dst, ','), p.Tag...)
	}
	return dst
}
