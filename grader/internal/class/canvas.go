package class

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/trenta/trenta/grader/internal/archive"
)

var (
	anonymousName = regexp.MustCompile(`^(LATE_|late_)?anon_([A-Za-z0-9]{5})_([1-9]\d*)_(.+)$`)
	// canvasTail is what follows the author's name: the user's number, the attachment's, and the file's own name.
	canvasTail = regexp.MustCompile(`^_([1-9]\d*)_([1-9]\d*)_(.+)$`)
	// dateTail is a date that a student put in a name, where Canvas would have its numbers.
	dateTail = regexp.MustCompile(`^_(\d+_\d\d?_\d+\.[^_]*$|20\d\d_\d\d?_\d\d?\D|\d\d?_\d\d?_20\d\d\D)`)
	year     = regexp.MustCompile(`^20\d\d(\d{4})?$`)
	lateMark = regexp.MustCompile(`_(LATE|late)$`)
	// uuidMark is what Canvas adds to a name once it has run out of -1 to -7.
	uuidMark = regexp.MustCompile(`-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.[^.]*)?$`)
)

// A canvasReading is one way to take a name apart.
type canvasReading struct {
	author Author
	file   string
}

// canvasReadings returns a reading for each pair in a name's first run of numbers. There are
// several if the author's name ends in a number, as team_1 does, or the file's starts with one.
func canvasReadings(it item) (readings []canvasReading) {
	if it.isDir {
		return nil
	}
	if m := anonymousName.FindStringSubmatch(it.name); m != nil {
		author := Author{Site: Canvas, ID: m[2], Name: "anon", Late: m[1] != "", Upload: m[3], Anonymous: true}
		return []canvasReading{{author, m[4]}}
	}
	for i, c := range it.name {
		if c != '_' {
			continue
		}
		m := canvasTail.FindStringSubmatch(it.name[i:])
		if m == nil || dateTail.MatchString(it.name[i:]) {
			if len(readings) > 0 {
				break
			}
			continue
		}
		name := lateMark.ReplaceAllString(it.name[:i], "")
		author := Author{Site: Canvas, ID: m[1], Name: name, Late: len(name) < i, Upload: m[2]}
		if author.Late {
			return []canvasReading{{author, m[3]}}
		}
		readings = append(readings, canvasReading{author, m[3]})
	}
	return readings
}

// canvasEvidence is what a whole download shows of its attachments' numbers: each is used once, and all are of a size.
type canvasEvidence struct {
	uses map[Author]int
	// typical is the median among the names that have one reading, or 0.
	typical float64
}

func newCanvasEvidence(items []item) canvasEvidence {
	e := canvasEvidence{uses: map[Author]int{}}
	var certain []float64
	for _, it := range items {
		readings := canvasReadings(it)
		for _, r := range readings {
			e.uses[r.author]++
		}
		if len(readings) == 1 {
			certain = append(certain, number(readings[0].author.Upload))
		}
	}
	if len(certain) > 0 {
		slices.Sort(certain)
		e.typical = certain[len(certain)/2]
	}
	return e
}

func (e canvasEvidence) choose(readings []canvasReading) canvasReading {
	unique := slices.DeleteFunc(slices.Clone(readings), func(r canvasReading) bool { return e.uses[r.author] > 1 })
	if len(unique) > 0 {
		readings = unique
	}
	if e.typical > 0 {
		// Numbers within a factor of ten are as likely as each other, and then the first reading stands.
		distance := func(r canvasReading) int { return int(math.Abs(math.Log10(number(r.author.Upload) / e.typical))) }
		return slices.MinFunc(readings, func(a, b canvasReading) int { return distance(a) - distance(b) })
	}
	// With nothing to compare, a small first number belongs to a team's name.
	if first := readings[0].author; len(readings) > 1 && len(first.ID) <= 2 {
		if next := readings[1].author.Upload; number(next) > number(first.Upload) && !year.MatchString(next) {
			return readings[1]
		}
	}
	return readings[0]
}

func number(digits string) float64 {
	n, _ := strconv.ParseFloat(digits, 64) // a pattern has matched them
	return n
}

// canvasOriginal undoes the renaming of a repeated upload. Only a source or an archive
// loses a number, since level-1.txt may well be the student's own name.
func canvasOriginal(name string) string {
	if original := uuidMark.ReplaceAllString(name, "$2"); original != name {
		return original
	}
	if archive.IsSource(name) || archive.Stem(name) != name {
		return archive.Original(name)
	}
	return name
}
