package entry

import (
	"slices"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/types"
	"flinklint/lint/project"
)

// A run over a few files, as from a hook, needs only the jobs that can reach them.

// Matters reports whether a part can have a finding under the named paths.
func Matters(p *project.Project, part *project.Part, deployments func() *settings.Deployments) bool {
	return slices.ContainsFunc(part.Sources, func(s *project.Source) bool { return s.Named }) || len(reconfigured(p, part, deployments())) > 0
}

// Rebuilt reports whether a build file of a module, or of one that it uses, is under the named paths.
func Rebuilt(p *project.Project, m *project.Module) bool {
	return slices.ContainsFunc(append([]*project.Module{m}, m.Uses...), func(m *project.Module) bool {
		return slices.ContainsFunc(m.Files, p.Reported) || m.Build != nil && p.Reported(m.Build.Path)
	})
}

// reconfigured returns the modules of a part that have a build file or a deployment under the named paths.
func reconfigured(p *project.Project, part *project.Part, deployments *settings.Deployments) map[*project.Module]bool {
	found := map[*project.Module]bool{}
	for _, m := range part.Modules {
		if Rebuilt(p, m) || deployments.ReportedFor(m) {
			found[m] = true
		}
	}
	return found
}

// startingPoints returns the files in which jobs are looked for.
func (f *finder) startingPoints() []*types.Unit {
	p := f.Program
	all := slices.DeleteFunc(slices.Clone(p.Java.Units()), func(u *types.Unit) bool { return u.Source.Generated })
	if !slices.ContainsFunc(all, func(u *types.Unit) bool { return !u.Source.Named }) {
		return all
	}
	modules := reconfigured(p.Project, p.Part, f.Deployments)
	reach := p.Java.Dependents(slices.DeleteFunc(slices.Clone(all), func(u *types.Unit) bool { return !u.Source.Named && !modules[u.Source.Module] }))
	return slices.DeleteFunc(all, func(u *types.Unit) bool { return !reach[u] })
}

// neighbours returns the files whose jobs may share a finding with those found so far: a library's class
// that goes to Kryo is reported once for a module, with all its uses.
func (f *finder) neighbours() []*types.Unit {
	modules := map[*project.Module]bool{}
	for _, j := range f.Jobs {
		for _, info := range j.Outline().Types {
			for _, leaf := range info.KryoLeaves() {
				switch class := leaf.Info.Class(); {
				case class.InSource() && !class.Unit.Source.Generated:
				case leaf.Field != nil && leaf.Field.Owner.InSource():
					modules[leaf.Field.Owner.Unit.Source.Module] = true
					fallthrough
				default:
					modules[j.Module] = true
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(f.Program.Java.Units()), func(u *types.Unit) bool {
		module := u.Source.Module
		return u.Source.Generated || !modules[module] && !slices.ContainsFunc(module.Uses, func(used *project.Module) bool { return modules[used] })
	})
}
