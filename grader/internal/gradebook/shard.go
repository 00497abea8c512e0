package gradebook

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxShards = 10_000

// A Shard is one of several parts of a class, counted from 1. The zero Shard is the whole class.
type Shard struct{ index, count int }

// UnmarshalText reads a shard such as "2/8".
func (s *Shard) UnmarshalText(text []byte) error {
	first, second, _ := strings.Cut(string(text), "/")
	index, _ := strconv.Atoi(first)
	count, _ := strconv.Atoi(second)
	if index < 1 || index > count || count > maxShards {
		return fmt.Errorf("a shard is I/N, such as 2/8, with I from 1 to N and N up to %d", maxShards)
	}
	*s = Shard{index, count}
	return nil
}

// MarshalText writes what UnmarshalText reads, and nothing for the whole class.
func (s Shard) MarshalText() ([]byte, error) {
	if s.count == 0 {
		return nil, nil
	}
	return fmt.Appendf(nil, "%d/%d", s.index, s.count), nil
}

// has depends on the name alone, so that a late submission moves no other.
func (s Shard) has(submission string) bool {
	sum := sha256.Sum256([]byte(submission))
	return s.count == 0 || int(binary.BigEndian.Uint64(sum[:])%uint64(s.count)) == s.index-1
}

// missingShards names the shards that would complete a set.
func missingShards(have []Shard) []string {
	var missing []string
	for i, s := range have {
		if slices.ContainsFunc(have[:i], func(earlier Shard) bool { return earlier.count == s.count }) {
			continue
		}
		before := len(missing)
		for index := 1; index <= s.count; index++ {
			if !slices.Contains(have, Shard{index, s.count}) {
				missing = append(missing, fmt.Sprintf("%d/%d", index, s.count))
			}
		}
		if len(missing) == before {
			return nil
		}
	}
	return missing
}
