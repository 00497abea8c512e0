package archive

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestAZipIsListedWholeByItsPages(t *testing.T) {
	numbered := func(count int) string {
		var pairs []string
		for i := range count {
			pairs = append(pairs, fmt.Sprint("f", i), fmt.Sprint(i))
		}
		return zipOf(t, pairs...)
	}
	const count, wideCount = 2*pageSize + 1, 1<<16 + 1
	plain := numbered(count)
	for name, c := range map[string]struct {
		content      string
		files, pages int
	}{
		"plain":            {plain, count, 3},
		"one full page":    {numbered(pageSize), pageSize, 1},
		"empty":            {numbered(0), 0, 1},
		"ZIP64":            {numbered(wideCount), wideCount, wideCount/pageSize + 1},
		"a comment":        {strings.TrimSuffix(plain, "\x00\x00") + "\x05\x00notes", count, 3},
		"bytes after it":   {plain + "\r\n", count, 3},
		"shifted by a ZIP": {zipOf(t, "other", "") + plain, count, 1},
	} {
		t.Run(name, func(t *testing.T) {
			a, err := Open(t.Context(), filepath.Join(folderOf(t, "s.zip", c.content), "s.zip"), t.TempDir(), Limits{})
			must(t, err)
			defer a.Close()
			files := 0
			for i := range a.Pages() {
				page, err := a.Page(i)
				must(t, err)
				for _, e := range page.Entries {
					r, err := e.Open()
					must(t, err)
					text, err := io.ReadAll(r)
					if want := fmt.Sprint(files); e.Name != "f"+want || string(text) != want || err != nil {
						t.Fatalf("entry %d is %s, with %q; error: %v", files, e.Name, text, err)
					}
					files++
				}
			}
			if files != c.files || a.Pages() != c.pages {
				t.Errorf("%d files on %d pages, want %d on %d", files, a.Pages(), c.files, c.pages)
			}
		})
	}
}
