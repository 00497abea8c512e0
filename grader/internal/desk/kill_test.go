package desk

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/testdata/testenv"
)

// folderVariable makes the test binary a desk on that folder.
const folderVariable = "TRENTA_TEST_DESK"

func TestMain(m *testing.M) {
	if folder := os.Getenv(folderVariable); folder != "" {
		panic(Desk{Folder: folder, Ready: func(address string) { fmt.Println(address) }}.Serve(context.Background()))
	}
	os.Exit(testenv.Run(m))
}

// A diary has what a marker was told is saved. The one entry that got no answer may be saved or not.
type diary struct {
	// marks has each submission's mark for design, and comments its comments, each with whether it is in force.
	marks    map[string]string
	comments map[[2]string]bool
	// unanswered is the submission of the last entry.
	unanswered string
	confirmed  int
}

// enterUntilKilled makes entries of every kind until one gets no answer.
func (d *diary) enterUntilKilled(t *testing.T, address string, size int, random *rand.Rand) {
	for {
		name := fmt.Sprint("s", random.IntN(size))
		comment := [2]string{name, fmt.Sprint("remark\n", random.IntN(4))}
		path, form, note := "enter", commentForm(name, comment[1]), func() { d.comments[comment] = !d.comments[comment] }
		if d.comments[comment] {
			form.Set("mark", "withdraw")
		}
		if random.IntN(2) == 0 {
			mark := strings.TrimPrefix(strconv.Itoa(random.IntN(32)-1), "-1")
			path, form, note = "mark", markForm(name, "design", d.marks[name], mark), func() { d.marks[name] = mark }
		}
		a, err := send(address+path, form, nil)
		if err != nil {
			d.unanswered = fmt.Sprint(name, path, form.Get("reason"))
			return
		}
		if a.status != http.StatusNoContent {
			t.Fatalf("%v: %d %s", form, a.status, a.text)
		}
		note()
		d.confirmed++
		time.Sleep(5 * time.Millisecond)
	}
}

// check compares the folder with the diary, which learns what became of the unanswered entry.
func (d *diary) check(t *testing.T, out string, size int) {
	live, err := gradebook.Open(t.Context(), out)
	must(t, err)
	defer live.Close()
	for i := range size {
		name := fmt.Sprint("s", i)
		s, err := live.Submission(name)
		must(t, err)
		if d.unanswered != name+"mark" && s.Cells["design"] != d.marks[name] {
			t.Errorf("%s has %q for design, want %q", name, s.Cells["design"], d.marks[name])
		}
		d.marks[name] = s.Cells["design"]
		for n := range 4 {
			comment := [2]string{name, fmt.Sprint("remark\n", n)}
			has := slices.Contains(s.Comments, comment[1])
			if d.unanswered != name+"enter"+comment[1] && has != d.comments[comment] {
				t.Errorf("%q is in force: %v, want %v", comment, has, !has)
			}
			d.comments[comment] = has
		}
	}
}

func TestAKilledDeskLosesNoConfirmedEntry(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	const size, kills = 30, 15
	out, random := markedFolder(t, size, map[string]string{"m.py": "pass"}), rand.New(rand.NewPCG(1, 2))
	d := &diary{marks: map[string]string{}, comments: map[[2]string]bool{}}
	for round := range kills {
		cmd := exec.CommandContext(t.Context(), os.Args[0])
		cmd.Env, cmd.Stderr = append(os.Environ(), folderVariable+"="+out), os.Stderr
		stdout, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		address, err := bufio.NewReader(stdout).ReadString('\n')
		must(t, err)
		// A second after its start the desk begins to write the tables, which is when most can go wrong.
		life := time.Second + time.Duration(random.IntN(250))*time.Millisecond
		if round%3 == 0 {
			life = time.Duration(random.IntN(1000)) * time.Millisecond
		}
		time.AfterFunc(life, func() { _ = cmd.Process.Kill() })
		d.enterUntilKilled(t, strings.TrimSpace(address), size, random)
		_ = cmd.Wait() // it was killed
		d.check(t, out, size)
	}
	_, err := gradebook.Report{Folders: []string{out}, Out: out}.Run(t.Context())
	must(t, err)
	d.unanswered = ""
	d.check(t, out, size)
	if d.confirmed < kills {
		t.Errorf("only %d entries were confirmed", d.confirmed)
	}
	t.Logf("%d entries were confirmed", d.confirmed)
}
