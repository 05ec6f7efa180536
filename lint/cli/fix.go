package cli

import (
	"errors"
	"fmt"
	"io"

	"flinklint/lint"
	"flinklint/lint/baseline"
	"flinklint/lint/fix"
	"flinklint/lint/report"
	"flinklint/lint/source"
)

// checkFixing rejects the flags that do not go with --fix and --diff.
func (f *flags) checkFixing() error {
	switch {
	case f.unsafeFixes && !f.fix && !f.diff:
		return errors.New("--unsafe-fixes needs --fix or --diff")
	case f.diff && f.fix:
		return errors.New("--fix writes the files and --diff does not; give one of them")
	case f.diff && (len(f.formats) > 0 || f.statistics || f.updateBaseline):
		return errors.New("--diff prints a patch and writes nothing, so it takes neither --format, --statistics nor --update-baseline")
	}
	return nil
}

// analyzeAndFix is analyze, with what --fix and --diff add. The report speaks of the files as they then are on disk.
// What the baseline knows is not fixed.
func (c *command) analyzeAndFix(f *flags, known *baseline.Baseline) (*report.Report, error) {
	if !f.fix && !f.diff {
		return c.analyze(f)
	}
	var first, last *report.Report
	outcome, err := fix.Run(func(overlay map[string]*source.File) (_ []lint.Finding, err error) {
		f.Overlay = overlay
		if last, err = c.analyze(f); err != nil {
			return nil, err
		}
		if first == nil {
			first = last
		}
		fresh := *last.Result
		if known != nil {
			known.Hide(&fresh)
		}
		return fresh.ByCause(), nil
	}, f.unsafeFixes)
	if err != nil {
		return nil, err
	}
	fixed := &report.Fixed{Fixes: outcome.Applied, Files: len(outcome.Changes), Written: f.fix}
	if f.fix {
		last.Fixed = fixed
		for _, change := range outcome.Changes {
			if err := checkWritable(change.Path()); err != nil {
				return nil, fmt.Errorf("no file was fixed: cannot write %s: %w", change.Path(), err)
			}
		}
		return last, outcome.Write(writeFile)
	}
	first.Fixed = fixed
	patch, err := outcome.Patch(first.Base)
	if isTerminal(c.stdout) {
		patch = report.PrintableLines(patch)
	}
	if err == nil {
		_, err = io.WriteString(c.stdout, patch)
	}
	return first, err
}
