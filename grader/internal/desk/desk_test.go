package desk

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestOnlyTheDesksOwnPagesAreAnswered(t *testing.T) {
	out := markedFolder(t, 1, map[string]string{"m.py": "pass"})
	address, stop := serve(t, out)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/$`).MatchString(address) {
		t.Fatalf("the address is %s", address)
	}
	mark := markForm("s0", "design", "", "7")
	path := func(to string) func(*http.Request) { return func(r *http.Request) { r.URL.Path = to } }
	origin := func(to string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", to) } }
	host := func(r *http.Request) {
		r.Host = "desk.example.org"
		r.Header.Set("Origin", "http://"+r.Host)
	}
	for name, c := range map[string]struct {
		form   url.Values
		change func(*http.Request)
	}{
		"no secret": {nil, path("/")}, "no secret for a script": {nil, path("/assets/save.js")},
		"another secret": {mark, path("/" + strings.Repeat("A", 26) + "/mark")},
		"another host":   {nil, host}, "another host's change": {mark, host},
		"another origin": {mark, origin("http://example.org")}, "another port": {mark, origin("http://127.0.0.1:1")},
		"a file's origin": {mark, origin("null")}, "no origin": {mark, origin("")},
	} {
		if a, err := send(address+"mark", c.form, c.change); err != nil || a.status != http.StatusForbidden {
			t.Errorf("%s: got %d, %v", name, a.status, err)
		}
	}
	for _, file := range []string{"batch.json", "results/s0.json", "staff/nobody.html", "staff/documents/s0/..%2F..%2F..%2Fbatch.json"} {
		want(t, http.StatusNotFound, address+file, nil)
	}
	want(t, http.StatusMethodNotAllowed, address+"mark?"+mark.Encode(), nil)
	want(t, http.StatusNoContent, address+"mark", markForm("s0", "style", "", "9"))
	stop()
	resulttest.SaysInOrder(t, read(t, out, "manual.csv"), "s0,30,,9,")
}

func TestWhatAStudentWroteStaysText(t *testing.T) {
	const source = "def f(x):\n\treturn '</li><script>alert(1)</script>'  # \x1b[31m \u202e\n"
	out := markedFolder(t, 1, map[string]string{
		"m.py": source, "page.html": "<script>alert(2)</script>", "a.pdf": "<script>alert(3)</script>", "a.png": "<script>alert(4)</script>",
	})
	address, _ := serve(t, out)
	comment := commentForm("s0", "<script>alert(5)</script>")
	comment.Set("file", "m.py")
	comment.Set("line", "2")
	want(t, http.StatusNoContent, address+"enter", comment)
	comment.Set("line", "3")
	want(t, http.StatusUnprocessableEntity, address+"enter", comment)
	for _, page := range []string{"staff/s0.html", "students/s0.html"} {
		a := want(t, http.StatusOK, address+page, nil)
		resulttest.IsHarmless(t, page, a.text)
		resulttest.SaysTimes(t, a.text, "<script>", 0)
		resulttest.SaysInOrder(t, a.text, "&lt;script&gt;alert(1)", "&lt;script&gt;alert(5)")
		resulttest.SaysInOrder(t, a.header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';")
	}
	for file, kind := range map[string]string{"a.pdf": "application/octet-stream", "a.png": "image/png"} {
		h := want(t, http.StatusOK, address+"staff/documents/s0/"+file, nil).header
		if h.Get("Content-Type") != kind || h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s is sent with %v", file, h)
		}
	}
	want(t, http.StatusNotFound, address+"staff/documents/s0/page.html", nil)
}

func TestColoursChangeNoText(t *testing.T) {
	for file, source := range map[string]string{
		"A.java": "/* two\n   lines */\nclass A { String s = \"<b>\"; }",
		"m.py":   "'''two\nlines'''\n\ndef f(): return 1 < 2",
		"a.ino":  "#include <Servo.h>\nvoid loop() { return; }",
		"M.C":    "int main(void) { return \"never closed; }",
	} {
		var lines []string
		coloured := newColourer()(file, strings.Split(source, "\n"))
		for _, line := range coloured {
			lines = append(lines, html.UnescapeString(regexp.MustCompile(`</?span[^>]*>`).ReplaceAllString(string(line), "")))
		}
		if strings.Join(lines, "\n") != source || !strings.Contains(fmt.Sprint(coloured), `<span class="magenta">`) {
			t.Errorf("%s becomes %s", file, coloured)
		}
	}
}

// BenchmarkSave compares classes of 3,000 and 300 on what a marker waits for: an entry, and the page after it.
// It does so alone, and while the desk writes the whole folder's tables and pages.
func BenchmarkSave(b *testing.B) {
	const entries, pause = 300, 20 * time.Millisecond
	meanMilliseconds := func(address, criterion string) float64 {
		want(b, http.StatusOK, address, nil)
		var total time.Duration
		for i := range entries {
			name, began := fmt.Sprint("s", i), time.Now()
			want(b, http.StatusNoContent, address+"mark", markForm(name, criterion, "", "20"))
			want(b, http.StatusOK, address+"staff/"+name+".html?again", nil)
			total += time.Since(began)
			time.Sleep(pause)
		}
		return 1000 * total.Seconds() / entries
	}
	measure := func(size int) (alone, whileWriting float64) {
		out := markedFolder(b, size, map[string]string{"m.py": strings.Repeat("x = 1\n", 200)})
		address, stop := serve(b, out)
		whileWriting = meanMilliseconds(address, "design")
		stop()

		live, err := gradebook.Open(b.Context(), out)
		must(b, err)
		defer live.Close()
		s, err := newServer(live, out, "secret")
		must(b, err)
		web := httptest.NewServer(s.handler())
		defer web.Close()
		return meanMilliseconds(web.URL+s.root, "style"), whileWriting
	}
	for b.Loop() {
		small, smallWriting := measure(300)
		large, largeWriting := measure(3000)
		b.ReportMetric(large/small, "save-ratio")
		b.ReportMetric(largeWriting/smallWriting, "ratio-while-writing")
		b.ReportMetric(large, "ms-each-3000")
	}
}
