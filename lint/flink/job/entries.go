package job

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
)

// finder decides where jobs start.
type finder struct {
	*Model
	// entered holds the declarations of the methods that have run.
	entered map[syntax.Node]bool
	matter  map[*types.Unit]bool
	// runs holds the entries that have run. What one does depends on no other.
	runs map[entry]*builder
}

type entry struct {
	method *types.Method
	isMain bool
}

// Build finds and runs the jobs of a program that can reach the files which the user named.
func Build(p *program.Program) *Model {
	f := &finder{
		Model:  &Model{Program: p, Deployments: settings.Load(p.Project, p.Facts.ClusterConfig)},
		matter: map[*types.Unit]bool{}, runs: map[entry]*builder{},
	}
	units := startingPoints(p)
	f.find(units)
	wider := map[*types.Unit]bool{}
	for _, u := range slices.Concat(units, f.neighbours()) {
		wider[u] = true
	}
	if len(wider) > len(units) { // afresh, so that the jobs come in the order of a full run
		f.find(slices.DeleteFunc(slices.Clone(p.Java.Units()), func(u *types.Unit) bool { return !wider[u] }))
	}
	return f.Model
}

func (f *finder) find(units []*types.Unit) {
	f.Jobs, f.entered = nil, map[syntax.Node]bool{}
	mains := parallel.Filter(units, func(u *types.Unit) bool { return u.MayDeclare("main") })
	builders := parallel.Filter(units, func(u *types.Unit) bool {
		return strings.Contains(u.Source.File.Text, "org.apache.flink.streaming.api.") && mentionsAny(u.Source.File.Text, streamWords)
	})
	f.Program.Java.Expect(slices.Concat(mains, builders))
	for _, u := range mains {
		f.guarded(u, func() { f.runMains(u) })
	}
	f.runUncalled(builders)
}

var streamWords = []string{"DataStream", "ExecutionEnvironment", "StreamOperator<", "KeyedStream", "WindowedStream", "ConnectedStreams"}

func mentionsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// matters reports whether a file may build a graph or declare a function, and so deserves the full budget.
func (f *finder) matters(u *types.Unit) bool {
	matters, known := f.matter[u]
	if !known {
		matters = mentionsAny(u.Source.File.Text, []string{"org.apache.flink.streaming.api.", "org.apache.flink.api.common.functions."})
		f.matter[u] = matters
	}
	return matters
}

// guarded keeps a bug that one file brings out from costing the findings of the others.
func (f *finder) guarded(u *types.Unit, run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			f.Program.Failed(u.Source.Path, fmt.Sprintf("%v\n%s", cause, debug.Stack()))
		}
	}()
	run()
}

func (f *finder) runMains(u *types.Unit) {
	for _, c := range u.Classes() {
		for _, m := range c.Declared("main") {
			if m.Result == types.Void && m.Body().Valid() && (len(m.Params) == 0 && !m.Private() || len(m.Params) == 1 && types.ElementOf(m.Params[0]).Named(types.StringName)) {
				f.run(m, true)
			}
		}
	}
}

func (f *finder) run(method *types.Method, isMain bool) {
	b := f.runs[entry{method, isMain}]
	if b == nil {
		b = newBuilder(f, method, isMain)
		b.run()
		f.runs[entry{method, isMain}] = b
	}
	for _, decl := range b.entered {
		f.entered[decl] = true
	}
	if len(b.Envs) > 0 || len(b.Untyped) > 0 || b.Exhausted {
		f.Jobs = append(f.Jobs, b.Job)
	}
}
