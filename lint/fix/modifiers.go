package fix

import (
	"slices"

	"flinklint/lint/java/syntax"
)

// modifierOrder is the order that the language specification recommends.
var modifierOrder = []string{"public", "protected", "private", "abstract", "static", "final", "transient", "volatile"}

// Modifier returns a keyword among the modifiers of a declaration, if it has it.
func Modifier(decl syntax.Node, keyword string) syntax.Node {
	for n := range decl.Child(syntax.Modifiers).Children() {
		if n.Kind() == syntax.Token && n.Text() == keyword {
			return n
		}
	}
	return syntax.Node{}
}

// AddModifier gives a declaration a keyword, in its customary place.
func (e *Editor) AddModifier(decl syntax.Node, keyword string) {
	modifiers := decl.Child(syntax.Modifiers)
	switch {
	case Modifier(decl, keyword).Valid():
		return
	case !modifiers.Valid():
		e.Before(decl, keyword+" ")
		return
	}
	for n := range modifiers.Children() {
		if rank := slices.Index(modifierOrder, n.Text()); n.Kind() == syntax.Token && (rank < 0 || rank > slices.Index(modifierOrder, keyword)) {
			e.Before(n, keyword+" ")
			return
		}
	}
	// The keyword `class` is no node, so the place is found in the text.
	at := modifiers.Span()
	for at.End < len(at.File.Text) && slices.Contains([]byte(" \t\r\n"), at.File.Text[at.End]) {
		at.End++
	}
	if at.End < len(at.File.Text) && at.File.Text[at.End] == '/' {
		e.After(modifiers, " "+keyword)
	} else {
		e.insert(decl, at.End, keyword+" ")
	}
}

// RemoveModifier takes a keyword from a declaration, if it has it.
func (e *Editor) RemoveModifier(decl syntax.Node, keyword string) {
	if n := Modifier(decl, keyword); n.Valid() {
		e.Remove(n)
	}
}

// MakePublic replaces the visibility of a declaration.
func (e *Editor) MakePublic(decl syntax.Node) {
	for _, keyword := range []string{"private", "protected"} {
		if n := Modifier(decl, keyword); n.Valid() {
			e.Replace(n.Span(), "public")
			return
		}
	}
	e.AddModifier(decl, "public")
}

// Annotate puts an annotation, such as "@Override", before a declaration: on a line of its own, if that starts one.
func (e *Editor) Annotate(decl syntax.Node, annotation string) {
	if startsLine(decl.Span()) {
		e.Before(decl, annotation+"\n"+Indent(decl))
	} else {
		e.Before(decl, annotation+" ")
	}
}
