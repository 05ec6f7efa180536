package types

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/project"
)

// Unit is one Java file. Its methods answer questions about the nodes of that file.
type Unit struct {
	Source  *project.Source
	Package string

	index *Index
	lib   *library
	parse sync.Once
	file  *syntax.File
	*memo
}

// memo holds what has been resolved in a file.
type memo struct {
	imports imports
	lombok  bool
	named   map[string]*Class
	classes map[syntax.Node]*Class
	params  map[syntax.Node][]*TypeParam
	// These are asked at every step, so their key is the node's index, which hashes faster.
	types       map[uint32]*Type
	refs        map[uint32]*Ref
	calls       map[uint32]*Call
	parameters  map[uint32][]*Local
	functions   map[syntax.Node]*Function
	captures    map[syntax.Node]*Captures
	locals      map[syntax.Node]*Local
	bound       map[syntax.Node]bool
	localsNamed map[string][]syntax.Node
}

type imports struct {
	// single maps a simple name to the qualified names imported under it; all lists what precedes each `.*`.
	single, singleStatic map[string][]string
	all, allStatic       []string
}

// Syntax returns the tree of the file. It is safe for concurrent use.
func (u *Unit) Syntax() *syntax.File {
	u.parse.Do(func() { u.file = syntax.Parse(u.Source.File) })
	return u.file
}

// open prepares the file for questions. Every way to reach one of its nodes starts with a class, and so here.
func (u *Unit) open() {
	if u.memo != nil {
		return
	}
	u.memo = &memo{
		lombok:  strings.Contains(u.Source.File.Text, "lombok"),
		imports: imports{single: map[string][]string{}, singleStatic: map[string][]string{}},
		named:   map[string]*Class{}, classes: map[syntax.Node]*Class{}, params: map[syntax.Node][]*TypeParam{},
		types: map[uint32]*Type{}, refs: map[uint32]*Ref{}, calls: map[uint32]*Call{}, parameters: map[uint32][]*Local{},
		functions: map[syntax.Node]*Function{}, captures: map[syntax.Node]*Captures{},
		locals: map[syntax.Node]*Local{}, bound: map[syntax.Node]bool{},
	}
	for n := range u.Syntax().Root().Children() {
		if n.Kind() == syntax.ImportDeclaration {
			u.imports.add(n)
		}
	}
}

// javaBase lists the packages that `import module java.base` is taken to import.
var javaBase = strings.Fields(`java.io java.math java.net java.nio java.nio.charset java.nio.file java.security java.text java.time
	java.time.format java.util java.util.concurrent java.util.concurrent.atomic java.util.function java.util.regex java.util.stream`)

