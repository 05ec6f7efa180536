// Package view shows what Flink will build from a job: its dataflow, and the serializers of its types.
package view

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
)

// Job is what the views show of one job.
type Job struct {
	Name string
	At   source.Span
	// Flink is the release that the types were extracted for.
	Flink string
	// Graphs holds a graph for each execute().
	Graphs []*Graph
	// Uses holds the places where Flink makes a serializer.
	Uses []Use
	// Findings holds those that concern the job, and none of its operators.
	Findings []lint.Finding

	model *job.Job
}

// Collector gathers the jobs of a run, so that one analysis yields both them and the findings.
type Collector struct {
	jobs []*job.Job
}

// Rule returns a rule to add to the run. It reports nothing.
func (c *Collector) Rule() *lint.Rule {
	return lint.NewRule("view", lint.Note, "# view", func(pass *analysis.Pass) (any, error) {
		model := job.Of(pass)
		named := map[*source.File]bool{}
		for _, s := range model.Program.Project.Sources {
			named[s.File] = s.Named
		}
		for _, j := range model.Jobs {
			if touches(j, named) {
				c.jobs = append(c.jobs, j)
			}
		}
		return nil, nil
	}, job.Analyzer)
}

// touches reports whether one of the files holds the entry of a job, or one of its operators, functions or types.
func touches(j *job.Job, files map[*source.File]bool) bool {
	declared := func(c *types.Class) bool { return c.InSource() && files[c.Unit.Source.File] }
	return declared(j.Entry.Owner) ||
		slices.ContainsFunc(j.TypeUses, func(use *job.TypeUse) bool { return declared(use.Info.Class()) }) ||
		slices.ContainsFunc(j.Operators, func(op *job.Operator) bool {
			return files[op.At().Span().File] || slices.ContainsFunc(functionClasses(op), declared)
		})
}

// Jobs returns the jobs under the paths of the run, in order of path and place, with the findings marked.
// Those are the ones of Result.Each.
func (c *Collector) Jobs(findings []lint.Finding) []*Job {
	var jobs []*Job
	for _, model := range c.jobs {
		j := &Job{Name: model.Name(), At: model.At().Span(), Flink: model.Version.String(), model: model}
		if model.Assumed {
			j.Flink += " assumed"
		}
		t := newTyper(model)
		j.Graphs, j.Uses = graphsOf(model, t), t.uses()
		if len(j.Graphs) > 0 {
			jobs = append(jobs, j)
		}
	}
	// Configurations that disagree take a run each, and a job that spans them is found by both.
	slices.SortStableFunc(jobs, func(a, b *Job) int { return compareSpans(a.At, b.At) })
	jobs = slices.CompactFunc(jobs, func(a, b *Job) bool { return compareSpans(a.At, b.At) == 0 })
	for _, j := range jobs {
		j.mark(findings)
	}
	return jobs
}

func compareSpans(a, b source.Span) int {
	return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), a.Start-b.Start)
}
