package types

import (
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
)

// This file reads the keywords and annotations before a declaration.

func modifiers(decl syntax.Node) api.Access {
	var access api.Access
	for n := range decl.Child(syntax.Modifiers).Children() {
		switch n.Text() {
		case "public":
			access |= api.Public
		case "private":
			access |= api.Private
		case "protected":
			access |= api.Protected
		case "static":
			access |= api.Static
		case "final":
			access |= api.Final
		case "transient":
			access |= api.Transient
		case "abstract":
			access |= api.Abstract
		case "synchronized":
			access |= api.Synchronized
		}
	}
	return access
}

func isAnnotation(n syntax.Node) bool {
	return n.Kind() == syntax.Annotation || n.Kind() == syntax.MarkerAnnotation
}

// Annotation returns the annotation with the qualified name on a declaration.
func (u *Unit) Annotation(decl syntax.Node, name string) syntax.Node {
	for n := range decl.Child(syntax.Modifiers).Children() {
		if isAnnotation(n) && u.means(Dotted(n.Field(syntax.AsName)), name) {
			return n
		}
	}
	return syntax.Node{}
}

// AnnotationValue returns the expression that an annotation gives for an element.
func AnnotationValue(annotation syntax.Node, element string) syntax.Node {
	for n := range annotation.Field(syntax.AsArguments).Children() {
		if n.Kind() != syntax.ElementValuePair && element == "value" {
			return n
		}
		if n.Field(syntax.AsKey).Text() == element {
			return n.Field(syntax.AsValue)
		}
	}
	return syntax.Node{}
}
