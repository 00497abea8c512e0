package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipWith makes a ZIP of names and contents, and lets edit change each header.
func zipWith(t *testing.T, edit func(*zip.FileHeader), pairs ...string) string {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for i := 0; i < len(pairs); i += 2 {
		h := &zip.FileHeader{Name: pairs[i]}
		edit(h)
		create := w.CreateHeader
		if h.UncompressedSize64 > 0 || h.Method != zip.Store {
			create = w.CreateRaw
		}
		f, err := create(h)
		must(t, err)
		_, err = f.Write([]byte(pairs[i+1]))
		must(t, err)
	}
	must(t, w.Close())
	return buf.String()
}

func zipOf(t *testing.T, pairs ...string) string {
	return zipWith(t, func(*zip.FileHeader) {}, pairs...)
}

func tgzOf(t *testing.T, headers ...tar.Header) string {
	var buf bytes.Buffer
	z := gzip.NewWriter(&buf)
	w := tar.NewWriter(z)
	for _, h := range headers {
		must(t, w.WriteHeader(&h))
		_, err := w.Write([]byte("x")[:min(h.Size, 1)])
		must(t, err)
	}
	// A header that promises more than follows cannot be closed, and need not be.
	_ = w.Close()
	must(t, z.Close())
	return buf.String()
}

func folderOf(t *testing.T, pairs ...string) string {
	dir := t.TempDir()
	for i := 0; i < len(pairs); i += 2 {
		path := filepath.Join(dir, pairs[i])
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(pairs[i+1]), 0o644))
	}
	return dir
}

// unpacked describes the sources that a path gives, as "name=content".
func unpacked(t *testing.T, path string) (files string, warnings []string, err error) {
	entries, err := Path(t.Context(), path)
	must(t, err)
	dir, warnings, err := Unpack(t.Context(), entries, t.TempDir())
	if err != nil {
		return "", nil, err
	}
	var found []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !IsSource(name) {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if info, _ := d.Info(); info.Mode()&0o100 != 0 {
			name += "*"
		}
		found = append(found, name+"="+string(data))
		return err
	}))
	return strings.Join(found, " "), warnings, nil
}

