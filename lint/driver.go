package lint

import (
	"context"
	"errors"
	"fmt"
	gotypes "go/types"
	"reflect"
	"runtime/debug"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/flink/job"
	"flinklint/lint/program"
	"flinklint/lint/source"
)

// driver runs analyzers on one model, each once. The models work out their answers on demand, without locks, so one
// analyzer runs at a time.
type driver struct {
	ctx       context.Context
	positions *positions
	// results holds those of the analyzers that have run, and from the start those that the run itself works out.
	results map[*analysis.Analyzer]any
	// instead holds what runs in the place of an analyzer's own function.
	instead  map[*analysis.Analyzer]func(*analysis.Pass) (any, error)
	failures []Failure
	// pass serves one rule after another.
	pass analysis.Pass
}

// errBlocked is the result of an analyzer that has failed, or that needs one which has.
var errBlocked = errors.New("blocked")

// The one package, with nothing in it, that go/analysis expects.
var (
	noPackage = gotypes.NewPackage("java", "java")
	anySizes  = &gotypes.StdSizes{WordSize: 8, MaxAlign: 8}
)

func newDriver(ctx context.Context, m *job.Model, open func(path string) *source.File) *driver {
	d := &driver{ctx: ctx, positions: newPositions(open)}
	d.results = map[*analysis.Analyzer]any{positionsKey: d.positions, program.Analyzer: m.Program, job.Analyzer: m}
	return d
}

// analyze runs the rules. Those that fail keep what they reported until then.
func (d *driver) analyze(rules []*Rule) (findings []Finding) {
	var rule *Rule
	report := func(diagnostic analysis.Diagnostic) {
		f, err := d.positions.finding(rule, diagnostic)
		if err != nil {
			d.failures = append(d.failures, Failure{Internal: true, Cause: err.Error()})
			return
		}
		findings = append(findings, f)
	}
	for _, rule = range rules {
		d.run(rule.Analyzer, report)
	}
	return findings
}

// need runs an analyzer that another requires, unless it has run. It reports whether there is a result.
func (d *driver) need(a *analysis.Analyzer) bool {
	if _, done := d.results[a]; !done {
		d.results[a] = d.run(a, func(analysis.Diagnostic) {})
	}
	return d.results[a] != any(errBlocked)
}

func (d *driver) run(a *analysis.Analyzer, report func(analysis.Diagnostic)) (result any) {
	if d.ctx.Err() != nil || slices.ContainsFunc(a.Requires, func(required *analysis.Analyzer) bool { return !d.need(required) }) {
		return errBlocked
	}
	run, replaced := d.instead[a]
	if !replaced {
		run = a.Run
	}
	pass := &d.pass
	if a.ResultType != nil { // the result may keep it
		pass = new(analysis.Pass)
	}
	*pass = analysis.Pass{Analyzer: a, Fset: d.positions.fset, Pkg: noPackage, TypesSizes: anySizes, ResultOf: d.results, Report: report}
	err := guarded(func() (err error) {
		result, err = run(pass)
		if err == nil && reflect.TypeOf(result) != a.ResultType {
			err = fmt.Errorf("its result is a %T, and its ResultType %v", result, a.ResultType)
		}
		return err
	})
	if err != nil {
		d.failures = append(d.failures, Failure{Internal: true, Cause: fmt.Sprintf("%s: %v", a.Name, err)})
		return errBlocked
	}
	return result
}

// guarded turns a panic into an error, so that a bug costs only the findings of the code that has it.
func guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}

// requires reports whether an analyzer needs the result of another, directly or not.
func requires(a, other *analysis.Analyzer) bool {
	return slices.ContainsFunc(a.Requires, func(required *analysis.Analyzer) bool { return required == other || requires(required, other) })
}
