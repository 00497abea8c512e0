package class

import (
	"regexp"
	"slices"
	"strings"
)

// The course sites.
const (
	Moodle     = "moodle"
	Canvas     = "canvas"
	Blackboard = "blackboard"
)

// An Author is what a course site tells of who handed a submission in.
type Author struct {
	Site string `json:"site"`
	// ID is a student's, or on Moodle perhaps a team's. Moodle's default group has none.
	ID   string `json:"id"`
	Name string `json:"name"`
	Late bool   `json:"late,omitempty"`
	// Upload is the number of Canvas's last attachment, by which the site takes feedback.
	Upload string `json:"upload,omitempty"`
	// Anonymous says that ID is a code of Canvas's anonymous grading.
	Anonymous bool `json:"anonymous,omitempty"`
}

func (a Author) submissionName() string {
	if a.ID == "" || a.Site == Blackboard {
		return a.Name
	}
	return a.Name + "_" + a.ID
}

var (
	moodleName = regexp.MustCompile(`^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*)|(\..*))?$`)
	// blackboardName has the assignment and the user, "attempt" in any language, the time, and a file or the receipt.
	blackboardName = regexp.MustCompile(`^(.+_.+?)_\pL+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
)

// A nameReader takes apart the names that a course site gave to items.
// Where one name can be read in several ways, the rest of the download decides.
type nameReader struct {
	canvas canvasEvidence
	// assignment starts every Blackboard name, and ends with its underscore.
	assignment string
}

func newNameReader(items []item) nameReader {
	n := nameReader{canvas: newCanvasEvidence(items)}
	var prefixes []string
	for _, it := range items {
		if m := blackboardName.FindStringSubmatch(it.name); m != nil {
			prefixes = append(prefixes, m[1])
		}
	}
	if len(prefixes) > 0 {
		shared, last := slices.Min(prefixes), slices.Max(prefixes)
		for !strings.HasPrefix(last, shared) {
			shared = shared[:len(shared)-1]
		}
		n.assignment = shared[:strings.LastIndex(shared, "_")+1]
	}
	return n
}

func (n nameReader) read(it item) (Author, part) {
	if m := moodleName.FindStringSubmatch(it.name); m != nil {
		return Author{Site: Moodle, ID: m[2], Name: m[1]}, part{item: it, as: ownName(m[3])}
	}
	if m := blackboardName.FindStringSubmatch(it.name); m != nil {
		user := strings.TrimPrefix(m[1], n.assignment)
		return Author{Site: Blackboard, ID: user, Name: user}, part{item: it, as: ownName(m[3]), attempt: m[2], receipt: m[3] == ""}
	}
	if readings := canvasReadings(it); len(readings) > 0 {
		r := n.canvas.choose(readings)
		return r.author, part{item: it, as: canvasOriginal(ownName(r.file)), upload: r.author.Upload}
	}
	return Author{}, part{item: it}
}

func fromSite(it item) bool {
	author, _ := nameReader{}.read(it)
	return author.Site != ""
}

// ownName drops a name that is not one.
func ownName(name string) string {
	if strings.Trim(name, ".") == "" || strings.Contains(name, `\`) {
		return ""
	}
	return name
}
