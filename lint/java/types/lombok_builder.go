package types

import (
	"cmp"
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
)

// builderAnnotation returns the @Builder of a class, and the constructor or static method that carries it, if one does.
func builderAnnotation(c *Class) (annotation, on syntax.Node) {
	if !c.InSource() || !usesLombok(c) {
		return annotation, on
	}
	annotation = cmp.Or(c.lombok("Builder"), c.lombok("experimental.SuperBuilder"))
	if annotation.Valid() {
		return annotation, on
	}
	for _, n := range c.Members() {
		annotation = c.Unit.Annotation(n, "lombok.Builder")
		if annotation.Valid() && !n.IsTypeDeclaration() {
			return annotation, n
		}
	}
	return syntax.Node{}, on
}

func builderName(c *Class) string {
	annotation, _ := builderAnnotation(c)
	if !annotation.Valid() {
		return ""
	}
	return option(annotation, "builderClassName", c.Simple+"Builder")
}

// builderClass returns the builder of c, which shares c's type parameters unless it is written out.
func builderClass(c *Class) *Class {
	name := builderName(c)
	if b := c.declaredClass(name); b != nil {
		return b
	}
	b := &Class{
		Name: c.Name + "$" + name, Simple: name, Access: api.Public | api.Static | api.Final, Unit: c.Unit, Outer: c, lib: c.lib,
		params: c.TypeParams(), supers: []*Type{c.lib.class(ObjectName).Raw()}, stage: hasParams,
	}
	c.nested[name] = b
	return b
}

func fillBuilder(b *Class) {
	c := b.Outer
	annotation, on := builderAnnotation(c)
	build := &Method{Name: option(annotation, "buildMethodName", "build"), Access: api.Public, Result: c.This(), Generated: Builder}
	var properties []*Field
	switch {
	case on.Valid():
		for _, m := range c.Methods() {
			if m.Decl == on {
				build.Target = m
			}
		}
		if build.Target == nil {
			return
		}
		if build.Target.Name != Constructor {
			build.Result = build.Target.Result
		}
		for i, p := range ParamNodes(on) {
			properties = append(properties, &Field{Name: paramName(p).Text(), Owner: c, Type: build.Target.Params[i], Decl: p})
		}
	case c.lombok("Builder").Valid():
		properties = settable(c)
		for _, m := range c.Declared(Constructor) {
			if c.sameSignature(m, &Method{Owner: c, Params: assigner(properties, 0).Params}) {
				build.Target = m
			}
		}
	default:
		for _, a := range c.Lineage() {
			if a.InSource() {
				properties = append(properties, settable(a)...)
			}
		}
	}
	for _, p := range properties {
		build.Fields = append(build.Fields, builderProperty(b, p, option(annotation, "setterPrefix", "")))
	}
	b.generate(build)
	if !b.Decl.Valid() {
		b.generate(assigner(nil, 0))
	}
}

// builderProperty gives the builder a field and the methods that set it. The field keeps the property's declaration.
func builderProperty(b *Class, property *Field, prefix string) *Field {
	i := slices.IndexFunc(b.Fields(), func(f *Field) bool { return f.Name == property.Name })
	if i < 0 {
		i = len(b.fields)
		b.fields = append(b.fields, &Field{Name: property.Name, Owner: b, Access: api.Private, Type: property.Type})
	}
	f := b.fields[i]
	add := func(name string, kind Generated, params ...*Type) {
		if prefix != "" {
			name = prefix + capitalized(name)
		}
		b.generate(&Method{Name: name, Access: api.Public, Params: params, Result: b.This(), Generated: kind, Fields: []*Field{f}})
	}
	f.Singular = property.lombok("Singular")
	if !f.Singular.Valid() {
		add(f.Name, Setter, f.Type)
		return f
	}
	arity := 1
	if f.Type.Decl().Has("java.util.Map") {
		arity = 2
	}
	add(f.Name, Adder, nil)
	add(option(f.Singular, "value", singular(f.Name)), Adder, make([]*Type, arity)...)
	return f
}

func singular(plural string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ches", "ch"}, {"uses", "us"}, {"children", "child"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(plural, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return plural
}
