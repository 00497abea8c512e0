package plan

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// Checksum identifies all that the checks depend on, but the seed. The scheme is no part of it.
func (p *Planner) Checksum() string {
	m, o := *p.Assignment.Manifest, p.Options
	m.Extends, m.Name, m.Title = "", "", ""
	m.Pass, m.Scoring, m.Uncounted, m.Weights, m.Require = nil, "", nil, nil, nil
	parts := struct {
		Manifest  manifest.Manifest
		Commands  [3]string
		Methods   []string
		Pins      engine.Reading
		Pinned    engine.Set
		Libraries int
		Texts     []string
	}{m, [...]string{o.Stdio, o.Exec, o.Build}, p.Methods, p.Pins, p.Pinned, len(o.ClassPath), nil}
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
