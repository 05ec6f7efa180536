package say

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/source"
)

// Report takes a fault.
type Report func(lint.Fault)

// For returns a Report that gives each fault to the job, which may be nil.
func (report Report) For(j *job.Job) Report {
	if j == nil {
		return report
	}
	return func(f lint.Fault) {
		f.Job = lint.Job{Name: j.Name(), At: j.At().Span()}
		report(f)
	}
}

// Cause names a cause by a place, and by whatever else sets it apart there.
func Cause(at source.Span, details ...string) string {
	if !at.Valid() {
		return ""
	}
	return fmt.Sprint(at.File.Path, ":", at.Start, "-", at.End, details)
}

// Rule makes a rule that checks each job, several at a time. The cause of a fault that names none is its place.
func Rule(name string, level lint.Level, page string, check func(*job.Job, Report)) *lint.Rule {
	return ProjectRule(name, level, page, func(m *job.Model, report Report) {
		faults := make([][]lint.Fault, len(m.Jobs)+len(m.Alone))
		m.EachJob(func(i int, j *job.Job) {
			check(j, Report(func(f lint.Fault) { faults[i] = append(faults[i], f) }).For(j))
		})
		for _, f := range slices.Concat(faults...) {
			f.Cause = cmp.Or(f.Cause, Cause(f.At))
			report(f)
		}
	})
}

// SerialRule is like Rule, for a rule that also looks at the other jobs, and so checks one at a time.
func SerialRule(name string, level lint.Level, page string, check func(*job.Model, *job.Job, Report)) *lint.Rule {
	return ProjectRule(name, level, page, func(m *job.Model, report Report) {
		for _, j := range m.Checked() {
			check(m, j, Report(func(f lint.Fault) {
				f.Cause = cmp.Or(f.Cause, Cause(f.At))
				report(f)
			}).For(j))
		}
	})
}

// ProjectRule makes a rule that checks each part of the project as a whole: its jobs, its builds and its deployments.
func ProjectRule(name string, level lint.Level, page string, check func(*job.Model, Report)) *lint.Rule {
	return lint.NewRule(name, level, page, func(pass *analysis.Pass) (any, error) {
		check(job.Of(pass), func(f lint.Fault) { lint.Report(pass, f) })
		return nil, nil
	}, job.Analyzer).InParts()
}
