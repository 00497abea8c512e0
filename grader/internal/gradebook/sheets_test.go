package gradebook

import (
	"path/filepath"
	"testing"

	"github.com/trenta/trenta/grader/internal/result/resulttest"
)

func TestEveryRowOfTheSheetCountsOrIsReported(t *testing.T) {
	c := newFakeClass(t, "007/A.java", "+++", "rossi/A.java", "+++")
	c.assignment.Scheme = *halfByHand(c.assignment.Scheme)
	c.expect("007 rossi", "007,unmarked, rossi,unmarked,")
	path := filepath.Join(c.Out, manualFile)
	for _, step := range []struct{ sheet, rows, says string }{
		{"7,10\nRossi,10", "007,graded,20 rossi,graded,20", ""},
		{"7.0,20\nrosssi,20", "007,graded,25 rossi,graded,20", `the row "rosssi" counts for nobody`},
		{"007,20\nrossi,20", "007,graded,25 rossi,graded,25", ""},
	} {
		c.put(path, "submission,design\n"+step.sheet)
		notes := c.report(Report{}, step.rows)
		resulttest.SaysInOrder(t, notes, step.says)
		if step.says == "" {
			resulttest.SaysTimes(t, notes, "nobody", 0)
		} else {
			resulttest.SaysInOrder(t, told(c.expect("", step.rows)), step.says, "one of rossi")
		}
	}
	c.report(Report{Manual: c.file("submission,design\n7,30"), Adjust: c.file("7,total,-1,late")}, "007,graded,29 rossi,graded,25")
}

func TestACommentKeepsItsLines(t *testing.T) {
	c := newFakeClass(t, "a_1_assignsubmission_file/A.java", "+++")
	c.assignment.Scheme = *halfByHand(c.assignment.Scheme)
	c.expect("a_1", "a_1,unmarked,")
	// An earlier release stored the reason as one line.
	c.report(Report{Adjust: c.file("a,total,-1,Late, and no reason")}, "a_1,unmarked,")
	rp := Report{
		Manual: c.file("submission,design,comment\r\na,30,\"Two things:\r\n\r\n- names\r\n    x = 1\"\r\n"),
		Adjust: c.file("a,total,-1,\"Late,\nand no reason\"\na,comment,,\"See\nme\"\n"),
	}
	c.report(rp, "a_1,graded,29")
	c.report(rp, "a_1,graded,29")
	c.expect("", "a_1,graded,29")
	for _, comment := range []string{`Two things:\n\n- names\n    x = 1"`, `"See\nme"`} {
		resulttest.SaysTimes(t, c.read("results/"+filepath.Base(store(c.Out).resultPath("a_1"))), comment, 1)
	}
}

func TestRostersAddUp(t *testing.T) {
	c := newFakeClass(t, "g1/A.java", "+++", "g2/A.java", "++-")
	const rows = "g1,graded,30 g2,graded,20"
	c.expect("g1 g2", rows)
	c.report(Report{Roster: c.file("g1,ann,bob")}, rows)
	resulttest.SaysInOrder(t, c.report(Report{Roster: c.file("g2,cy,Bob")}, rows), "roster that still apply: 1")
	c.wantColumn(groupsFile, "student", "ann", "cy", "Bob")
	c.wantColumn(groupsFile, "mark", "30", "20", "20")
}

func TestMoodleUnderBlindMarkingInGerman(t *testing.T) {
	c := newFakeClass(t, "Teilnehmerin_11_assignsubmission_file/A.java", "+++", "Teilnehmerin_12_assignsubmission_file/A.java", "---")
	const rows = "Teilnehmerin_11,graded,30 Teilnehmerin_12,graded,0"
	c.expect("Teilnehmerin_11 Teilnehmerin_12", rows)
	notes := c.report(Report{Moodle: c.file("\ufeff" + `ID,Status,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in11,"Zur Bewertung abgegeben",,"100,00",-,
Teilnehmer/in12,"Zur Bewertung abgegeben",,"100,00",-,
`)}, rows)
	c.wantColumn("moodle.csv", "Bewertung", "100", "0")
	c.wantZip("moodle-feedback.zip", moodlePage("Teilnehmerin_11"), moodlePage("Teilnehmerin_12"))
	resulttest.SaysInOrder(t, notes, "skip a grade of 0", "(1): Teilnehmer/in12 (12)")
	resulttest.SaysTimes(t, notes, "Version 4.1", 0)
}

func TestATeamsPagesComeWithAWarning(t *testing.T) {
	c := newFakeClass(t, "Red_2_assignsubmission_file/A.java", "+++")
	c.expect("Red_2", "Red_2,graded,30")
	resulttest.SaysInOrder(t, c.report(Report{Moodle: c.file(worksheet("Red", "Blue"))}, "Red_2,graded,30"), "Version 4.1", "wrong students")
}

func TestCanvasNumbersHaveThousandsSeparators(t *testing.T) {
	c := newFakeClass(t, "a_21_4711_A.java", "++-")
	c.expect("a_21", "a_21,graded,20")
	for maximum, want := range map[string]string{
		"1,000": "666.67", "1,000.00": "666.67", "1.000,00": "666,67", "1\u00a0500,00": "1000", "10,5": "7", "1.50": "1",
	} {
		book := c.file("Student,ID,Pac-Man (8)\n    Points Possible,,\"" + maximum + "\"\nA,21,\n")
		resulttest.SaysInOrder(t, c.report(Report{Canvas: book}, "a_21,graded,20"), "rename it to feedback.html")
		c.wantColumn("canvas.csv", "Pac-Man (8)", maximum, want)
	}
	same := c.file("Student,ID,Pac-Man (8)\nPoints Possible,,\"3,000\"\nA,21,\"2,000.00\"\n")
	resulttest.SaysTimes(t, c.report(Report{Canvas: same}, "a_21,graded,20"), "replaced", 0)
}
