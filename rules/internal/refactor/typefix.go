package refactor

import (
	"slices"

	"flinklint/lint/fix"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Concrete reports whether every part of a type is known, and none is a variable, a wildcard or a raw class.
func Concrete(t *types.Type) bool {
	switch {
	case t.Is(types.Array):
		return Concrete(t.Elem)
	case t.Is(types.Declared):
		return !t.Raw() && !t.Class.IsAnonymous() && !slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return !Concrete(arg) })
	}
	return t.Is(types.Primitive)
}

// Source writes a type for the code at a node. It abandons the fix if the type is not concrete.
func Source(e *fix.Editor, u *types.Unit, at syntax.Node, t *types.Type) string {
	if !Concrete(t) {
		e.Abandon()
		return ""
	}
	return typeinfo.Source(t, e.Namer(u, at, t))
}
