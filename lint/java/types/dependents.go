package types

import (
	"slices"
	"strings"
)

// Dependents returns the files, and all that may use a class of theirs, directly or through other files.
// It goes by the names in the text, and parses nothing.
func (x *Index) Dependents(units []*Unit) map[*Unit]bool {
	mentions := map[string][]*Unit{}
	for _, u := range x.units {
		for name := range scanCapitalized(u.Source.File.Text) {
			if users := mentions[name]; len(users) == 0 || users[len(users)-1] != u {
				mentions[name] = append(users, u)
			}
		}
	}
	found := map[*Unit]bool{}
	for _, u := range units {
		found[u] = true
	}
	for todo := slices.Clone(units); len(todo) > 0; todo = todo[1:] {
		used := todo[0]
		for _, name := range scanTopLevel(used.Source.File.Text) {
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
