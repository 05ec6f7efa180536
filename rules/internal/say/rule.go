package say

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/source"
)

// Report takes a fault.
type Report func(lint.Fault)

// Rule makes a rule that checks each job, several at a time. Of the faults at one place, as in a helper that several
// jobs use, the first of the highest level is reported.
func Rule(name string, level lint.Level, page string, check func(*job.Job, Report)) *lint.Rule {
	eachJob := func(m *job.Model, report Report) {
		faults := make([][]lint.Fault, len(m.Jobs))
		m.EachJob(func(i int, j *job.Job) { check(j, func(f lint.Fault) { faults[i] = append(faults[i], f) }) })
		for _, f := range slices.Concat(faults...) {
			report(f)
		}
	}
	return newRule(name, level, page, eachJob, func(f lint.Fault) identity { return identity{at: f.At} })
}

// ProjectRule makes a rule that checks the project as a whole, its builds and deployments too. A fault that several
// jobs share is reported once, at the highest level that any gives it.
func ProjectRule(name string, level lint.Level, page string, check func(*job.Model, Report)) *lint.Rule {
	return newRule(name, level, page, check, func(f lint.Fault) identity { return identity{f.At, f.Message} })
}

// identity is equal for the faults that count as one.
type identity struct {
	at      source.Span
	message string
}

func newRule(name string, level lint.Level, page string, check func(*job.Model, Report), identify func(lint.Fault) identity) *lint.Rule {
	return lint.NewRule(name, level, page, func(pass *analysis.Pass) (any, error) {
		var faults []lint.Fault
		index := map[identity]int{}
		check(job.Of(pass), func(f lint.Fault) {
			f.Level = cmp.Or(f.Level, level)
			id := identify(f)
			if i, seen := index[id]; !seen {
				index[id], faults = len(faults), append(faults, f)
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