func TestUnpackFindsTheWork(t *testing.T) {
	work, old := zipOf(t, "p/src/A.java", "new"), zipOf(t, "A.java", "old")
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"folder":               {[]string{"p/A.java", "a", ".git/B.java", "b", "p/._A.java", "c"}, "p/A.java=a"},
		"wrapper":              {[]string{"s.zip", zipOf(t, "/", "", "p/", "", "p/main.py", "a", "__MACOSX/p/._main.py", "b")}, "main.py=a"},
		"known by content":     {[]string{"A.java", work}, "src/A.java=new"},
		"zip in zip":           {[]string{"s.zip", zipOf(t, "notes.txt", "", "in.zip", work)}, "src/A.java=new"},
		"zip beside a script":  {[]string{"run.sh", "", "in.zip", work}, "src/A.java=new"},
		"backup":               {[]string{"A.java", "new", "backup.zip", old}, "A.java=new"},
		"bad backup":           {[]string{"main.py", "new", "b.zip", zipOf(t, "../x", ""), "c.rar", "Rar!\x1a"}, "main.py=new"},
		"library":              {[]string{"s.zip", work, "lib-sources.jar", old}, "src/A.java=new"},
		"jar of sources":       {[]string{"s.jar", old}, "A.java=old"},
		"two archives":         {[]string{"a.zip", old, "b.zip", work}, "a/A.java=old b/p/src/A.java=new"},
		"backslashes":          {[]string{"s.zip", zipOf(t, `src\`, "", `src\p\A.java`, "a")}, "src/p/A.java=a"},
		"code page 437":        {[]string{"s.zip", zipOf(t, "Citt\x85.java", "a")}, "Città.java=a"},
		"Latin-1":              {[]string{"s.zip", zipOf(t, "Citt\xe0.java", "a")}, "Città.java=a"},
		"duplicates":           {[]string{"s.zip", zipOf(t, "src", "", "src/A.java", "old", "src/A.java", "new")}, "src/A.java=new"},
		"renamed":              {[]string{"A-9.java", "old", "A-10.java", "new"}, "A-9.java=old A.java=new"},
		"copy beside original": {[]string{"A (1).java", "old", "src/A.java", "new"}, "A (1).java=old src/A.java=new"},
		"tar":                  {[]string{"s.tgz", tgzOf(t, tar.Header{Name: "./p/A.java", Size: 1}, tar.Header{Name: "./p/B.java", Size: 1})}, "A.java=x B.java=x"},
	} {
		t.Run(name, func(t *testing.T) {
			if got, _, err := unpacked(t, folderOf(t, c.files...)); got != c.want || err != nil {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	good := zipOf(t, "A.java", "content")
	nested := good
	for range maxNesting {
		nested = zipOf(t, "in.zip", nested)
	}
	var many []string
	for i := range packedLimits().Files + 1 {
		many = append(many, fmt.Sprint(i), "")
	}
	edited := func(edit func(*zip.FileHeader)) string { return zipWith(t, edit, "A.java", "content") }
	for name, c := range map[string]struct {
		content, want string
		unsafe        bool
	}{
		"parent":      {zipOf(t, "A.java", "", "../B.java", ""), "leads outside", true},
		"backslash":   {zipOf(t, `a\..\..\B.java`, ""), "leads outside", true},
		"absolute":    {zipOf(t, "/B.java", ""), "leads outside", true},
		"drive":       {zipOf(t, `C:\B.java`, ""), "leads outside", true},
		"link":        {edited(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }), "is a link", true},
		"hard link":   {tgzOf(t, tar.Header{Name: "A.java", Typeflag: tar.TypeLink, Linkname: "B"}), "is a link", true},
		"pipe":        {tgzOf(t, tar.Header{Name: "A.java", Typeflag: tar.TypeFifo}), "not a file", true},
		"encrypted":   {edited(func(h *zip.FileHeader) { h.Flags = 1 }), "without a password", true},
		"large":       {edited(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 30 }), "more than 256 MB", true},
		"overflow":    {edited(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 63 }), "more than 256 MB", true},
		"large tar":   {tgzOf(t, tar.Header{Name: "A.java", Size: 1 << 30}), "more than 256 MB", true},
		"many":        {zipOf(t, many...), "more than 10000 files", true},
		"nested":      {nested, "nested more than 4", true},
		"deep":        {zipOf(t, strings.Repeat("d/", 70)+"A.java", ""), "64 folders deep", true},
		"long":        {zipOf(t, strings.Repeat("d", 300), ""), "too long", true},
		"understated": {edited(func(h *zip.FileHeader) { h.UncompressedSize64, h.CompressedSize64 = 2, 7 }), "damaged", false},
		"cut short":   {good[:len(good)-30], "damaged", false},
		"corrupt":     {strings.Replace(good, "content", "contest", 1), "checksum", false},
		"Deflate64":   {edited(func(h *zip.FileHeader) { h.Method = 9 }), "method 9", false},
		"web page":    {"<html>", "not a ZIP", false},
		"RAR":         {"Rar!\x1a\x07\x00", "RAR archive", false},
		"7z":          {"7z\xbc\xaf\x27\x1c", "7z archive", false},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := unpacked(t, filepath.Join(folderOf(t, "s.zip", c.content), "s.zip"))
			if f, ok := errors.AsType[*Fault](err); !ok || f.Unsafe != c.unsafe || !strings.Contains(f.Reason, c.want) {
				t.Errorf("got %#v, want %q with unsafe %t", err, c.want, c.unsafe)
			}
		})
	}
}

func TestLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no executable bit, and links need a privilege")
	}
	dir := folderOf(t, "mine/A.java", "a", "mine-too/Secret.java", "secret")
	for link, target := range map[string]string{"B.java": "A.java", "C.java": "../mine-too/Secret.java", "d": "../mine-too", "E.java": "d/Secret.java"} {
		must(t, os.Symlink(target, filepath.Join(dir, "mine", link)))
	}
	if got, warnings, err := unpacked(t, filepath.Join(dir, "mine")); got != "A.java=a B.java=a" || len(warnings) != 3 || err != nil {
		t.Errorf("got %q, %q, %v", got, warnings, err)
	}
	packed := zipWith(t, func(h *zip.FileHeader) { h.SetMode(0o755) }, "run.sh", "x")
	if got, _, err := unpacked(t, folderOf(t, "s.zip", packed)); got != "run.sh*=x" {
		t.Errorf("got %q, %v", got, err)
	}
}

// A damaged archive is its student's fault, and never the machine's.
func TestDamageIsAFault(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, whole := range []string{zipOf(t, "p/A.java", "a", "p/B.java", "b"), tgzOf(t, tar.Header{Name: "A.java", Size: 1})} {
		for range 150 {
			data := []byte(whole)
			at := random.IntN(len(data))
			data[at] = byte(random.Uint32())
			if _, _, err := unpacked(t, folderOf(t, "s.zip", string(data))); err != nil && !IsFault(err) {
				t.Fatalf("byte %d set to %#x: %v", at, data[at], err)
			}
		}
	}
}

func TestDigest(t *testing.T) {
	digest := func(pairs ...string) string {
		entries, err := Path(t.Context(), folderOf(t, pairs...))
		must(t, err)
		sum, err := Digest(t.Context(), entries)
		must(t, err)
		return sum
	}
	base := digest("A.java", "a")
	if digest("A.java", "a", ".DS_Store", "x") != base || digest("A.java", "b") == base || digest("B.java", "a") == base {
		t.Error("a digest should follow names and content, but not litter")
	}
}

func TestCancelIsNoFault(t *testing.T) {
	entries, err := Path(t.Context(), folderOf(t, "A.java", "a"))
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Unpack(ctx, entries, t.TempDir()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
