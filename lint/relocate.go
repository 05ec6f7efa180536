package lint

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/project/build"
	"flinklint/lint/source"
)

// This file keeps findings from pointing into text that the user cannot open: a derived class, or the sources of a jar.

// relocated returns f with each step in a derived class moved to its schema, and with no place in a jar.
func relocated(f Finding, m *job.Model) Finding {
	part := m.Program.Part
	f.Steps = slices.Clone(f.Steps)
	if src := part.Source(pathOf(f.At)); src != nil && src.Jar != nil {
		inside := Step{At: f.At, Text: "this leads into a jar, where it happens"}
		f.Cause = cmp.Or(f.Cause, fmt.Sprint(f.At.File.Path, ":", f.At.Start)) // so that it stays one finding for all jobs
		f.At, f.Fixes = leadTo(f, m), nil
		f.Steps = slices.Insert(f.Steps, 0, inside)
	}
	for i, step := range f.Steps {
		switch src := part.Source(pathOf(step.At)); {
		case src != nil && src.Schema != nil:
			f.Steps[i].At = cmp.Or(build.Search(src.Schema, step.At.Text()), source.Span{File: src.Schema})
		case src != nil && src.Jar != nil:
			f.Steps[i] = Step{Text: fmt.Sprintf("%s (%s:%d in %s)", step.Text, filepath.Base(src.Path), step.At.Line(), filepath.Base(src.Jar.Sources))}
		}
	}
	return f
}

// leadTo returns the place in the user's code that leads to a finding in a jar: the first of its steps that is there, or
// else the call through which its job gets to the code, or else the start of that job.
func leadTo(f Finding, m *job.Model) source.Span {
	for _, step := range f.Steps {
		if src := m.Program.Part.Source(pathOf(step.At)); src != nil && !src.Generated {
			return step.At
		}
	}
	for _, j := range slices.Concat(m.Jobs, m.Unfollowed) {
		if j.At().Span() == f.Job.At {
			return cmp.Or(j.LeadTo(f.At), f.Job.At)
		}
	}
	return f.At
}
