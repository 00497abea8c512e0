package main

import (
	"flag"
	"fmt"
	"html"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/trenta/trenta/testdata/testenv"
)

var updatePicture = flag.Bool("update-picture", false, "draw docs/report.svg again")

// TestThePictureIsARealReport draws the README's report, and compares it with the README's picture.
func TestThePictureIsARealReport(t *testing.T) {
	testenv.NeedLong(t)
	requireJavac(t)
	t.Parallel()
	cmd := exec.Command("trenta", "grade", "invaders", "testdata/submissions/invaders/one-bug", "--color")
	cmd.Dir, cmd.Env = "../..", append(os.Environ(), "COLUMNS=100")
	lines := strings.Split(strings.TrimSpace(string(checked(cmd.Output())(t))), "\n")
	const path = "../../docs/report.svg"
	picture := terminalPicture(lines)
	if *updatePicture {
		checked(0, os.WriteFile(path, []byte(picture), 0o666))(t)
	}
	if string(checked(os.ReadFile(path))(t)) != picture {
		t.Error("the report has changed; run go test ./cmd/trenta -run Picture -update-picture")
	}
}

// terminalPicture draws lines with colour codes as SVG. Each piece is stretched to its columns, so any font will do.
func terminalPicture(lines []string) string {
	const cell, row, margin = 8, 16, 14
	colours := map[string]string{"2": "#8b949e", "31": "#ff7b72", "32": "#56d364", "33": "#e3b341", "94": "#79c0ff", "35": "#d2a8ff", "36": "#56d4dd"}
	pieces := regexp.MustCompile("\x1b\\[([0-9;]*)m|([^\x1b ]+(?: [^\x1b ]+)*)| +")
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3">`+"\n",
		100*cell+2*margin, len(lines)*row+2*margin)
	b.WriteString(`<rect width="100%" height="100%" rx="8" fill="#0d1117"/>` + "\n")
	for y, line := range lines {
		x, colour, weight := 0, "#e6edf3", ""
		for _, piece := range pieces.FindAllStringSubmatch(line, -1) {
			if piece[0][0] != '\x1b' {
				width := utf8.RuneCountInString(piece[0])
				if piece[2] != "" {
					fmt.Fprintf(&b, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n", margin+x*cell, margin+12+y*row, width*cell, colour, weight, html.EscapeString(piece[2]))
				}
				x += width
				continue
			}
			for code := range strings.SplitSeq(piece[1], ";") {
				switch {
				case code == "1" || code == "7":
					weight = ` font-weight="bold"`
				case colours[code] != "":
					colour = colours[code]
				case code == "0" || code == "22":
					colour, weight = "#e6edf3", ""
				}
			}
		}
	}
	return b.String() + "</svg>\n"
}
