package archive

import (
	"archive/tar"
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestToolsFilesAreLeftOut(t *testing.T) {
	file := func(name string) tar.Header { return tar.Header{Name: name, Size: 1} }
	link := func(name string) tar.Header { return tar.Header{Name: name, Typeflag: tar.TypeSymlink, Linkname: "/x"} }
	bigZip := []string{"hw/main.py", "x", "hw/env/pyvenv.cfg", "", "hw/env/Scripts/activate_this.py", ""}
	bigTar := []tar.Header{file("hw/main.py")}
	for i := range packedLimits().Files + 1 {
		bigZip = append(bigZip, fmt.Sprintf("hw/env/Lib/site-packages/m%d.py", i), "")
		bigTar = append(bigTar, file(fmt.Sprintf("hw/node_modules/m%d.js", i)))
	}
	for name, c := range map[string]struct{ content, want string }{
		"large environment":  {zipOf(t, bigZip...), "main.py=x"},
		"large node_modules": {tgzOf(t, bigTar...), "main.py=x"},
		"links": {tgzOf(t, file("hw/main.py"), link("hw/.#main.py"), link("hw/node_modules/.bin/tsc"),
			link("hw/.venv/lib64")), "main.py=x"},
		"environment of any name": {tgzOf(t, link("e/bin/python"), link("e/lib64"), file("e/lib/a.py"),
			file("e/pyvenv.cfg"), file("hw/main.py")), "main.py=x"},
		"conda": {tgzOf(t, file("main.py"), link("c/lib/libz.so"), file("c/conda-meta/history")), "main.py=x"},
		"environment in the project's folder": {tgzOf(t, file("hw/main.py"), file("hw/lib/mine.py"),
			file("hw/pyvenv.cfg"), link("hw/bin/python"), link("hw/lib64")), "lib/mine.py=x main.py=x"},
		"no environment": {zipOf(t, "main.py", "x", "env/bin/mine.py", "x"), "env/bin/mine.py=x main.py=x"},
	} {
		t.Run(name, func(t *testing.T) {
			got, warnings, err := unpacked(t, folderOf(t, "s.zip", c.content))
			if got != c.want || warnings != nil || err != nil {
				t.Errorf("got %q, %q, %v; want %q", got, warnings, err, c.want)
			}
		})
	}
}

func TestFileTimesSurvive(t *testing.T) {
	then := time.Date(2020, 2, 3, 4, 5, 6, 0, time.UTC)
	loose := folderOf(t, "main.c", "x")
	must(t, os.Chtimes(filepath.Join(loose, "main.c"), then, then))
	for name, path := range map[string]string{
		"folder": loose,
		"ZIP":    folderOf(t, "s.zip", zipWith(t, func(h *zip.FileHeader) { h.Modified = then }, "main.c", "x")),
		"tar":    folderOf(t, "s.tgz", tgzOf(t, tar.Header{Name: "main.c", Size: 1, ModTime: then})),
	} {
		entries, err := Path(t.Context(), path)
		must(t, err)
		dir, _, err := Unpack(t.Context(), entries, t.TempDir())
		must(t, err)
		info, err := os.Stat(filepath.Join(dir, "main.c"))
		must(t, err)
		if !info.ModTime().Equal(then) {
			t.Errorf("%s: the time is %v, want %v", name, info.ModTime(), then)
		}
	}
}
