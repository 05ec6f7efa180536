package lint

import (
	"cmp"
	"slices"
	"sync"

	"flinklint/lint/flink/entry"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
)

// This file takes a project part by part, so that the trees and the types of one can go before the next.

// waveSize is the most Java text, in bytes, of the parts that are checked side by side. It keeps the memory from growing with
// the cores. A larger part has them all to itself.
const waveSize = 4 << 20

// parts holds what the parts of a project share.
type parts struct {
	// base is the program of each, without its Part and Java.
	base        program.Program
	shared      *types.Shared
	deployments func() *settings.Deployments
	// code holds the parts that can matter to the named paths, and rest such modules with no Java.
	code []*project.Part
	rest *project.Part
}

// newParts splits the project. With keep, the jobs of all parts will be used together.
func newParts(base program.Program, trees *syntax.Trees, keep bool) *parts {
	if keep {
		trees = cmp.Or(trees, new(syntax.Trees)) // so that the whole has the nodes that the jobs have
	}
	base.Memory = new(sync.Map)
	p := &parts{base: base, shared: types.NewShared(trees)}
	p.deployments = sync.OnceValue(func() *settings.Deployments { return settings.Load(base.Project, base.Facts.ClusterConfig) })
	p.code, p.rest = base.Project.Parts()
	p.code = slices.DeleteFunc(p.code, func(part *project.Part) bool { return !entry.Matters(base.Project, part, p.deployments) })
	p.rest.Modules = slices.DeleteFunc(p.rest.Modules, func(m *project.Module) bool { return !entry.Rebuilt(base.Project, m) })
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
func (p *parts) findJobs(prog *program.Program, check entry.Check) *job.Model {
	model := entry.Find(prog, p.deployments(), check)
	for ; prog.Part.FollowSources(); model = entry.Find(prog, p.deployments(), check) {
		prog.Java = types.NewIndex(prog.Part, p.shared)
	}
	return model
}

// join returns the model that has the jobs of all parts.
func (p *parts) join(models []*job.Model) *job.Model {
	whole := &job.Model{Program: p.program(p.base.Project.Whole(p.code...)), Deployments: p.deployments(), Served: &job.Served{}}
	whole.Modules, whole.Units = p.base.Project.Modules, whole.Program.Java.Units()
	for _, m := range slices.DeleteFunc(models, func(m *job.Model) bool { return m == nil }) {
		whole.Jobs, whole.Unfollowed, whole.Alone = append(whole.Jobs, m.Jobs...), append(whole.Unfollowed, m.Unfollowed...), append(whole.Alone, m.Alone...)
		whole.Served.Add(m.Serves())
	}
	return whole
}
