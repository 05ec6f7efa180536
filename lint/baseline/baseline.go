// Package baseline keeps the findings that a team has accepted, so that only new ones fail a run.
package baseline

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/source"
)

// version is that of the file format. It rises when an older release would misread a file.
const version = 1

// maxSize, in bytes, leaves room for some 300,000 entries.
const maxSize = 64 << 20

// Baseline is a set of known findings.
type Baseline struct {
	// dir is the folder of the file, with symbolic links resolved. The files of the entries are relative to it.
	dir     string
	entries []entry
}

type document struct {
	Version  int     `json:"version"`
	Findings []entry `json:"findings"`
}

// entry stands for one finding. It holds no line and no message, as both change while the fault stays.
type entry struct {
	identity
	// Statement is a hash. It decides which finding is the known one, when more share the identity than are known.
	Statement string `json:"statement,omitempty"`
}

type identity struct {
	File  string `json:"file"`
	Scope string `json:"scope,omitempty"`
	Rule  string `json:"rule"`
	Code  string `json:"code"`
}

// New returns an empty baseline that is to be kept at path, which is absolute.
func New(path string) *Baseline {
	dir := filepath.Dir(path)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	return &Baseline{dir: dir}
}

// Read reads the baseline at path, which is absolute.
func Read(path string) (*Baseline, error) {
	data, err := source.ReadBytes(path, maxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	file := source.Decode(path, data, nil)
	var doc document
	err = json.Unmarshal([]byte(file.Text), &doc)
	var syntaxError *json.SyntaxError
	switch {
	case errors.As(err, &syntaxError):
		return nil, fmt.Errorf("%s:%d: the baseline is not valid JSON: %w", path, file.Line(max(int(syntaxError.Offset)-1, 0)), err)
	case doc.Version > version:
		return nil, fmt.Errorf("%s: the baseline has format version %d, and this flinklint reads version %d; upgrade it", path, doc.Version, version)
	case err != nil || doc.Version < 1 || slices.ContainsFunc(doc.Findings, func(e entry) bool { return e.File == "" || e.Rule == "" }):
		return nil, fmt.Errorf("%s is not a flinklint baseline", path)
	}
	b := New(path)
	b.entries = doc.Findings
	return b, nil
}

// Hide removes the known findings from r. It returns their number, and that of the stale entries: those that the run
// would have found, had their faults still been there.
func (b *Baseline) Hide(r *lint.Result) (hidden, stale int) {
	fresh, unmatched := b.match(r.Findings)
	for _, e := range unmatched {
		if b.checked(r, e) {
			stale++
		}
	}
	hidden = len(r.Findings) - len(fresh)
	r.Findings = fresh
	return hidden, stale
}

// Update makes every finding of r known, and drops the stale entries. It keeps the entries of the files and the
// rules that the run did not check.
func (b *Baseline) Update(r *lint.Result) {
	_, unmatched := b.match(r.Findings)
	b.entries = slices.DeleteFunc(unmatched, func(e entry) bool { return b.checked(r, e) })
	for _, f := range r.Findings {
		b.entries = append(b.entries, b.entryOf(f))
	}
}

// Len returns the number of entries.
func (b *Baseline) Len() int { return len(b.entries) }

// Encode returns the contents of the file.
func (b *Baseline) Encode() ([]byte, error) {
	entries := append([]entry{}, b.entries...)
	slices.SortFunc(entries, func(x, y entry) int {
		return cmp.Or(strings.Compare(x.File, y.File), strings.Compare(x.Scope, y.Scope), strings.Compare(x.Rule, y.Rule),
			strings.Compare(x.Code, y.Code), strings.Compare(x.Statement, y.Statement))
	})
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document{Version: version, Findings: entries})
	return text.Bytes(), err
}

// match pairs findings with entries, one to one, and returns what is left of each. Findings in an unchanged statement
// take their entries first.
func (b *Baseline) match(findings []lint.Finding) (fresh []lint.Finding, unmatched []entry) {
	open := map[identity][]entry{}
	for _, e := range b.entries {
		open[e.identity] = append(open[e.identity], e)
	}
	fresh = slices.Clone(findings)
	for _, exact := range []bool{true, false} {
		fresh = slices.DeleteFunc(fresh, func(f lint.Finding) bool {
			own := b.entryOf(f)
			i := slices.IndexFunc(open[own.identity], func(e entry) bool { return !exact || e == own })
			if i >= 0 {
				open[own.identity] = slices.Delete(open[own.identity], i, i+1)
			}
			return i >= 0
		})
	}
	for _, entries := range open {
		unmatched = append(unmatched, entries...)
	}
	return fresh, unmatched
}

func (b *Baseline) entryOf(f lint.Finding) entry {
	path := f.At.File.Path
	if rel, err := filepath.Rel(b.dir, path); err == nil {
		path = rel
	}
	e := entry{identity: identity{
		File: strings.ToValidUTF8(filepath.ToSlash(path), "\uFFFD"), Scope: f.Anchor.Scope, Rule: f.Rule.Name, Code: f.Anchor.Code,
	}}
	if f.Anchor.Statement != "" {
		sum := sha256.Sum256([]byte(f.Anchor.Statement))
		e.Statement = hex.EncodeToString(sum[:4])
	}
	return e
}

func (b *Baseline) checked(r *lint.Result, e entry) bool {
	return r.Checked(e.Rule, filepath.Join(b.dir, filepath.FromSlash(e.File)))
}
