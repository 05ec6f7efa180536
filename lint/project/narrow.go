package project

import "slices"

// Narrow makes the project one that was loaded for some of its Java files alone.
func (p *Project) Narrow(keep func(*Source) bool) {
	p.named = nil
	for _, s := range p.Sources {
		s.Named = s.Named && keep(s)
		if s.Named {
			p.named = append(p.named, s.Path)
		}
	}
}

// restrict is Narrow for files of any kind, by path.
func (p *Project) restrict(keep func(path string) bool) {
	var others []string
	for _, m := range p.Modules {
		others = append(others, m.Files...)
	}
	for _, c := range p.Configs {
		others = append(others, c.File.Path)
	}
	others = slices.DeleteFunc(others, func(path string) bool { return !keep(path) || !p.Reported(path) })
	p.Narrow(func(s *Source) bool { return keep(s.Path) })
	p.named = slices.Compact(slices.Sorted(slices.Values(append(p.named, others...))))
}
