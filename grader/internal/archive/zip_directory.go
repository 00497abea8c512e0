package archive

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"math"
)

// Package zip holds a whole central directory in memory, at about 1 kB a file.
// This file cuts the directory into parts, and shows each to it as a ZIP of its own.

// The signatures and fixed lengths of a ZIP's records.
const (
	entrySign, entryLength     = "PK\x01\x02", 46
	endSign, endLength         = "PK\x05\x06", 22
	end64Sign, end64Length     = "PK\x06\x06", 56
	locatorSign, locatorLength = "PK\x06\x07", 20
)

var little = binary.LittleEndian

// A directoryPart is some consecutive records of a central directory.
type directoryPart struct {
	start, length int64
	records       int
}

// splitDirectory returns nothing for a ZIP that is empty, damaged or unusual,
// such as one with a program before it. Package zip must then judge it whole.
func splitDirectory(file *io.SectionReader) (parts []directoryPart) {
	at, end, count := findDirectory(file)
	r := bufio.NewReader(io.NewSectionReader(file, at, end-at))
	var record [entryLength]byte
	var seen uint64
	for ; at < end; seen++ {
		if _, err := io.ReadFull(r, record[:]); err != nil || string(record[:4]) != entrySign {
			return nil
		}
		name, extra, comment := little.Uint16(record[28:]), little.Uint16(record[30:]), little.Uint16(record[32:])
		rest, err := r.Discard(int(name) + int(extra) + int(comment))
		if err != nil {
			return nil
		}
		if seen%pageSize == 0 {
			parts = append(parts, directoryPart{start: at})
		}
		at += int64(entryLength + rest)
		last := &parts[len(parts)-1]
		last.length, last.records = at-last.start, last.records+1
	}
	// Some archivers let the count wrap round.
	if uint16(seen) != uint16(count) {
		return nil
	}
	return parts
}

// findDirectory returns where the central directory lies and its count of records, or zeros.
func findDirectory(file *io.SectionReader) (start, end int64, count uint64) {
	tail := make([]byte, min(file.Size(), end64Length+locatorLength+endLength+math.MaxUint16))
	from := file.Size() - int64(len(tail))
	if _, err := file.ReadAt(tail, from); err != nil {
		return 0, 0, 0
	}
	at := bytes.LastIndex(tail, []byte(endSign))
	if at < 0 || at+endLength > len(tail) {
		return 0, 0, 0
	}
	count, length, offset := uint64(little.Uint16(tail[at+10:])), uint64(little.Uint32(tail[at+12:])), uint64(little.Uint32(tail[at+16:]))
	if wide := at - locatorLength - end64Length; wide >= 0 && bytes.HasPrefix(tail[wide:], []byte(end64Sign)) {
		at, count, length, offset = wide, little.Uint64(tail[wide+32:]), little.Uint64(tail[wide+40:]), little.Uint64(tail[wide+48:])
	}
	end = from + int64(at)
	if offset > uint64(end) || uint64(end)-offset != length {
		return 0, 0, 0
	}
	return int64(offset), end, count
}

// alone returns the file with a new directory at its end, which lists only the part.
func (p directoryPart) alone(file *io.SectionReader) (*io.SectionReader, error) {
	b := make([]byte, p.length, p.length+end64Length+locatorLength+endLength)
	if _, err := file.ReadAt(b, p.start); err != nil {
		return nil, err
	}
	b = little.AppendUint64(append(b, end64Sign...), end64Length-12)
	b = append(b, make([]byte, 12)...) // versions and disks
	for _, field := range []int64{int64(p.records), int64(p.records), p.length, file.Size()} {
		b = little.AppendUint64(b, uint64(field))
	}
	b = little.AppendUint64(append(b, locatorSign+"\x00\x00\x00\x00"...), uint64(file.Size()+p.length))
	b = little.AppendUint32(b, 1) // disks
	b = append(b, endSign+"\x00\x00\x00\x00"...)
	b = append(b, bytes.Repeat([]byte{0xff}, 12)...) // counts, length and offset are in the wide record
	b = little.AppendUint16(b, 0)                    // no comment
	return io.NewSectionReader(extended{file, bytes.NewReader(b)}, 0, file.Size()+int64(len(b))), nil
}

// An extended file has more bytes after its end.
type extended struct {
	file *io.SectionReader
	more io.ReaderAt
}

func (e extended) ReadAt(p []byte, at int64) (n int, err error) {
	if within := min(int64(len(p)), e.file.Size()-at); within > 0 {
		n, err = e.file.ReadAt(p[:within], at)
		if err != nil || n == len(p) {
			return n, err
		}
	}
	more, err := e.more.ReadAt(p[n:], at+int64(n)-e.file.Size())
	return n + more, err
}
