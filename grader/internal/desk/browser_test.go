package desk

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/grader/internal/submission"
	"github.com/trenta/trenta/testdata/testenv"
)

// A tab is one of a real browser.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T, address string) tab {
	testenv.Need(t, "chromium")
	path, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1366, 768),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.StartTimeout(2*time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := tab{t, ctx}
	b.do(chromedp.Navigate(address))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

// press types keys, in which a line break is Enter. As on a real keyboard, and unlike
// with chromedp.KeyEvent, a key that the page takes as a command types nothing.
func (b tab) press(keys string) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[2]
		down.Text = events[1].Text
		for _, event := range []input.DispatchKeyEventParams{*down, *up} {
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event)
			must(b.t, err)
		}
	}
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.sees(selector, "")
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// until waits for a condition in a page that has loaded. A page that is being left gives an error, which is no failure.
func (b tab) until(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(40 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState == "complete" && !!(`+condition+")")); holds {
			return
		}
	}
	b.t.Fatalf("the page never had %s:\n%s", condition, b.value("document.body.innerText"))
}

func (b tab) sees(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

func (b tab) value(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](expression))
	must(b.t, err)
	return text
}

// gradeDownload grades a Moodle download of five, of whom B, C and D have one bug.
func gradeDownload(t *testing.T) (out string) {
	testenv.Need(t, "python3")
	const frozen = "../../testdata/marking-2/"
	download := fstest.MapFS{}
	for i, source := range []string{"a", "b", "b", "b", "a"} {
		name := fmt.Sprintf("Student %c_%d_assignsubmission_file/m.py", 'A'+i, i+1)
		download[name] = &fstest.MapFile{Data: []byte(read(t, frozen, "class", source, "m.py"))}
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(t, w.AddFS(download))
	must(t, w.Close())
	a, err := conformance.Load(frozen + "signs")
	must(t, err)
	a.Scheme.ManualShare, a.Scheme.Criteria = 50, criteria
	batch := gradebook.Batch{Class: put(t, filepath.Join(t.TempDir(), "download.zip"), packed.String()), Out: t.TempDir()}
	_, err = batch.Run(t.Context(), a, conformance.Options{}, func(o conformance.Options) (submission.Marker, error) {
		return submission.New(t.Context(), a, o, "test")
	})
	must(t, err)
	return batch.Out
}

func TestFromTheDownloadToTheWorksheetInABrowser(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	out := gradeDownload(t)
	address, stop := serve(t, out)
	b := newBrowser(t, address)

	// The first submission gets everything, by keyboard. A wrong mark keeps the marker on the page.
	b.sees(".figures", "automatic mean")
	b.press("n")
	b.sees(".criterion", "Each function does one thing.")
	b.sees(".listing .magenta", "def")
	b.press("jjlA neat trick\n")
	b.sees("#file-1-2 .remark", "A neat trick")
	b.press("cWell done\na-4\nA day late\n")
	b.sees("#entered", "total -4")
	b.press("a-1\nA slip of mine\n")
	b.sees("#entered", "total -1")
	b.press("w\n")
	b.until(`!document.getElementById("entered").textContent.includes("slip")`)
	b.press("31\nn")
	b.sees("#status", "Save or clear this first")
	b.sees(".refusal", "from 0 to 30")
	b.press("20\n24\n")
	b.sees("#total", "Total 22/30")
	for _, name := range []string{"B_2", "C_3", "D_4", "E_5"} {
		b.press("n")
		b.sees("h1", name)
		b.press("10\n10")
	}
	b.press("n")
	b.sees("h1", "Fill in the worksheet")

	// The bug is marked once, and then its check is waived.
	b.click(`nav a[href$="bugs.html"]`)
	b.click("#bug-1 > details:last-of-type summary")
	b.click("#bug-1 textarea")
	b.press("What is special about 7?\n")
	b.sees("#bug-1 .entered", "special about 7")
	b.click("#bug-1 .names a")
	b.sees(".listing .here", "n == 7")
	b.sees("#entered", "special about 7")
	b.click(`nav a[href$="index.html"]`)
	b.click(`.note a[href*="waive"]`)
	b.sees("h2", "3 marks would change")
	b.click("textarea")
	b.press("The handout was unclear\n")
	b.sees("#checks", "m.sign/any is waived")

	// The last student has another number and name in the worksheet.
	b.click(`nav a[href$="finish"]`)
	b.sees("#fill", "")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{put(t, filepath.Join(t.TempDir(), "w.csv"),
		"Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,Student A,,60,\nParticipant 2,Student B,,60,\n"+
			"Participant 3,Student C,,60,\nParticipant 4,Student D,,60,\nParticipant 9,Renamed,,60,\n")}))
	b.click("#fill")
	b.sees("#unmatched", "Student E_5")
	b.do(chromedp.SendKeys(chromedp.CSS("[name=student]"), "R"))
	b.click("#unmatched button")
	b.sees(".entered", "Participant 9")
	link := func(i int) string {
		return b.value(fmt.Sprintf(`document.querySelectorAll("#downloads a")[%d].href`, i))
	}
	resulttest.SaysInOrder(t, want(t, http.StatusOK, link(0), nil).text, "Student A,44,", "A day late", "Well done",
		"Student B,40,", "special about 7", "The handout was unclear", "Student C,40,", "Student D,40,", "Renamed,40,")
	feedback := want(t, http.StatusOK, link(1), nil).text
	pages, err := zip.NewReader(strings.NewReader(feedback), int64(len(feedback)))
	must(t, err)
	page, err := fs.ReadFile(pages, "Student A_1_assignsubmission_file/feedback.html")
	must(t, err)
	resulttest.SaysInOrder(t, string(page), "Total 22/30", "return (n &gt; 0) - (n &lt; 0)", "A neat trick")

	// A later entry keeps the old worksheet from being handed out, and reaches the folder's files.
	want(t, http.StatusNoContent, address+"mark", markForm("Student E_5", "style", "10", "30"))
	resulttest.SaysInOrder(t, want(t, http.StatusOK, link(0), nil).text, "Fill it in again.")
	stop()
	resulttest.SaysInOrder(t, read(t, out, "grades.csv"), "Student A_1,graded,22,", "Student E_5,graded,25,")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	out := markedFolder(t, 1, map[string]string{"m.py": "pass"})
	address, stop := serve(t, out)
	b := newBrowser(t, address+"staff/s0.html")

	// While a mark is being typed here, another tab saves both.
	b.until(`document.activeElement.id == "criterion-0"`)
	b.press("12")
	want(t, http.StatusNoContent, address+"mark", markForm("s0", "design", "", "20"))
	want(t, http.StatusNoContent, address+"mark", markForm("s0", "style", "", "28"))
	b.press("\n")
	b.sees(".refusal", `meanwhile changed to "20"`)
	b.until(`document.getElementById("criterion-1").value == "28"`)
	b.press("m\n")
	b.sees("#total", "Total 25/30")

	// Once the desk has gone, the page says so and keeps the text.
	stop()
	b.press("cToo late\n")
	b.sees("#status", "Not saved")
	b.until(`document.activeElement.value == "Too late"`)
	resulttest.SaysInOrder(t, read(t, out, "manual.csv"), "s0,30,12,28,")
}
