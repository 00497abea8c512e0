package gradebook

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"

	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// A record is a result as an output folder keeps it.
type record struct {
	*result.Result
	Author class.Author `json:"author,omitzero"`
	// HandInRules identifies the rules that the submission was held to, if there were any.
	HandInRules string `json:"hand_in_rules,omitempty"`
	// Build identifies the trenta that graded it. The first two releases left it out.
	Build string `json:"build,omitempty"`
	// Unwaived has the methods that a waiver has changed, as they were graded.
	Unwaived     []result.Method `json:"before_waivers,omitempty"`
	LineComments []work.Comment  `json:"line_comments,omitempty"`
}

func readRecord(path string) (record, error) {
	r := record{Result: &result.Result{}}
	err := readVersioned(path, &r, &r.Schema)
	if err == nil && (r.Submission == "" || r.Scoring != result.Partial && r.Scoring != result.Count) {
		err = fmt.Errorf("%s is not a result; move it out of the folder", path)
	}
	return r, err
}

// readVersioned decodes a file into v, of which version is the schema field.
func readVersioned(path string, v any, version *int) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// A field of another type does not stop the rest from being decoded.
	err = json.Unmarshal(data, v)
	switch {
	case *version > result.Schema:
		return fmt.Errorf("%s has schema %d, and this trenta reads up to %d; %w", path, *version, result.Schema, errNewer)
	case err != nil || *version < 1:
		return fmt.Errorf("%s is damaged, or not trenta's; remove it and run trenta batch again", path)
	}
	return nil
}

// saveJSON leaves a file untouched if it already holds the value.
func saveJSON(path string, v any) error {
	data, err := json.MarshalIndent(v, "", " ")
	if err != nil {
		return err
	}
	return files.Save(path, append(data, '\n'))
}

// keepEarlier stores a result that a new one is about to replace. Its name tells which work and which checks it was for.
func (s store) keepEarlier(r record) error {
	sum := sha256.Sum256([]byte(r.Digest + r.Checksum + r.Toolchain + r.HandInRules + r.Build))
	return saveJSON(s.path(earlierFolder, fmt.Sprintf("%s.%x.json", files.Name(r.Submission), sum[:4])), r)
}
