package types

import (
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/project/jars"
	"flinklint/lint/source"
)

// Class is a class, interface, enum or record, from source, from the library facts or from a jar.
// The methods that ask about its hierarchy and members accept a nil *Class.
type Class struct {
	// Name is the binary name with dots, such as shop.Job$Totals.
	Name string
	// Unit is the file of a class from source.
	Unit *Unit
	// These are read at every step, and so stand together.
	ancestry  []*Class
	ancestors nameFilter
	unboxed   *Type

	Simple string
	Access api.Access
	// Missing marks a class of which only the name is known.
	Missing bool
	// Decl is the declaration, or the `new` expression of an anonymous class. A library class has none.
	Decl syntax.Node
	// Outer is the class whose text holds this one.
	Outer *Class

	lib       *library
	facts     *api.Class
	jar       *jars.Class
	raw, this *Type
	stage     stage
	complete  bool
	lineage   int
	params    []*TypeParam
	enclosing []*TypeParam // of the classes around a library's inner class
	supers    []*Type

	members                         []syntax.Node
	fields, instanceFields          []*Field
	ordered, callbacks, entryPoints []*Method
	methods, visible, hidden        map[string][]*Method
	nested                          map[string]*Class
	methodNames                     nameFilter
	functional                      *Method
	dispatched                      map[*Method]*Method
}

// stage holds which parts of a class are loaded, or being loaded.
type stage uint16

const (
	hasParams stage = 1 << iota
	hasSupers
	inSupers
	hasFields
	hasMethods
	hasFunctional
	hasMembers
	hasNested
	hasCallbacks
	hasMethodNames
	hasEntryPoints
)

// first reports whether the stage is still to be loaded, and marks it.
func (c *Class) first(s stage) bool {
	todo := c.stage&s == 0
	c.stage |= s
	return todo
}

// InSource reports whether the project declares c.
func (c *Class) InSource() bool { return c != nil && c.Unit != nil }

// IsInterface reports whether c is an interface.
func (c *Class) IsInterface() bool { return c != nil && c.Access&api.Interface != 0 }

// IsAbstract reports whether c has no instances of its own.
func (c *Class) IsAbstract() bool { return c.Access&(api.Interface|api.Abstract) != 0 }

// IsEnum reports whether c is an enum.
func (c *Class) IsEnum() bool { return c.Has("java.lang.Enum") && c.Name != "java.lang.Enum" }

// IsRecord reports whether c is a record.
func (c *Class) IsRecord() bool { return c != nil && c.Super().Named("java.lang.Record") }

// IsAnonymous reports whether c is an anonymous class, or the body of an enum constant.
func (c *Class) IsAnonymous() bool {
	return c.Decl.Kind() == syntax.ObjectCreationExpression || c.Decl.Kind() == syntax.EnumConstant
}

// IsInner reports whether an instance of c refers to an instance of Outer.
func (c *Class) IsInner() bool { return c != nil && c.Outer != nil && c.Access&api.Static == 0 }

// Package returns the name of c's package.
func (c *Class) Package() string { return c.Name[:max(strings.LastIndexByte(c.Name, '.'), 0)] }

// Qualified returns the name as source writes it, such as shop.Job.Totals.
func (c *Class) Qualified() string { return strings.ReplaceAll(c.Name, "$", ".") }

func (c *Class) String() string {
	if c.IsAnonymous() {
		if supers := c.Supertypes(); len(supers) > 0 {
			return "anonymous " + supers[len(supers)-1].Class.Simple
		}
	}
	return c.Simple
}

// At returns the place of c's name, which a library class does not have.
func (c *Class) At() source.Span { return c.NameNode().Span() }

// NameNode returns c's name or, for an anonymous class, that of its supertype.
func (c *Class) NameNode() syntax.Node {
	if c.Decl.Kind() == syntax.ObjectCreationExpression {
		return c.Decl.Field(syntax.AsType)
	}
	return c.Decl.Field(syntax.AsName)
}

// Body returns the node that holds the members.
func (c *Class) Body() syntax.Node {
	if c.Decl.Kind() == syntax.ObjectCreationExpression {
		return c.Decl.Child(syntax.ClassBody)
	}
	return c.Decl.Field(syntax.AsBody)
}

// Raw returns c as a type with no arguments.
func (c *Class) Raw() *Type {
	if c == nil {
		return nil
	}
	if c.raw == nil {
		c.raw = &Type{Kind: Declared, Class: c}
	}
	return c.raw
}

// With returns c as a type with the arguments.
func (c *Class) With(args ...*Type) *Type { return &Type{Kind: Declared, Class: c, Args: args} }

// This returns the type that `this` has in c.
func (c *Class) This() *Type {
	if c == nil || len(c.TypeParams()) == 0 {
		return c.Raw()
	}
	if c.this == nil {
		c.this = c.With()
		for _, p := range c.params {
			c.this.Args = append(c.this.Args, p.Type())
		}
	}
	return c.this
}

