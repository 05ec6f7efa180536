package typing

import (
	"slices"
	"strings"

	"flinklint/lint/fix"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/refactor"
)

// This file decides whether the copy of a collection keeps the equality and the identity that code relies on.

// copyRisk says what may break when a collection becomes one of another class, or returns "".
func copyRisk(model *job.Model, o *eval.Object, class *types.Class) string {
	switch {
	case o.Is("java.util.Set") && !class.Has("java.util.Set"):
		return "a list allows duplicates, and does not equal a set"
	case looksUp(o) && !isEvident(o):
		return "the collection behind it may have a comparator, which the copy loses"
	case refactor.InKey(model, class):
		return "a job may have such a collection in a key, whose bytes change, so RocksDB no longer finds its state"
	}
	return ""
}

// rootOf returns the collection at the bottom of a view of views, or nil if that is not one known object.
func rootOf(o *eval.Object) *eval.Object {
	for o != nil && o.MadeBy != nil && o.Flavor != eval.Plain {
		behind, n := backing(o.MadeBy)
		if o.Flavor == eval.Synchronized {
			behind = eval.AsObject(o.MadeBy.Arg(0))
		} else if !n.Valid() {
			break
		}
		o = behind
	}
	return o
}

// looksUp reports whether a view leaves it to a map or a set behind it to say which keys are equal.
func looksUp(o *eval.Object) bool {
	_, n := backing(o.MadeBy)
	return n.Valid() && !o.Is("java.util.List") && o.Flavor != eval.ValuesView && !o.MadeBy.Unit.TypeOf(n).Decl().Has("java.util.List")
}

// hasOwnEquality reports whether a map or a set goes by a comparator, or by identity.
func hasOwnEquality(c *types.Class) bool {
	return c.Has("java.util.SortedMap", "java.util.SortedSet", "java.util.IdentityHashMap")
}

var byEquals = strings.Fields(`java.util.HashMap java.util.HashSet java.util.LinkedHashMap java.util.LinkedHashSet java.util.EnumMap
	java.util.concurrent.ConcurrentHashMap java.util.ArrayList java.util.LinkedList java.util.ArrayDeque`)

// isEvident reports whether what is behind a view goes by equals whoever calls the code: it is made in the same method,
// or for a final field. What one job passes in says nothing about the next caller.
func isEvident(view *eval.Object) bool {
	root := rootOf(view)
	if root == nil || root.Class == nil || root.Origin == eval.Given {
		return false
	}
	plain := root.Flavor == eval.Immutable || root.Flavor == eval.Singleton || root.Origin == eval.Made && slices.Contains(byEquals, root.Class.Name)
	member := refactor.Member(root.Site)
	return plain && (member == refactor.Member(view.Site) || member.Kind() == syntax.FieldDeclaration && fix.Modifier(member, "final").Valid())
}

// isSentinel reports whether a call returns the JDK's one empty collection, and the project tests for that by reference.
func isSentinel(made *eval.Call) bool {
	kind, empty := strings.CutPrefix(made.Name, "empty")
	if !empty {
		return false
	}
	for _, name := range []string{made.Name, "EMPTY_" + strings.ToUpper(kind)} {
		for _, n := range made.Unit.Mentions(name) {
			if refactor.ComparesReferences(n.Parent()) || refactor.ComparesReferences(types.Outermost(n.Parent()).Parent()) {
				return true
			}
		}
	}
	return false
}
