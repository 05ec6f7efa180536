package types

import (
	"slices"
	"strings"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/api"
)

// Dependents returns the files, and all that may use a class of theirs, directly or through other files.
// It goes by the names in the text, and parses nothing.
func (x *Index) Dependents(units []*Unit) map[*Unit]bool {
	declared := map[string]bool{}
	for _, u := range x.units {
		for _, name := range u.names {
			declared[name] = true
		}
	}
	named := make([][]string, len(x.units))
	parallel.For(len(x.units), func(i int) {
		for name := range scanCapitalized(x.units[i].Source.File.Text) {
			if declared[name] && !slices.Contains(named[i], name) {
				named[i] = append(named[i], name)
			}
		}
	})
	mentions := map[string][]*Unit{}
	for i, u := range x.units {
		for _, name := range named[i] {
			mentions[name] = append(mentions[name], u)
		}
	}
	found := map[*Unit]bool{}
	for _, u := range units {
		found[u] = true
	}
	for todo := slices.Clone(units); len(todo) > 0; todo = todo[1:] {
		used := todo[0]
		for _, name := range used.names {
			users := mentions[name]
			if !upper(name) {
				users = x.units
			}
			for _, u := range users {
				if !found[u] && (u.Package == used.Package || strings.Contains(u.Source.File.Text, used.Package+".")) && x.topLevelFile(u, used.Package, name) == used {
					found[u], todo = true, append(todo, u)
				}
			}
		}
	}
	return found
}

// Assignments returns an upper bound on the places that assign a static field, its initializer aside.
// It goes by the text, and so counts every variable with that name.
func (f *Field) Assignments() int {
	if f.Final() || !f.Owner.InSource() {
		return 0
	}
	x := f.Owner.Unit.index
	count, known := x.assignments[f]
	if known {
		return count
	}
	users := []*Unit{f.Owner.Unit}
	if f.Access&api.Private == 0 {
		users = parallel.Filter(x.units, func(u *Unit) bool { return strings.Contains(u.Source.File.Text, f.Name) })
	}
	for _, u := range users {
		count += scanAssignments(u.Source.File.Text, f.Name)
	}
	if f.Init().Valid() {
		count--
	}
	if usesLombok(f.Owner) && f.lombok("Setter").Valid() {
		count += 2
	}
	x.assignments[f] = count
	return count
}
