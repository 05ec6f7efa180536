package types

import (
	"slices"
	"strings"
)

// Dependents returns the files, and all that may use a class of theirs, directly or through other files.
// It goes by the names in the text, and parses nothing.
func (x *Index) Dependents(units []*Unit) map[*Unit]bool {
	if len(units) == 0 {
		return map[*Unit]bool{}
	}
	outsiders, found := x.outsiders(), map[*Unit]bool{}
	for _, u := range units {
		found[u] = true
	}
	words := map[*Unit]map[string]bool{}
	mentions := func(u *Unit, name string) bool {
		if words[u] == nil {
			if !strings.Contains(u.Source.File.Text, name) {
				return false
			}
			words[u] = map[string]bool{}
			for word := range scanCapitalized(u.Source.File.Text) {
				words[u][word] = true
			}
		}
		return words[u][name] || !upper(name)
	}
	for todo := slices.Clone(units); len(todo) > 0; todo = todo[1:] {
		used := todo[0]
		for _, name := range scanTopLevel(used.Source.File.Text) {
			for _, f := range slices.Concat(x.packages[used.Package].files, outsiders[used.Package]) {
				if u := x.units[f.id]; !found[u] && mentions(u, name) && x.topLevelFile(u, used.Package, name) == used {
					found[u], todo = true, append(todo, u)
				}
			}
		}
	}
	return found
}

// packagesIn returns the scan for the project's packages whose names a text has before a dot.
func (fs *files) packagesIn() func(text string) []string {
	var roots nameFilter
	for name := range fs.packages {
		root, _, _ := strings.Cut(name, ".")
		roots.add(root)
	}
	return func(text string) (found []string) {
		for qualifier := range scanQualifiers(text, &roots) {
			if fs.packages[qualifier] != nil && !slices.Contains(found, qualifier) {
				found = append(found, qualifier)
			}
		}
		return found
	}
}
