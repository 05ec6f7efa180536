package lint

import (
	"context"
	"slices"

	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
	"flinklint/lint/source"
)

// Options says what to lint, and how.
type Options struct {
	// Paths are the files and folders to report on. The project around them is read too.
	Paths []string
	// Rules are the rules to run.
	Rules []*Rule
	// FlinkVersion overrides the version that the build names.
	FlinkVersion string
	// Tests includes test source sets.
	Tests bool
	// Facts is what the team states about its types and its platform.
	Facts program.Facts
}

// Result is the outcome of a run.
type Result struct {
	// Findings are in order of path and place.
	Findings []Finding
	// InternalErrors are the bugs that the run hit. With any, Findings may be incomplete.
	InternalErrors []InternalError
	// Project is what was read.
	Project *project.Project
}

// Run lints the paths. It returns an error when it could not run at all.
func Run(ctx context.Context, o Options) (*Result, error) {
	proj, err := project.Load(project.Options{Paths: o.Paths, Tests: o.Tests, FlinkVersion: o.FlinkVersion})
	if err != nil {
		return nil, err
	}
	prog := &program.Program{Project: proj, Java: types.NewIndex(proj), Facts: o.Facts}
	prog.Java.ParseNamed()
	findings, failures, err := analyze(ctx, prog, newPositions(func(string) *source.File { return nil }), o.Rules)
	if err != nil {
		return nil, err
	}
	findings = slices.DeleteFunc(merge(findings), func(f Finding) bool {
		return !proj.Reported(f.At.File.Path) &&
			!slices.ContainsFunc(f.Steps, func(s Step) bool { return s.At.Valid() && proj.Reported(s.At.File.Path) })
	})
	return &Result{Findings: findings, InternalErrors: failures, Project: proj}, nil
}
