package say

import (
	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/source"
)

// ProjectRule makes a rule that checks the project as a whole, its builds and deployments too. A fault that several
// jobs share is reported once, at the highest level that any gives it.
func ProjectRule(name string, level lint.Level, page string, check func(*job.Model, Report)) *lint.Rule {
	type identity struct {
		at      source.Span
		message string
	}
	return lint.NewRule(name, level, page, func(pass *analysis.Pass) (any, error) {
		var faults []lint.Fault
		index := map[identity]int{}
		check(job.Of(pass), func(f lint.Fault) {
			if f.Level == 0 {
				f.Level = level
			}
			if i, seen := index[identity{f.At, f.Message}]; !seen {
				index[identity{f.At, f.Message}], faults = len(faults), append(faults, f)
			} else if f.Level > faults[i].Level {
				faults[i] = f
			}
		})
		for _, f := range faults {
			lint.Report(pass, f)
		}
		return nil, nil
	}, job.Analyzer)
}

// Key returns the place of a setting's key or, if that has none, of its value.
func Key(v settings.Value) source.Span {
	if v.KeyAt.Valid() {
		return v.KeyAt
	}
	return v.At
}

// Settings returns a step for each of the settings, except the one at a place.
func Settings(values []settings.Value, except source.Span) (steps []lint.Step) {
	for _, v := range values {
		if v.At.Valid() && v.At != except {
			steps = append(steps, lint.Step{At: v.At, Text: "`" + v.Key + "` is " + v.Text})
		}
	}
	return steps
}
