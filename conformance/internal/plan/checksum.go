package plan

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// marking is the version of the way in which cases are made and blamed. Raise it with any change that can alter a check's status.
const marking = 3

// Checksum identifies all that the checks depend on, but the seed and the toolchain.
// The scheme is no part of it. Inputs identifies the files that the launcher is given.
func (p *Planner) Checksum(inputs string) string {
	m, o := *p.Assignment.Manifest, p.Options
	m.Extends, m.Name, m.Title = "", "", ""
	m.Pass, m.Scoring, m.Uncounted, m.Weights, m.Require = nil, "", nil, nil, nil
	parts := struct {
		Manifest manifest.Manifest
		Commands [3]string
		Methods  []string
		Pins     engine.Reading
		Pinned   engine.Set
		Marking  int
		Texts    []string
		Encoding string `json:",omitempty"`
	}{m, [...]string{o.Stdio, o.Exec, o.Build}, p.Methods, p.Pins, p.Pinned, marking, []string{inputs}, o.Encoding}
	for _, s := range p.Suites {
		parts.Texts = append(parts.Texts, s.Text)
	}
	if p.Reference != nil {
		parts.Texts = append(parts.Texts, p.Reference.Digest)
	}
	data, _ := json.Marshal(parts) // all of it came from TOML
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
