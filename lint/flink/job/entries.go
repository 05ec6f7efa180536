package job

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
)

// finder decides where jobs start.
type finder struct {
	*Model
	entered map[*types.Method]bool
	matter  map[*types.Unit]bool
}

// Build finds and runs the jobs of a program.
func Build(p *program.Program) *Model {
	f := &finder{
		Model:   &Model{Program: p, Deployments: settings.Load(p.Project, p.Facts.ClusterConfig)},
		entered: map[*types.Method]bool{}, matter: map[*types.Unit]bool{},
	}
	var builders []*types.Unit
	for _, u := range p.Java.Units() {
		text := u.Source.File.Text
		if u.Source.Generated {
			continue
		}
		if strings.Contains(text, " main") && strings.Contains(text, "void main") {
			f.guarded(u, func() { f.runMains(u) })
		}
		if strings.Contains(text, "org.apache.flink.streaming.api.") && mentionsAny(text, streamWords) {
			builders = append(builders, u)
		}
	}
	f.runUncalled(builders)
	return f.Model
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

func (f *finder) run(entry *types.Method, isMain bool) {
	if j := newBuilder(f, entry, isMain).run(); len(j.Envs) > 0 || len(j.Untyped) > 0 || j.Exhausted {
		f.Jobs = append(f.Jobs, j)
	}
}

// candidate is a method that no main reaches.
type candidate struct {
	*types.Method
	// calls holds the names of the methods and classes that it calls.
	calls  map[string]bool
	builds bool
}

func (c *candidate) name() string {
	if c.Name == types.Constructor {
		return c.Owner.Simple
	}
	return c.Name
}

// runUncalled runs the methods that build part of a job and that no main has reached. Callers go first,
// so that a helper gets real arguments where there are any.
func (f *finder) runUncalled(units []*types.Unit) {
	var all []*candidate
	for _, u := range units {
		f.guarded(u, func() { all = append(all, f.candidates(u)...) })
	}
	callers := map[string][]*candidate{}
	for _, c := range all {
		for name := range c.calls {
			if name != c.name() {
				callers[name] = append(callers[name], c)
			}
		}
	}
	for todo := slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool { return !c.builds }); len(todo) > 0; todo = todo[1:] {
		for _, caller := range callers[todo[0].name()] {
			if !caller.builds {
				caller.builds, todo = true, append(todo, caller)
			}
		}
	}
	for _, called := range []bool{false, true} {
		for _, c := range all {
			if c.builds && !f.entered[c.Method] && len(callers[c.name()]) > 0 == called {
				f.guarded(c.Owner.Unit, func() { f.run(c.Method, false) })
			}
		}
	}
}

func (f *finder) candidates(u *types.Unit) []*candidate {
	var found []*candidate
	for _, class := range u.Classes() {
		for _, m := range class.Methods() {
			if f.entered[m] || !m.Body().Valid() {
				continue
			}
			c := &candidate{Method: m, calls: map[string]bool{}}
			m.Body().Walk(func(n syntax.Node) bool {
				switch n.Kind() {
				case syntax.MethodInvocation:
					c.calls[n.Name()] = true
					c.builds = c.builds || graphMethods[n.Name()] && !n.Broken() && buildsGraph(u.Call(n).Class)
				case syntax.ObjectCreationExpression:
					name, _, _ := strings.Cut(n.Field(syntax.AsType).Text(), "<")
					c.calls[name] = true
				default:
				}
				return true
			})
			found = append(found, c)
		}
	}
	return found
}

func buildsGraph(c *types.Class) bool {
	return c != nil && (c.Has(envName, streamName) || strings.HasPrefix(c.Name, datastream) || strings.HasPrefix(c.Name, cep))
}
