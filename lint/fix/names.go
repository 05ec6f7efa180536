package fix

import (
	"slices"
	"strings"
	"unicode"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file writes the names of classes, and the imports that they need.

type importKey struct {
	unit   *types.Unit
	simple string
}

// Namer returns a function that names classes at a node: those in the types, and library classes.
// It takes a qualified name, as typeinfo.Source gives it.
func (e *Editor) Namer(u *types.Unit, at syntax.Node, within ...*types.Type) func(qualified string) string {
	classes := map[string]*types.Class{}
	for len(within) > 0 {
		t := within[0]
		within = within[1:]
		if t != nil {
			within = slices.Concat(within, t.Args, []*types.Type{t.Elem})
		}
		if c := t.Decl(); c != nil {
			classes[c.Qualified()] = c
		}
	}
	return func(qualified string) string {
		if c := classes[qualified]; c != nil {
			return e.Name(u, at, c)
		}
		return e.Name(u, at, u.Library(qualified))
	}
}

// Name returns how the code at a node can refer to a class. It imports the class if its simple name is free, and
// abandons the fix if the class is out of reach.
func (e *Editor) Name(u *types.Unit, at syntax.Node, c *types.Class) string {
	meant := u.Lookup(at, c.Simple)
	outer := c.Outer
	if i := strings.LastIndexByte(c.Name, '$'); outer == nil && i > 0 && !c.InSource() {
		outer = u.Library(c.Name[:i])
	}
	switch {
	case c.IsAnonymous() || !accessible(u, at, c):
	case meant.Named(c.Name) && (outer != nil || !onDemandAmongOthers(u, c)):
		return c.Simple
	case outer != nil:
		// A class in an instance of a generic one has type arguments that are not known, and a local class has no path.
		if !c.InSource() || outer.MemberClass(c.Simple) == c && (!c.IsInner() || len(outer.TypeParams()) == 0) {
			return e.Name(u, at, outer) + "." + c.Simple
		}
	case !strings.Contains(c.Name, ".") || !unicode.IsLower(rune(c.Name[0])):
		// All that is known of it is how some file spells it.
		if c.Missing && meant == nil && mentions(u, c.Name) {
			return c.Name
		}
	case (meant == nil && !mentions(u, c.Simple) || meant.Named(c.Name)) && e.addImport(u, c):
		return c.Simple
	default:
		return c.Name
	}
	e.Abandon()
	return c.Simple
}

func accessible(u *types.Unit, at syntax.Node, c *types.Class) bool {
	if c.Missing || c.Access&api.Public != 0 {
		return true
	}
	if c.Access&api.Private == 0 {
		return c.Package() == u.Package
	}
	for c.Outer != nil {
		c = c.Outer
	}
	return c.Decl.Contains(at)
}

// onDemandAmongOthers reports whether the file does not yet use a class, and gets it by one of several `.*` imports.
// Another of those may have the name too, as java.sql has Types.
func onDemandAmongOthers(u *types.Unit, c *types.Class) bool {
	onDemand := slices.DeleteFunc(importsOf(u), func(n syntax.Node) bool { return !n.Child(syntax.Asterisk).Valid() })
	return len(onDemand) > 1 && c.Package() != u.Package && c.Package() != "java.lang" && !mentions(u, c.Simple)
}

func mentions(u *types.Unit, name string) bool {
	for range types.Identifiers(u.Syntax().Root(), name) {
		return true
	}
	return false
}

func importsOf(u *types.Unit) []syntax.Node {
	return slices.DeleteFunc(slices.Collect(u.Syntax().Root().Children()), func(n syntax.Node) bool { return n.Kind() != syntax.ImportDeclaration })
}

// addImport imports a class, in order among those of the same top-level package. It reports false if the fix has
// taken the simple name for another class.
func (e *Editor) addImport(u *types.Unit, c *types.Class) bool {
	key := importKey{u, c.Simple}
	if taken, ok := e.imported[key]; ok {
		return taken == c.Name
	}
	if e.imported == nil {
		e.imported = map[importKey]string{}
	}
	e.imported[key] = c.Name

	line := importKeyword + c.Name + ";"
	top, _, _ := strings.Cut(c.Name, ".")
	group := importsOf(u)
	for _, belongs := range []func(syntax.Node) bool{
		func(n syntax.Node) bool { return !strings.Contains(n.Text(), "static ") },
		func(n syntax.Node) bool { return strings.HasPrefix(n.First().Text(), top+".") },
	} {
		if slices.ContainsFunc(group, belongs) {
			group = slices.DeleteFunc(group, func(n syntax.Node) bool { return !belongs(n) })
		}
	}
	root := u.Syntax().Root()
	next := slices.IndexFunc(group, func(n syntax.Node) bool { return n.First().Text() > c.Name })
	switch pkg := root.Child(syntax.PackageDeclaration); {
	case next >= 0 && startsLine(group[next].Span()):
		e.insert(root, lineStart(u.Source.File, group[next].Start()), Indent(group[next])+line+"\n")
	case len(group) > 0:
		last := group[len(group)-1]
		e.insert(root, afterComment(last), "\n"+Indent(last)+line)
	case pkg.Valid():
		e.insert(root, afterComment(pkg), "\n")
		e.insert(root, afterComment(pkg), "\n"+line)
	default:
		e.insert(root, 0, line+"\n")
	}
	return true
}

type dropped struct {
	unit  *types.Unit
	class *types.Class
}

// DropImport removes the import of a class, if the fix removes all the other mentions of it in the file.
func (e *Editor) DropImport(u *types.Unit, c *types.Class) {
	if d := (dropped{u, c}); !slices.Contains(e.dropped, d) {
		e.dropped = append(e.dropped, d)
	}
}

func (e *Editor) dropImport(u *types.Unit, c *types.Class) {
	imports := importsOf(u)
	i := slices.IndexFunc(imports, func(n syntax.Node) bool {
		return n.First().Text() == c.Qualified() && !n.Child(syntax.Asterisk).Valid()
	})
	if i < 0 || slices.ContainsFunc(u.Syntax().Comments(), func(n syntax.Node) bool { return strings.Contains(n.Text(), "link "+c.Simple) }) {
		return
	}
	for n := range types.Identifiers(u.Syntax().Root(), c.Simple) {
		if !imports[i].Contains(n) && !e.removes(n) {
			return
		}
	}
	if last := imports[i]; afterComment(last) == last.Span().End {
		// An import that goes after this one is anchored at its end, so the line break before it is the one to go.
		at := last.Span()
		if start := lineStart(at.File, at.Start); start > 0 && startsLine(at) && e.insertsAt(last, at.End) {
			at.Start = start - len(lineEnd(at))
			e.Replace(at, "")
			return
		}
		e.Remove(last)
	}
}

func (e *Editor) removes(n syntax.Node) bool {
	at := n.Span()
	for _, edit := range e.edits {
		if edit.At.File == at.File && edit.At.Start <= at.Start && at.End <= edit.At.End {
			return true
		}
	}
	return false
}

func (e *Editor) insertsAt(in syntax.Node, offset int) bool {
	for _, edit := range e.edits {
		if edit.At.File == in.Span().File && edit.At.Start == offset {
			return true
		}
	}
	return false
}
