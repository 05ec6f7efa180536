package types

import (
	"flinklint/lint/java/api"
	"flinklint/lint/release"
)

// LibraryOn returns a library's class as a release of Flink has it, whichever the project uses, or nil.
// It is comparable with the classes of other releases only by name.
func (x *Index) LibraryOn(v release.Version, name string) *Class {
	if x.libraries[v] == nil {
		x.libraries[v] = &library{facts: api.For(v), classes: map[string]*Class{}}
	}
	return x.libraries[v].known(name)
}
