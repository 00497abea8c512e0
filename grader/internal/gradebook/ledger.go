package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/class"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
	"github.com/trenta/trenta/internal/progress"
)

// A ledger lists the results of some output folders, without holding them.
type ledger struct {
	// manifest is that of the folders together.
	manifest manifest
	entries  map[string]*ledgerEntry
	// missing says why a submission has no result.
	missing map[string]string
	// methods are in the order of the rubrics.
	methods []string
	// checks are those that cost someone marks, as waivers without a reason.
	checks waivers
	// settings are each folder's, if it has any.
	settings map[store]*settings
	// checksum and build are those of every result.
	checksum, build string
	// byKey finds submissions by the looser names that people give them.
	byKey map[string][]string
	// scheme and log mark the students who handed nothing in.
	scheme conformance.Scheme
	log    adjust.Log
}

type ledgerEntry struct {
	path, digest string
	author       class.Author
	// absent says that it stands for a student who handed nothing in, and has no path.
	absent bool
}

// readLedger refuses folders whose marks cannot be compared.
func readLedger(ctx context.Context, folders []store) (*ledger, error) {
	l := &ledger{entries: map[string]*ledgerEntry{}, missing: map[string]string{}, byKey: map[string][]string{},
		settings: map[store]*settings{}}
	whole := false
	for i, folder := range folders {
		m, err := folder.manifest()
		if err != nil {
			return nil, err
		}
		if m == nil {
			return nil, fmt.Errorf("%s holds no results; give the --out folder of trenta batch", folder)
		}
		if err := folder.learnSettings(m); err != nil {
			return nil, err
		}
		if i == 0 {
			l.manifest = manifest{Schema: result.Schema, Assignment: m.Assignment, Seed: m.Seed, Given: map[string]settings{}, Merged: m.Merged}
		}
		if err := l.agree(string(folder), string(folders[0]), m.Assignment, m.Seed); err != nil {
			return nil, err
		}
		l.settings[folder] = m.Settings
		maps.Copy(l.manifest.Given, m.Given)
		whole = whole || len(m.Shards) == 0
		l.manifest.Shards = append(l.manifest.Shards, m.Shards...)
		l.manifest.Unfinished = l.manifest.Unfinished || m.Unfinished
		l.manifest.Submissions = append(l.manifest.Submissions, m.Submissions...)
		if err := l.addResults(ctx, folder, string(folders[0])); err != nil {
			return nil, err
		}
	}
	if whole || len(missingShards(l.manifest.Shards)) == 0 {
		l.manifest.Shards = nil
	}
	names := slices.AppendSeq(l.manifest.Submissions, maps.Keys(l.entries))
	slices.Sort(names)
	l.manifest.Submissions = slices.Compact(names)
	for _, name := range l.manifest.Submissions {
		aliases := []string{name}
		if e := l.entries[name]; e != nil {
			aliases = append(aliases, e.author.ID, e.author.Name)
		} else {
			l.missing[name] = "it has no result yet; run trenta batch again"
		}
		for _, alias := range aliases {
			if key := sheet.NameKey(alias); key != "" && !slices.Contains(l.byKey[key], name) {
				l.byKey[key] = append(l.byKey[key], name)
			}
		}
	}
	return l, nil
}

func (l *ledger) agree(where, first, assignment string, seed int64) error {
	switch m := l.manifest; {
	case !m.isFor(assignment):
		return fmt.Errorf("%s is for the assignment %s, and %s for %s; they cannot be merged", where, assignment, first, m.Assignment)
	case seed != m.Seed:
		return fmt.Errorf("%s was marked with seed %d, and %s with seed %d; run every shard with the same --seed", where, seed, first, m.Seed)
	}
	return nil
}

func (l *ledger) addResults(ctx context.Context, folder store, first string) error {
	paths, err := folder.list(resultsFolder, ".json")
	task := progress.Start(ctx, "reading results", len(paths))
	defer task.End()
	for i, path := range paths {
		task.Set(i)
		r, err := readRecord(path)
		if err == nil {
			err = l.agree(path, first, r.Assignment, r.Seed)
		}
		if err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		if len(l.entries) == 0 {
			l.checksum, l.build = r.Checksum, r.Build
		}
		if r.Build != l.build {
			return fmt.Errorf("%s was graded by another build of trenta than the rest; run trenta batch again with one build for all", path)
		}
		if r.Checksum != l.checksum {
			return fmt.Errorf("%s was marked with other suites, pins or flags than the rest (its checksum differs); "+
				"run trenta batch again in the same way for all", path)
		}
		if e := l.entries[r.Submission]; e != nil && e.digest != r.Digest {
			return fmt.Errorf("%s and %s are for different work under the name %q; run trenta batch again on one download", e.path, path, r.Submission)
		}
		l.entries[r.Submission] = &ledgerEntry{path: path, digest: r.Digest, author: r.Author}
		l.addMethods(slices.Concat(r.Methods, r.Unwaived))
	}
	return err
}

func (l *ledger) addMethods(methods []result.Method) {
	for _, m := range methods {
		if !slices.Contains(l.methods, m.Name) {
			l.methods = append(l.methods, m.Name)
		}
		for _, c := range m.Checks {
			if w := (result.Waiver{Method: m.Name, Check: c.Name}); result.Costs(c) && !slices.Contains(l.checks, w) {
				l.checks = append(l.checks, w)
			}
		}
	}
}

// read returns the result of a name that has an entry.
func (l *ledger) read(name string) (record, error) {
	if l.entries[name].absent {
		return l.absentRecord(name), nil
	}
	return readRecord(l.entries[name].path)
}

// clone returns a copy that can be given a marking.
func (l *ledger) clone() *ledger {
	c := *l
	c.entries, c.byKey = maps.Clone(l.entries), maps.Clone(l.byKey)
	return &c
}
