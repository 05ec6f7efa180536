package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says which catch clause takes an exception that a model or a rule knows of.

// Handler is the catch clauses of a try statement that is running.
type Handler struct {
	clauses []clause
	outer   *Handler
}

type clause struct {
	node    syntax.Node
	classes []*types.Class
	// rethrows is set once the clause has been seen to end in a throw or an exit on every path.
	rethrows bool
}

func newHandler(u *types.Unit, clauses []syntax.Node, outer *Handler) *Handler {
	h := &Handler{outer: outer}
	for _, n := range clauses {
		c := clause{node: n}
		for name := range n.First().Child(syntax.CatchType).Children() {
			c.classes = append(c.classes, u.TypeAt(name).Decl())
		}
		h.clauses = append(h.clauses, c)
	}
	return h
}

func (c *clause) takesAll() bool {
	return slices.ContainsFunc(c.classes, func(class *types.Class) bool {
		return class != nil && (class.Name == "java.lang.Throwable" || class.Name == "java.lang.Exception")
	})
}

// Catches returns the clause that takes an unchecked exception and goes on, if there is one. expected reports that it
// names that exception or a near superclass, and so is more than a catch-all. A nil class stands for any exception.
func (h *Handler) Catches(exception *types.Class) (at syntax.Node, expected bool) {
	for ; h != nil; h = h.outer {
		for _, c := range h.clauses {
			named := slices.ContainsFunc(c.classes, func(class *types.Class) bool { return class != nil && exception.Has(class.Name) })
			unchecked := slices.ContainsFunc(c.classes, func(class *types.Class) bool { return class.Is("java.lang.RuntimeException") != types.No })
			if !named && !c.takesAll() && (exception != nil || !unchecked) {
				continue
			}
			if !c.rethrows {
				general := c.takesAll() || slices.ContainsFunc(c.classes, func(class *types.Class) bool { return class.Raw().Named("java.lang.RuntimeException") })
				return c.node.First(), named && !general
			}
			exception = nil // it may have been wrapped
			break
		}
	}
	return syntax.Node{}, false
}
