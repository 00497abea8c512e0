package desk

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// save answers only once the entry is on the disk.
func (s *server) save(w http.ResponseWriter, r *http.Request, e gradebook.Entry) error {
	err := s.live.Enter(r.Context(), e)
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// mark fills or empties a cell of manual.csv.
func (s *server) mark(w http.ResponseWriter, r *http.Request) error {
	field := r.PostFormValue
	edit := manual.Edit{Submission: field("submission"), Heading: field("heading"), Was: field("was"), Now: field("now")}
	return s.save(w, r, gradebook.Entry{Edits: []manual.Edit{edit}})
}

// enter gives or withdraws one adjustment or comment, for each submission in the form.
func (s *server) enter(w http.ResponseWriter, r *http.Request) error {
	field := r.PostFormValue
	line := adjust.Line{Method: field("method"), Mark: field("mark"), Reason: field("reason"), At: work.Place{File: field("file")}}
	line.At.Line, _ = strconv.Atoi(field("line")) // there may be none
	var e gradebook.Entry
	for _, name := range r.PostForm["submission"] {
		line.Submission = name
		if line.At != (work.Place{}) && line.Mark != adjust.Withdraw {
			kind, text := work.In(s.dir, name).Find(line.At.File)
			lines := work.Lines(string(text))
			if line.Method != adjust.Comment || kind != work.Source && kind != work.Text || line.At.Line < 1 || line.At.Line > len(lines) {
				return fmt.Errorf("%s has no line %d to comment on; load the page again", line.At.File, line.At.Line)
			}
			line.At.Code = work.Quote(lines[line.At.Line-1])
		}
		e.Lines = append(e.Lines, line)
	}
	if len(e.Lines) == 0 {
		return errors.New("the entry names no submission")
	}
	return s.save(w, r, e)
}

// A waiverPage shows whose marks would change if a check were waived, or no longer waived.
type waiverPage struct {
	Desk gradebook.State
	result.Waiver
	Changes [][]string
}

func (s *server) previewWaiver(w http.ResponseWriter, r *http.Request) error {
	state := s.live.State(r.Context())
	waiver, err := s.live.Waiver(r.FormValue("check"))
	if err != nil {
		return err
	}
	opposite := result.Waiver{Method: waiver.Method, Check: waiver.Check}
	if waiver.Reason == "" {
		opposite.Reason = "to be given"
	}
	changes, err := s.live.Preview(r.Context(), opposite)
	if err != nil {
		return err
	}
	return render(w, s.templates, "waive.html", waiverPage{state, waiver, changes})
}

func (s *server) waive(w http.ResponseWriter, r *http.Request) error {
	waiver, err := s.live.Waiver(r.PostFormValue("check"))
	if err != nil {
		return err
	}
	waiver.Reason = strings.TrimSpace(r.PostFormValue("reason"))
	if waiver.Reason == "" && !r.PostForm.Has("withdraw") {
		return errors.New("give a reason, which the students will see")
	}
	return s.save(w, r, gradebook.Entry{Waivers: []result.Waiver{waiver}})
}
