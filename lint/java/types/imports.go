package types

import (
	"slices"
	"strings"

	"flinklint/lint/java/syntax"
)

// imports holds the import declarations of a file.
type imports struct {
	// single maps a simple name to the qualified names imported under it; all lists what precedes each `.*`.
	single, singleStatic map[string][]string
	all, allStatic       []string
}

// javaBase lists the packages that `import module java.base` is taken to import.
var javaBase = strings.Fields(`java.io java.math java.net java.nio java.nio.charset java.nio.file java.security java.text java.time
	java.time.format java.util java.util.concurrent java.util.concurrent.atomic java.util.function java.util.regex java.util.stream`)

func (im *imports) add(n syntax.Node) {
	name := Dotted(n.First())
	keywords := slices.Collect(topLevelWords(n.Text()[:max(n.First().Start()-n.Start(), 0)]))
	static, simple := slices.Contains(keywords, "static"), name[strings.LastIndexByte(name, '.')+1:]
	switch all := n.Child(syntax.Asterisk).Valid(); {
	case slices.Contains(keywords, "module"):
		im.all = append(im.all, name)
		if name == "java.base" {
			im.all = append(im.all, javaBase...)
		}
	case all && static:
		im.allStatic = append(im.allStatic, name)
	case all:
		im.all = append(im.all, name)
	case static:
		im.singleStatic[simple] = append(im.singleStatic[simple], name)
	default:
		im.single[simple] = append(im.single[simple], name)
	}
}

// Dotted returns a qualified name without the blanks, comments, annotations and type arguments in it.
func Dotted(n syntax.Node) string {
	if text := n.Text(); !n.First().Valid() || !strings.ContainsAny(text, " \t\r\n/@<") {
		return text
	}
	var parts []string
	n.Walk(func(c syntax.Node) bool {
		if c.Kind() == syntax.Identifier || c.Kind() == syntax.TypeIdentifier {
			parts = append(parts, c.Text())
		}
		return !isAnnotation(c) && c.Kind() != syntax.TypeArguments
	})
	return strings.Join(parts, ".")
}

// means reports whether a name as written stands for the qualified one, going by the imports alone.
func (u *Unit) means(written, qualified string) bool {
	pkg, ok := strings.CutSuffix(qualified, written)
	if !ok || pkg == "" {
		return ok
	}
	pkg, ok = strings.CutSuffix(pkg, ".")
	if !ok {
		return false
	}
	first, _, _ := strings.Cut(written, ".")
	if imported := u.imports.single[first]; len(imported) > 0 {
		return imported[0] == pkg+"."+first
	}
	return pkg == "java.lang" || pkg == u.Package || slices.Contains(u.imports.all, pkg)
}

// Imports reports whether the file imports anything whose qualified name has the prefix.
func (u *Unit) Imports(prefix string) bool {
	for n := range u.Syntax().Root().Children() {
		if n.Kind() == syntax.ImportDeclaration && strings.HasPrefix(Dotted(n.Child(syntax.ScopedIdentifier)), prefix) {
			return true
		}
	}
	return false
}