// TypeParams returns the type parameters.
func (c *Class) TypeParams() []*TypeParam {
	if c.first(hasParams) {
		switch {
		case c.facts != nil:
			c.lib.readHeader(c)
		case c.Decl.Valid():
			c.params = c.Unit.typeParams(c.Decl)
		}
	}
	return c.params
}

// Supertypes returns the superclass, which for an interface is Object, and then the interfaces.
func (c *Class) Supertypes() []*Type {
	if c.facts != nil {
		c.TypeParams()
	} else if c.Decl.Valid() && c.first(hasSupers) {
		c.stage |= inSupers
		supers := c.Unit.supertypes(c)
		for i, super := range supers {
			// Cyclic inheritance does not compile. The edge that closes the cycle leads to an unknown class.
			if super.Decl() == nil || super.Class.stage&inSupers != 0 || super.Class.Ancestry() == nil {
				supers[i] = c.lib.missing("?").Raw()
			}
		}
		c.supers, c.ancestry, c.visible = supers, nil, nil
		c.stage &^= inSupers
	}
	return c.supers
}

// Super returns the superclass, or nil.
func (c *Class) Super() *Type {
	if c == nil || len(c.Supertypes()) == 0 {
		return nil
	}
	return c.supers[0]
}

// Lineage returns c and its superclasses, nearest first.
func (c *Class) Lineage() []*Class {
	if c.Ancestry() == nil {
		return nil
	}
	return c.ancestry[:c.lineage:c.lineage]
}

// Ancestry returns the Lineage, and then every interface.
func (c *Class) Ancestry() []*Class {
	if c == nil {
		return nil
	}
	if c.ancestry == nil {
		c.readAncestry()
	}
	return c.ancestry
}

func (c *Class) readAncestry() {
	c.Supertypes()
	if c.ancestry != nil {
		return
	}
	var all []*Class
	seen := map[string]bool{}
	for a := c; a != nil; a = a.Super().Decl() {
		all, seen[a.Name] = append(all, a), true
	}
	lineage, complete := len(all), true
	for i := 0; i < len(all); i++ {
		complete = complete && !all[i].Missing
		for _, super := range all[i].Supertypes() {
			if !seen[super.Class.Name] {
				all, seen[super.Class.Name] = append(all, super.Class), true
			}
		}
	}
	c.ancestry, c.lineage, c.complete = all, lineage, complete
	for _, a := range all {
		c.ancestors.add(a.Name)
	}
}

// Has reports whether c is known to be, extend or implement one of the classes with these binary names.
func (c *Class) Has(names ...string) bool {
	if c.Ancestry() != nil {
		for _, name := range names {
			if c.ancestors.mayHold(name) && slices.ContainsFunc(c.ancestry, func(a *Class) bool { return a.Name == name }) {
				return true
			}
		}
	}
	return false
}

// Is is like Has, but is Unknown where a supertype is missing.
func (c *Class) Is(name string) Answer {
	switch {
	case c.Has(name):
		return Yes
	case c != nil && c.complete:
		return No
	}
	return Unknown
}

// Complete reports whether every supertype of c is known.
func (c *Class) Complete() bool { return c.Ancestry() != nil && c.complete }

// MembersKnown reports whether Fields and Methods list everything that c itself declares.
func (c *Class) MembersKnown() bool {
	switch {
	case c == nil || c.Missing:
		return false
	case c.facts != nil:
		return !c.facts.Opaque
	case !c.Decl.Broken():
		return true
	}
	// A fault inside a method's body hides no member, unless it is a missing brace.
	known := true
	c.Decl.Walk(func(n syntax.Node) bool {
		known = known && n.Kind() != syntax.Error
		body := n.Kind() == syntax.Block || n.Kind() == syntax.ConstructorBody
		return n.Broken() && (!body || strings.Count(n.Text(), "{") != strings.Count(n.Text(), "}"))
	})
	return known
}

// AllMembersKnown reports whether MembersKnown holds for c and all its supertypes.
func (c *Class) AllMembersKnown() bool {
	return c != nil && !slices.ContainsFunc(c.Ancestry(), func(a *Class) bool { return !a.MembersKnown() })
}

// Annotation returns the annotation with the qualified name on c's declaration.
func (c *Class) Annotation(name string) syntax.Node {
	if c.Unit == nil {
		return syntax.Node{}
	}
	return c.Unit.Annotation(c.Decl, name)
}

// HasTypeInfo reports whether c carries Flink's @TypeInfo, the one annotation that the library facts record.
func (c *Class) HasTypeInfo() bool {
	return c.facts != nil && c.facts.HasTypeInfo || c.Annotation(TypeInfoName).Valid()
}

// TypeInfoName is the name of the annotation that HasTypeInfo looks for.
const TypeInfoName = "org.apache.flink.api.common.typeinfo.TypeInfo"
