package fix

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"

	"flinklint/lint"
	"flinklint/lint/source"
)

// maxRounds ends the work on fixes that keep undoing each other. One fault can hide the next, as a function's first
// non-serializable field hides its second, so real code may take a round for each.
const maxRounds = 100

// Linter lints a project as if the files of the overlay, by path, stood in the place of those on disk.
// It returns the findings that may be fixed.
type Linter func(overlay map[string]*source.File) ([]lint.Finding, error)

// Outcome is what fixing a project comes to. Nothing has been written.
type Outcome struct {
	// Applied holds a fix for each finding that was fixed.
	Applied []lint.Fix
	// Changes are in order of path.
	Changes []Change
}

// Change is a file as it was read, and as the fixes leave it.
type Change struct {
	Before, After *source.File
}

// Run lints and applies fixes, in memory, until none is left: the safe ones, or all. A fix that overlaps another waits
// for the next round, and one whose result does not parse is left out. The last call of linter sees the final text.
func Run(linter Linter, unsafe bool) (*Outcome, error) {
	o := &Outcome{}
	read, overlay := map[string]*source.File{}, map[string]*source.File{}
	for range maxRounds {
		findings, err := linter(overlay)
		if err != nil {
			return nil, err
		}
		var fixes []lint.Fix
		for _, f := range findings {
			if fix, ok := f.Fix(unsafe); ok {
				fixes = append(fixes, fix)
			}
		}
		applied, changes := apply(fixes)
		changes = slices.DeleteFunc(changes, Change.empty)
		if len(changes) == 0 {
			for _, path := range slices.Sorted(maps.Keys(overlay)) {
				o.Changes = append(o.Changes, Change{Before: read[path], After: overlay[path]})
			}
			return o, nil
		}
		o.Applied = append(o.Applied, applied...)
		for _, c := range changes {
			overlay[c.Path()] = c.After
			if read[c.Path()] == nil {
				read[c.Path()] = c.Before
			}
		}
	}
	return nil, fmt.Errorf("no file was changed: fixes were still coming after %d rounds, such as %q", maxRounds, o.Applied[len(o.Applied)-1])
}

// Path returns the path of the file.
func (c Change) Path() string { return c.Before.Path }

func (c Change) empty() bool { return c.Before.Text == c.After.Text }

// Write hands each changed file to write. It refuses them all if one is no longer what was read, because a fix may
// span several.
func (o *Outcome) Write(write func(path string, data []byte) error) error {
	for _, c := range o.Changes {
		switch now, err := os.ReadFile(c.Path()); {
		case err != nil:
			return fmt.Errorf("no file was fixed: %w", err)
		case !bytes.Equal(now, c.Before.Bytes()):
			return fmt.Errorf("no file was fixed: %s has changed since it was read", c.Path())
		}
	}
	for i, c := range o.Changes {
		if err := write(c.Path(), c.After.Bytes()); err != nil {
			return fmt.Errorf("cannot write %s, so %d of %d files were fixed: %w", c.Path(), i, len(o.Changes), err)
		}
	}
	return nil
}
