package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file finds the methods that build part of a job and that no main reaches.

// candidate is a method or a constructor that has not run.
type candidate struct {
	owner          *types.Class
	decl           syntax.Node
	builds, called bool
}

// callSite is a call, in a candidate, that has not been resolved yet.
type callSite struct {
	in   *candidate
	node syntax.Node
}

// runUncalled runs the candidates that build part of a job, themselves or through others. Callers go first,
// so that a helper gets real arguments where there are any.
func (f *finder) runUncalled(units []*types.Unit) {
	var all []*candidate
	for _, u := range units {
		f.guarded(u, func() { all = append(all, f.candidates(u)...) })
	}
	sites := map[string][]callSite{}
	for _, c := range all {
		sites[c.decl.Name()] = nil
	}
	for _, c := range all {
		f.guarded(c.owner.Unit, func() { c.readCalls(sites) })
	}
	for todo := slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool { return !c.builds }); len(todo) > 0; todo = todo[1:] {
		callee := todo[0]
		for _, site := range sites[callee.decl.Name()] {
			f.guarded(site.in.owner.Unit, func() {
				if !site.calls(callee) {
					return
				}
				if callee.called = true; !site.in.builds {
					site.in.builds, todo = true, append(todo, site.in)
				}
			})
		}
	}
	var roots, helpers []entry
	for _, c := range all {
		switch e := (entry{source: c.owner.Unit.Source, decl: c.decl}); {
		case c.builds && c.called:
			helpers = append(helpers, e)
		case c.builds:
			roots = append(roots, e)
		}
	}
	f.evaluate(roots) // few of them run one another, whereas most helpers will have run
	for _, e := range slices.Concat(roots, helpers) {
		if !f.entered[e.decl] {
			f.take(e)
		}
	}
}

func (f *finder) candidates(u *types.Unit) (found []*candidate) {
	for _, class := range u.Classes() {
		for _, n := range class.Members() {
			switch n.Kind() {
			case syntax.MethodDeclaration, syntax.ConstructorDeclaration, syntax.CompactConstructorDeclaration:
				if !f.entered[n] && n.Field(syntax.AsBody).Valid() {
					found = append(found, &candidate{owner: class, decl: n})
				}
			default:
			}
		}
	}
	return found
}

// readCalls finds out whether c itself builds, and adds its calls to the sites of the names that are listed.
func (c *candidate) readCalls(sites map[string][]callSite) {
	c.decl.Field(syntax.AsBody).Walk(func(n syntax.Node) bool {
		var name string
		switch {
		case n.Kind() != syntax.MethodInvocation && n.Kind() != syntax.ObjectCreationExpression || n.Broken():
			return true
		case n.Kind() == syntax.MethodInvocation:
			name = n.Name()
			c.builds = c.builds || graphMethods[name] && buildsGraph(c.owner.Unit.Call(n).Class)
		default:
			name = types.Dotted(n.Field(syntax.AsType))
			name = name[strings.LastIndexByte(name, '.')+1:]
		}
		if before, listed := sites[name]; listed {
			sites[name] = append(before, callSite{c, n})
		}
		return true
	})
}

// calls reports whether the site, in another method of the same source set, may run the callee.
func (s callSite) calls(callee *candidate) bool {
	u, class := s.in.owner.Unit, callee.owner
	if s.in == callee || u.Source.Test != class.Unit.Source.Test {
		return false
	}
	target := u.Call(s.node).Method
	return target != nil && target.Owner.InSource() && class.Has(target.Owner.Name) && class.Dispatch(target).Decl == callee.decl
}

func buildsGraph(c *types.Class) bool {
	return c != nil && (c.Has(envName, streamName) || strings.HasPrefix(c.Name, datastream) || strings.HasPrefix(c.Name, cep))
}
