package lint

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/flink/entry"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
)

// This file takes a project part by part, and lets go of each part's trees, types and jobs once its rules have run.

// waveSize is the most Java text, in bytes, of the parts that are checked side by side. It keeps the memory from growing with
// the cores. A larger part has them all to itself.
const waveSize = 4 << 20

// parts holds what the parts of a project share.
type parts struct {
	// base is the program of each, without its Part and Java.
	base        program.Program
	shared      *types.Shared
	deployments func() *settings.Deployments
	// code holds the parts that can matter to the named paths, and rest the modules with no Java.
	code []*project.Part
	rest *project.Part
}

// newParts splits the project. With keep, the jobs of all parts will be used together.
func newParts(base program.Program, trees *syntax.Trees, keep bool) *parts {
	if keep {
		trees = cmp.Or(trees, new(syntax.Trees)) // so that the whole has the nodes that the jobs have
	}
	p := &parts{base: base, shared: types.NewShared(trees)}
	p.deployments = sync.OnceValue(func() *settings.Deployments { return settings.Load(base.Project, base.Facts.ClusterConfig) })
	p.code, p.rest = base.Project.Parts()
	p.code = slices.DeleteFunc(p.code, func(part *project.Part) bool { return !entry.Matters(base.Project, part, p.deployments) })
	return p
}

func (p *parts) program(part *project.Part) *program.Program {
	prog := p.base
	prog.Part, prog.Java = part, types.NewIndex(part, p.shared)
	return &prog
}

// each calls do for each part with code, some side by side.
func (p *parts) each(do func(i int, prog *program.Program)) {
	sizes, order := make([]int, len(p.code)), make([]int, len(p.code))
	for i, part := range p.code {
		for _, s := range part.Sources {
			sizes[i] += len(s.File.Text)
		}
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return sizes[b] - sizes[a] })
	for len(order) > 0 && !p.base.Cancelled() {
		n := 1
		for size := sizes[order[0]]; n < len(order) && size+sizes[order[n]] <= waveSize; n++ {
			size += sizes[order[n]]
		}
		parallel.For(n, func(i int) { do(order[i], p.program(p.code[order[i]])) })
		order = order[n:]
	}
}

// findJobs evaluates a part. Only that shows which jars take part. Where those have sources, the jobs are followed once more.
func (p *parts) findJobs(prog *program.Program) *job.Model {
	model := entry.Find(prog, p.deployments())
	for ; prog.Part.FollowSources(); model = entry.Find(prog, p.deployments()) {
		prog.Java = types.NewIndex(prog.Part, p.shared)
	}
	return model
}

// whole returns the model that has the jobs of all parts.
func (p *parts) whole(models []*job.Model) *job.Model {
	whole := &job.Model{Program: p.program(p.base.Project.Whole(p.code...)), Deployments: p.deployments(), Served: &job.Served{}}
	for _, m := range slices.DeleteFunc(models, func(m *job.Model) bool { return m == nil }) {
		whole.Jobs, whole.Unfollowed, whole.Alone = append(whole.Jobs, m.Jobs...), append(whole.Unfollowed, m.Unfollowed...), append(whole.Alone, m.Alone...)
		whole.Served.Add(m.Serves())
	}
	return whole
}

// outcome is what is kept of one pass of the rules.
type outcome struct {
	found    []Finding
	failures []Failure
	reach    Reach
	compared Compared
	// lacking holds the files that may mean more than was seen, since a jar is missing or broken.
	lacking []*project.Source
	err     error
}

func joinOutcomes(outcomes []outcome) (all outcome) {
	var reaches []Reach
	for _, o := range outcomes {
		all.found, all.failures, all.lacking = append(all.found, o.found...), append(all.failures, o.failures...), append(all.lacking, o.lacking...)
		all.compared, all.err, reaches = all.compared.join(o.compared), cmp.Or(all.err, o.err), append(reaches, o.reach)
	}
	all.reach = joinReaches(reaches...)
	return all
}

// evaluation has the jobs of a part evaluated, whichever rules run on it.
var evaluation = NewRule("evaluation", Note, "# evaluation", func(*analysis.Pass) (any, error) { return nil, nil }, job.Analyzer)

// check runs the rules: first on each part with code, then on the deployments and the other modules, and last those
// that need the whole project at once.
func (s *sieve) check(ctx context.Context, before *former, partial bool) []outcome {
	var byPart, atOnce []*Rule
	for _, rule := range s.running {
		if rule.byPart || rule.Compares && before == nil {
			byPart = append(byPart, rule)
		} else {
			atOnce = append(atOnce, rule)
		}
	}
	if len(atOnce) > 0 {
		byPart = append(byPart, evaluation)
	}
	p := newParts(program.Program{Project: s.project, Facts: s.Facts, Enabled: s.enabled, Done: ctx.Done()}, s.Trees, len(atOnce) > 0)
	outcomes, served, kept := make([]outcome, len(p.code)), make([]job.Served, len(p.code)), make([]*job.Model, len(p.code))
	p.each(func(i int, prog *program.Program) {
		d := newDriver(ctx, prog, s.open, func() *job.Model { return p.findJobs(prog) })
		outcomes[i] = s.pass(d, byPart)
		if d.model != nil {
			served[i] = d.model.Serves()
		}
		if len(atOnce) > 0 {
			kept[i] = d.model
		} else {
			prog.Java.Release()
		}
	})
	rest := p.program(p.rest)
	outcomes = append(outcomes, s.pass(newDriver(ctx, rest, s.open, func() *job.Model {
		m := &job.Model{Program: rest, Deployments: p.deployments(), Served: &job.Served{}}
		for _, part := range served {
			m.Served.Add(part)
		}
		return m
	}), byPart))
	s.whole = s.project.Whole(p.code...)
	s.java = sync.OnceValue(func() *types.Index { return types.NewIndex(s.whole, p.shared) })
	if len(atOnce) > 0 {
		whole := p.whole(kept)
		d := newDriver(ctx, whole.Program, s.open, func() *job.Model { return whole })
		d.former, d.partial = before, partial
		last := s.pass(d, atOnce)
		outcomes = append(outcomes, outcome{found: last.found, failures: last.failures, compared: comparedOf(d.comparison, s.reported), err: last.err})
	}
	return outcomes
}

// pass runs rules on the program of a driver.
func (s *sieve) pass(d *driver, rules []*Rule) (o outcome) {
	o.found, o.failures, o.err = d.analyze(rules)
	for i, f := range o.found {
		o.found[i] = relocated(f, d.program.Part, d.model)
	}
	o.reach, o.lacking = reachOf(d.model, s.reported), d.program.Java.LackingJars()
	return o
}