func (im *imports) add(n syntax.Node) {
	name := dotted(n.First())
	keywords := n.Text()[:max(n.First().Start()-n.Start(), 0)]
	static, simple := strings.Contains(keywords, "static"), name[strings.LastIndexByte(name, '.')+1:]
	switch all := n.Child(syntax.Asterisk).Valid(); {
	case strings.Contains(keywords, "module"):
		if im.all = append(im.all, name); name == "java.base" {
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

// dotted returns a qualified name without the blanks, comments, annotations and type arguments in it.
func dotted(n syntax.Node) string {
	if text := n.Text(); !strings.ContainsAny(text, " \t\r\n/@<") {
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

func isAnnotation(n syntax.Node) bool {
	return n.Kind() == syntax.Annotation || n.Kind() == syntax.MarkerAnnotation
}

// Annotation returns the annotation with the qualified name on a declaration.
func (u *Unit) Annotation(decl syntax.Node, name string) syntax.Node {
	for n := range decl.Child(syntax.Modifiers).Children() {
		if isAnnotation(n) && u.means(dotted(n.Field(syntax.AsName)), name) {
			return n
		}
	}
	return syntax.Node{}
}

// means reports whether a name as written stands for the qualified one, going by the imports alone.
func (u *Unit) means(written, qualified string) bool {
	pkg, ok := strings.CutSuffix(qualified, written)
	if !ok || pkg == "" {
		return ok
	}
	if pkg, ok = strings.CutSuffix(pkg, "."); !ok {
		return false
	}
	first, _, _ := strings.Cut(written, ".")
	if imported := u.imports.single[first]; len(imported) > 0 {
		return imported[0] == pkg+"."+first
	}
	return pkg == "java.lang" || pkg == u.Package || slices.Contains(u.imports.all, pkg)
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

// Library returns a library class by its binary name. It is Missing if the facts lack it.
func (u *Unit) Library(name string) *Class { return u.lib.class(name) }

// Box returns the wrapper of a primitive, and any other type as it is.
func (u *Unit) Box(t *Type) *Type {
	if rank := t.rank(); rank >= 0 {
		return u.lib.class(primitives[rank].box).Raw()
	}
	return t
}

func (u *Unit) topLevel(name string) *Class {
	u.open()
	for n := range u.file.Root().Children() {
		if n.IsTypeDeclaration() && n.Name() == name {
			return u.ClassAt(n)
		}
	}
	return nil
}

// Classes returns the top-level classes of the file and their member classes, at any depth.
func (u *Unit) Classes() []*Class {
	u.open()
	var all []*Class
	var visit func(members []syntax.Node)
	visit = func(members []syntax.Node) {
		for _, n := range members {
			if n.IsTypeDeclaration() {
				all = append(all, u.ClassAt(n))
				visit(u.ClassAt(n).Members())
			}
		}
	}
	root := u.file.Root()
	if root.Child(syntax.MethodDeclaration).Valid() && !root.Broken() {
		all = append(all, u.ClassAt(root))
	}
	visit(slices.Collect(root.Children()))
	return all
}

// Members returns the declarations in the body of c, in order.
func (c *Class) Members() []syntax.Node {
	if c.first(hasMembers) {
		body := c.Body()
		if c.Decl.Kind() == syntax.Program {
			body = c.Decl
		}
		c.members = slices.AppendSeq(slices.Collect(body.Children()), body.Child(syntax.EnumBodyDeclarations).Children())
	}
	return c.members
}

func isClassBody(n syntax.Node) bool {
	return n.Kind() == syntax.ClassBody || n.Kind() == syntax.InterfaceBody || n.Kind() == syntax.EnumBody
}

// ClassAround returns the innermost class whose body holds n.
func (u *Unit) ClassAround(n syntax.Node) *Class {
	for p := n.Parent(); p.Valid(); n, p = p, p.Parent() {
		switch {
		case isClassBody(p):
			return u.ClassAt(p.Parent())
		case p.Kind() == syntax.Program && !n.IsTypeDeclaration(): // a compact source file
			return u.ClassAt(p)
		}
	}
	return nil
}

// ClassAt returns the class that a declaration, or a `new` expression with a body, declares.
func (u *Unit) ClassAt(decl syntax.Node) *Class {
	if c := u.classes[decl]; c != nil {
		return c
	}
	c := &Class{Simple: decl.Name(), Access: modifiers(decl), Decl: decl, Unit: u, Outer: u.ClassAround(decl), lib: u.lib}
	u.classes[decl] = c
	if decl.Kind() == syntax.Program {
		c.Simple, c.Access = "Main", api.Final
	}
	member := isClassBody(decl.Parent()) || decl.Parent().Kind() == syntax.EnumBodyDeclarations
	switch {
	case c.Outer == nil:
		c.Name = strings.TrimPrefix(u.Package+"."+c.Simple, ".")
	case member && !c.IsAnonymous():
		c.Name = c.Outer.Name + "$" + c.Simple
	default:
		c.Name = fmt.Sprint(c.Outer.Name, "$", decl.Start(), c.Simple)
	}
	switch decl.Kind() {
	case syntax.InterfaceDeclaration, syntax.AnnotationTypeDeclaration:
		c.Access |= api.Interface | api.Abstract | api.Static
	case syntax.EnumDeclaration, syntax.EnumConstant:
		c.Access |= api.Enum | api.Static
	case syntax.RecordDeclaration:
		c.Access |= api.Final | api.Static
	case syntax.ObjectCreationExpression:
		c.Access |= api.Final
	default:
	}
	if member && c.Outer.IsInterface() {
		c.Access |= api.Public | api.Static
	}
	if !member && InStaticContext(decl) || c.Outer != nil && c.Outer.Annotation("lombok.experimental.UtilityClass").Valid() {
		c.Access |= api.Static
	}
	return c
}

// InStaticContext reports whether there is no `this` at n.
func InStaticContext(n syntax.Node) bool {
	for ; n.Parent().Valid() && !isClassBody(n.Parent()) && n.Parent().Kind() != syntax.EnumBodyDeclarations; n = n.Parent() {
		if n.Kind() == syntax.ExplicitConstructorInvocation {
			return true
		}
	}
	kind := n.Kind()
	return kind == syntax.StaticInitializer || kind == syntax.ConstantDeclaration || kind == syntax.EnumConstant || modifiers(n)&api.Static != 0
}

var modifierFlags = map[string]api.Access{
	"public": api.Public, "private": api.Private, "protected": api.Protected, "static": api.Static,
	"final": api.Final, "transient": api.Transient, "abstract": api.Abstract,
}

func modifiers(decl syntax.Node) api.Access {
	var access api.Access
	for n := range decl.Child(syntax.Modifiers).Children() {
		if n.Kind() == syntax.Token {
			access |= modifierFlags[n.Text()]
		}
	}
	return access
}
