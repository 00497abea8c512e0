package python

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/trenta/trenta/engine"
)

func isNotebook(file string) bool { return strings.EqualFold(path.Ext(file), ".ipynb") }

// cellSuffix ends the name of the file of a notebook's cell.
var cellSuffix = regexp.MustCompile(` cell \d+$`)

// cellText is a cell's source, which a notebook has as a string or as a list of lines.
type cellText string

func (t *cellText) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) != nil {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = cellText(strings.Join(lines, ""))
	return nil
}

// codeCells returns the source of each of a notebook's code cells.
func codeCells(data []byte) (cells []string, err error) {
	var notebook struct {
		Cells []struct {
			Type   string   `json:"cell_type"`
			Source cellText `json:"source"`
		} `json:"cells"`
	}
	if err := json.Unmarshal([]byte(engine.DecodeText(data)), &notebook); err != nil {
		return nil, err
	}
	for _, cell := range notebook.Cells {
		if cell.Type == "code" {
			cells = append(cells, string(cell.Source))
		}
	}
	return cells, nil
}

// AsModule returns a notebook as the module of its code cells, and any other file as it is.
func AsModule(file, text string) (name, code string) {
	if !isNotebook(file) {
		return file, text
	}
	cells, _ := codeCells([]byte(text)) // what cannot be read has no code
	return file + ".py", strings.Join(cells, "\n")
}

// splitNotebook writes each code cell into a file beside the notebook, such as "life.ipynb cell 3", where the adapter
// looks for it. So a report names a line by its cell. It returns why the notebook cannot be read, or "".
func splitNotebook(file string) (problem string, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	cells, unreadable := codeCells(data)
	for i, cell := range cells {
		name := fmt.Sprintf("%s cell %d", file, i+1)
		if err := os.RemoveAll(name); err != nil {
			return "", err
		}
		if err := os.WriteFile(name, []byte(cell), 0o600); err != nil {
			return "", err
		}
	}
	if unreadable != nil {
		problem = "it is not a notebook as Jupyter saves one: " + unreadable.Error()
	}
	return problem, nil
}
