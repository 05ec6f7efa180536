package lint

import (
	"context"
	"fmt"
	gotypes "go/types"
	"runtime/debug"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/savepoint"
	"flinklint/lint/program"
	"flinklint/lint/source"
)

// driver runs analyzers on one program. It runs copies of them, so that runs share nothing.
type driver struct {
	ctx       context.Context
	program   *program.Program
	positions *positions
	clones    map[*analysis.Analyzer]*analysis.Analyzer
	// model is nil unless a rule has needed it, and is then the result of jobs.
	model *job.Model
	jobs  func() *job.Model
	// former is what the jobs are compared with, or nil. partial reports that the run leaves out some of the project.
	former     *former
	partial    bool
	comparison *savepoint.Comparison
}

func newDriver(ctx context.Context, prog *program.Program, open func(path string) *source.File, jobs func() *job.Model) *driver {
	return &driver{ctx: ctx, program: prog, positions: newPositions(open), jobs: jobs, clones: map[*analysis.Analyzer]*analysis.Analyzer{}}
}

// analyze runs the rules. Those that fail keep what they reported until then.
func (d *driver) analyze(rules []*Rule) ([]Finding, []Failure, error) {
	roots := make([]*analysis.Analyzer, len(rules))
	for i, rule := range rules {
		roots[i] = d.clone(rule.Analyzer)
	}
	pkg := &packages.Package{
		ID: "java", Name: "java", PkgPath: "java",
		Fset: d.positions.fset, Types: gotypes.NewPackage("java", "java"), TypesSizes: &gotypes.StdSizes{WordSize: 8, MaxAlign: 8},
	}
	// The models work out their answers on demand, without locks, so one analyzer runs at a time.
	graph, err := checker.Analyze(roots, []*packages.Package{pkg}, &checker.Options{Sequential: true})
	if err != nil {
		return nil, nil, fmt.Errorf("invalid rule: %w", err)
	}

	var failures []Failure
	for act := range graph.All() {
		if act.Err != nil && !blocked(act) {
			failures = append(failures, Failure{Internal: true, Cause: fmt.Sprintf("%s: %v", act.Analyzer.Name, act.Err)})
		}
	}
	for _, f := range d.program.Failures() {
		failures = append(failures, Failure{Internal: true, Path: f.Path, Cause: fmt.Sprint(f.Cause)})
	}
	var findings []Finding
	for i, act := range graph.Roots {
		for _, diagnostic := range act.Diagnostics {
			f, err := d.positions.finding(rules[i], diagnostic)
			if err != nil {
				failures = append(failures, Failure{Internal: true, Cause: err.Error()})
				continue
			}
			findings = append(findings, f)
		}
	}
	return findings, failures, d.ctx.Err()
}

// blocked reports whether act never ran, because something that it requires failed.
func blocked(act *checker.Action) bool {
	for _, dep := range act.Deps {
		if dep.Err != nil {
			return true
		}
	}
	return false
}

func (d *driver) clone(original *analysis.Analyzer) *analysis.Analyzer {
	if original == nil {
		return nil // checker.Analyze rejects it
	}
	if c := d.clones[original]; c != nil {
		return c
	}
	c := &analysis.Analyzer{
		Name: original.Name, Doc: original.Doc, URL: original.URL,
		ResultType: original.ResultType, FactTypes: original.FactTypes,
	}
	d.clones[original] = c
	for _, required := range original.Requires {
		c.Requires = append(c.Requires, d.clone(required))
	}
	c.Run = func(pass *analysis.Pass) (any, error) { return d.run(original, pass) }
	return c
}

func (d *driver) run(original *analysis.Analyzer, pass *analysis.Pass) (result any, err error) {
	if original == program.Analyzer {
		return d.program, nil
	}
	if err := d.ctx.Err(); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if original == job.Analyzer {
		d.model = d.jobs()
		return d.model, nil
	}
	if original == savepoint.Analyzer {
		d.comparison = d.former.compare(d.model, d.partial)
		return d.comparison, nil
	}
	// The analyzer looks results up by the originals, not by the copies that ran.
	results := map[*analysis.Analyzer]any{positionsKey: d.positions}
	for _, required := range original.Requires {
		results[required] = pass.ResultOf[d.clones[required]]
	}
	own := *pass
	own.Analyzer, own.ResultOf = original, results
	return original.Run(&own)
}
