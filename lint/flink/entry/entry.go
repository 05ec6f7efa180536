// Package entry finds the places where jobs start, and has package client run each.
package entry

import (
	"fmt"
	"runtime/debug"
	"slices"

	"flinklint/lint/flink/client"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
)

// Check is given each job as soon as it is evaluated, several at a time, and also some that turn out to be no job of their own.
// It reports whether the job can be let go.
type Check func(*job.Model) (done bool)

// finder decides where jobs start.
type finder struct {
	*job.Model
	check Check
	// entered holds the declarations of the methods that the jobs so far have run.
	entered map[syntax.Node]bool
	// used holds the declarations of the classes whose instances their tasks have been given.
	used map[syntax.Node]bool
	// passedBy says, of the declarations that mains have run, whether those were followed without a gap on the client.
	passedBy map[syntax.Node]bool
	// outcomes holds the entries that have been evaluated. What one does depends on no other.
	outcomes map[entry]outcome
}

// entry is a method at which a job may start, or a class that is made on its own.
type entry struct {
	source *project.Source
	decl   syntax.Node
	role   client.Role
	// idle is job.Job.Idle.
	idle bool
}

// Find finds and runs the jobs of a program that can reach the files which the user named. check may be nil.
func Find(p *program.Program, deployments *settings.Deployments, check Check) *job.Model {
	f := &finder{
		Model: &job.Model{Program: p, Deployments: deployments},
		check: check, outcomes: map[entry]outcome{},
	}
	units := f.startingPoints()
	f.find(units)
	wider := map[*types.Unit]bool{}
	for _, u := range slices.Concat(units, f.neighbours()) {
		wider[u] = true
	}
	if len(wider) > len(units) { // afresh, so that the jobs come in the order of a full run
		f.find(slices.DeleteFunc(slices.Clone(p.Java.Units()), func(u *types.Unit) bool { return !wider[u] }))
	}
	f.runAlone()
	return f.Model
}

func (f *finder) find(units []*types.Unit) {
	f.Jobs, f.Unfollowed, f.entered = nil, nil, map[syntax.Node]bool{}
	f.passedBy, f.used = map[syntax.Node]bool{}, map[syntax.Node]bool{}
	mains := parallel.Filter(units, func(u *types.Unit) bool { return u.MayDeclare("main") })
	builders := f.mayBuild(units)
	f.Program.Java.Parse(slices.Concat(mains, builders))
	var entries []entry
	for _, u := range mains {
		f.guarded(u, func() { entries = append(entries, mainsIn(u)...) })
	}
	f.evaluate(entries)
	for _, e := range entries {
		f.take(e)
	}
	f.runUncalled(builders, mains)
}

// guarded keeps a bug that one file brings out from costing the findings of the others.
func (f *finder) guarded(u *types.Unit, run func()) {
	if cause := panicIn(run); cause != "" {
		f.Program.Failed(u.Source.Path, cause)
	}
}

// panicIn returns the panic of some code, with its stack, or "".
func panicIn(run func()) (cause string) {
	defer func() {
		if value := recover(); value != nil {
			cause = fmt.Sprintf("%v\n%s", value, debug.Stack())
		}
	}()
	run()
	return ""
}

func mainsIn(u *types.Unit) (mains []entry) {
	for _, c := range u.Classes() {
		for _, m := range c.Declared("main") {
			if m.Result == types.Void && m.Body().Valid() && (len(m.Params) == 0 && !m.Private() || len(m.Params) == 1 && types.ElementOf(m.Params[0]).Named(types.StringName)) {
				mains = append(mains, entry{source: u.Source, decl: m.Decl, role: client.Main})
			}
		}
	}
	return mains
}

// take adds what an entry does to the model.
func (f *finder) take(e entry) {
	f.evaluate([]entry{e})
	o := f.outcomes[e]
	for _, decl := range o.entered {
		f.entered[decl] = true
		if whole, before := f.passedBy[decl]; e.role == client.Main && o.job != nil {
			f.passedBy[decl] = (whole || !before) && !o.unfollowed && !o.job.Skipped()
		}
	}
	if o.panicked != "" {
		f.Program.Failed(e.source.Path, o.panicked)
	} else if o.unfollowed {
		f.Unfollowed = append(f.Unfollowed, o.job)
	} else if o.job != nil {
		f.Jobs = append(f.Jobs, o.job)
		f.noteUsed(o)
	}
}
