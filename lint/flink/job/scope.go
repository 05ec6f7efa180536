package job

import (
	"slices"

	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
)

// A run over a few files, as from a hook, needs only the jobs that can reach them.

// startingPoints returns the files in which jobs are looked for.
func startingPoints(p *program.Program) []*types.Unit {
	all := slices.DeleteFunc(slices.Clone(p.Java.Units()), func(u *types.Unit) bool { return u.Source.Generated })
	named := slices.DeleteFunc(slices.Clone(all), func(u *types.Unit) bool { return !u.Source.Named })
	if len(named) == len(all) || namesBuildOrDeployment(p.Project) {
		return all
	}
	reach := p.Java.Dependents(named)
	return slices.DeleteFunc(all, func(u *types.Unit) bool { return !reach[u] })
}

func namesBuildOrDeployment(p *project.Project) bool {
	return slices.ContainsFunc(p.Configs, func(c *project.Config) bool { return p.Reported(c.File.Path) }) ||
		slices.ContainsFunc(p.Modules, func(m *project.Module) bool { return m.Build != nil && p.Reported(m.Build.Path) })
}

// neighbours returns the files whose jobs may share a finding with those found so far: a library's class
// that goes to Kryo is reported once for a module, with all its uses.
func (f *finder) neighbours() []*types.Unit {
	modules := map[*project.Module]bool{}
	for _, j := range f.Jobs {
		for _, use := range j.TypeUses {
			for _, leaf := range use.Info.KryoLeaves() {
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
