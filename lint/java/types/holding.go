package types

import "flinklint/lint/java/syntax"

// Holding returns the file of u's program that holds a node, or nil.
func (u *Unit) Holding(n syntax.Node) *Unit {
	file := n.Span().File
	if u.Source.File == file {
		return u
	}
	for _, other := range u.index.units {
		if other.Source.File == file {
			return other
		}
	}
	return nil
}
