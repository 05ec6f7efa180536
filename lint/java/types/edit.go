package types

import (
	"iter"
	"strings"

	"flinklint/lint/java/syntax"
)

// This file answers what code that edits Java has to ask.

// Lookup returns the type that a simple name would denote at a node, or nil if nothing known is in scope under it.
func (u *Unit) Lookup(at syntax.Node, name string) *Type { return u.simpleType(at, name) }

// Mentions yields each identifier in the project that is spelt as name, with its file.
func (u *Unit) Mentions(name string) iter.Seq2[*Unit, syntax.Node] {
	return func(yield func(*Unit, syntax.Node) bool) {
		for _, other := range u.index.units {
			if !strings.Contains(other.Source.File.Text, name) {
				continue
			}
			other.open()
			for n := range Identifiers(other.Syntax().Root(), name) {
				if !yield(other, n) {
					return
				}
			}
		}
	}
}

// Identifiers yields the names of variables, members and types in n that are spelt as name.
func Identifiers(n syntax.Node, name string) iter.Seq[syntax.Node] {
	return func(yield func(syntax.Node) bool) {
		more := true
		n.Walk(func(c syntax.Node) bool {
			if more && (c.Kind() == syntax.Identifier || c.Kind() == syntax.TypeIdentifier) && c.Text() == name {
				more = yield(c)
			}
			return more
		})
	}
}

// Declares reports whether an identifier is the name in the declaration of a local, a parameter or a field.
func Declares(id syntax.Node) bool {
	return declares(id) || id.Role() == syntax.AsName && id.Parent().Kind() == syntax.VariableDeclarator
}
