package record

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
)

func TestRecordKeepsEncodingAndLineEnds(t *testing.T) {
	const text = "# perché\r\nmethod move\ncheck more 'More.'\r\nload '1|3|1G2 $'\rmove\r\n\texpect \r\n# no line end"
	for name, code := range map[string]encoding.Encoding{"utf-8": unicode.UTF8, "marked": unicode.UTF8BOM, "windows": charmap.Windows1252,
		"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)} {
		t.Run(name, func(t *testing.T) {
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			dir := t.TempDir()
			file := filepath.Join(dir, "more.txtar")
			before, _ := code.NewEncoder().String(text)
			want, _ := code.NewEncoder().String(strings.Replace(text, "expect", "expect '1|3|1 1G1 $'", 1))
			must(os.WriteFile(filepath.Join(dir, assignment.ManifestFile), []byte(`extends = "invaders"`), 0o600))
			must(os.WriteFile(file, []byte(before), 0o600))
			a, err := assignment.Load(os.DirFS("../../assignments"), dir)
			must(err)
			r, err := Record(t.Context(), a, options.Options{})
			must(err)
			must(r.Apply())
			if got, _ := os.ReadFile(file); string(got) != want {
				t.Errorf("got %q, want %q", got, want)
			}
			if err := r.Apply(); err == nil || !strings.Contains(err.Error(), "edited meanwhile") {
				t.Errorf("a file that has changed since gives %v", err)
			}
		})
	}
}
