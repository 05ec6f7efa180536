package types

import (
	"cmp"
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
)

// This file adds to a class what Lombok would generate.

func usesLombok(c *Class) bool { return c.Unit.lombok }

func (c *Class) lombok(name string) syntax.Node { return c.Annotation("lombok." + name) }
func (f *Field) lombok(name string) syntax.Node { return f.Annotation("lombok." + name) }

func flag(annotation syntax.Node, element string) bool {
	return AnnotationValue(annotation, element).Kind() == syntax.True
}

func option(annotation syntax.Node, element, otherwise string) string {
	if n := AnnotationValue(annotation, element); n.Kind() == syntax.StringLiteral {
		return strings.Trim(n.Text(), `"`)
	}
	return otherwise
}

// accessLevel reads an AccessLevel, which is public by default. It reports false for NONE.
func accessLevel(annotation syntax.Node, element string) (api.Access, bool) {
	text := Dotted(AnnotationValue(annotation, element))
	switch text[strings.LastIndexByte(text, '.')+1:] {
	case "NONE":
		return 0, false
	case "PRIVATE":
		return api.Private, true
	case "PROTECTED":
		return api.Protected, true
	case "PACKAGE", "MODULE":
		return 0, true
	}
	return api.Public, true
}

func capitalized(name string) string {
	return strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
}

var lombokLoggers = [][2]string{
	{"extern.slf4j.Slf4j", "org.slf4j.Logger"}, {"extern.log4j.Log4j2", "org.apache.logging.log4j.Logger"},
	{"extern.log4j.Log4j", "org.apache.log4j.Logger"}, {"extern.java.Log", "java.util.logging.Logger"},
}

func lombokFields(c *Class) {
	if !usesLombok(c) {
		return
	}
	value, defaults := c.lombok("Value").Valid(), c.lombok("experimental.FieldDefaults")
	for _, f := range c.fields {
		if c.lombok("experimental.UtilityClass").Valid() {
			f.Access |= api.Static
		}
		f.lazy = flag(f.lombok("Getter"), "lazy")
		if f.Static() {
			continue
		}
		if (value || flag(defaults, "makeFinal")) && !f.lombok("experimental.NonFinal").Valid() {
			f.Access |= api.Final
		}
		switch level, _ := accessLevel(defaults, "level"); {
		case f.Access&visibility != 0:
		case AnnotationValue(defaults, "level").Valid():
			f.Access |= level
		case value:
			f.Access |= api.Private
		}
	}
	for _, logger := range lombokLoggers {
		if c.lombok(logger[0]).Valid() {
			c.fields = append(c.fields, &Field{Name: "log", Owner: c, Access: api.Private | api.Static | api.Final, Type: c.lib.class(logger[1]).Raw()})
		}
	}
}

func lombokMethods(c *Class) {
	if !usesLombok(c) {
		return
	}
	if c.lombok("experimental.UtilityClass").Valid() {
		for _, m := range c.ordered {
			m.Access |= api.Static
		}
	}
	var hashed []*Field
	for _, f := range c.Fields() {
		lombokAccessors(f)
		if !f.Static() && !f.Transient() && f.inEquality() {
			hashed = append(hashed, f)
		}
	}
	if cmp.Or(c.lombok("Data"), c.lombok("Value"), c.lombok("EqualsAndHashCode")).Valid() {
		deriveEquality(c, hashed)
	}
	lombokConstructors(c)
	if annotation, _ := builderAnnotation(c); annotation.Valid() {
		builder := builderClass(c)
		c.generate(&Method{Name: option(annotation, "builderMethodName", "builder"), Access: api.Public | api.Static, TypeParams: c.TypeParams(), Result: builder.This(), Generated: Factory})
		if flag(annotation, "toBuilder") {
			c.generate(&Method{Name: "toBuilder", Access: api.Public, Result: builder.This(), Generated: Derived})
		}
	}
	if annotation, _ := builderAnnotation(c.Outer); annotation.Valid() && c.Simple == builderName(c.Outer) {
		fillBuilder(c) // a builder that is partly written out
	}
}

func (f *Field) inEquality() bool {
	equality, quoted := f.Owner.lombok("EqualsAndHashCode"), `"`+f.Name+`"`
	if of := AnnotationValue(equality, "of"); of.Valid() {
		return strings.Contains(of.Text(), quoted)
	}
	if flag(equality, "onlyExplicitlyIncluded") {
		return f.lombok("EqualsAndHashCode.Include").Valid()
	}
	return !f.lombok("EqualsAndHashCode.Exclude").Valid() && !strings.Contains(AnnotationValue(equality, "exclude").Text(), quoted)
}

func lombokAccessors(f *Field) {
	c := f.Owner
	getter, setter, with := f.lombok("Getter"), f.lombok("Setter"), f.lombok("With")
	if !f.Static() {
		getter = cmp.Or(getter, c.lombok("Getter"), c.lombok("Data"), c.lombok("Value"))
		setter = cmp.Or(setter, c.lombok("Setter"), c.lombok("Data"))
		with = cmp.Or(with, c.lombok("With"))
	}
	style := cmp.Or(f.lombok("experimental.Accessors"), c.lombok("experimental.Accessors"))
	base, verb := f.Name, "get"
	if prefix := option(style, "prefix", ""); len(base) > len(prefix) {
		base = strings.TrimPrefix(base, prefix)
	}
	if f.Type == Boolean {
		verb = "is"
		if rest, ok := strings.CutPrefix(base, "is"); ok && rest != "" && rest == capitalized(rest) && !flag(style, "fluent") {
			base = rest
		}
	}
	get, set := verb+capitalized(base), "set"+capitalized(base)
	if flag(style, "fluent") {
		get, set = base, base
	}
	static, fields := f.Access&api.Static, []*Field{f}
	if access, ok := accessLevel(getter, "value"); ok && getter.Valid() {
		kind := Getter
		if f.lazy {
			kind = Derived
		}
		c.generate(&Method{Name: get, Access: access | static, Result: f.Type, Generated: kind, Fields: fields})
	}
	if access, ok := accessLevel(setter, "value"); ok && setter.Valid() && !f.Final() {
		result := Void
		if flag(style, "chain") || flag(style, "fluent") && !AnnotationValue(style, "chain").Valid() {
			result = c.This()
		}
		c.generate(&Method{Name: set, Access: access | static, Params: []*Type{f.Type}, Result: result, Generated: Setter, Fields: fields})
	}
	if with.Valid() {
		c.generate(&Method{Name: "with" + capitalized(base), Access: api.Public, Params: []*Type{f.Type}, Result: c.This(), Generated: Wither, Fields: fields})
	}
}

// settable returns the fields that an all-arguments constructor takes.
func settable(c *Class) []*Field {
	return slices.DeleteFunc(slices.Clone(c.Fields()), func(f *Field) bool {
		return f.Static() || f.lazy || f.Final() && f.Init().Valid() && !f.HasBuilderDefault()
	})
}

// HasBuilderDefault reports whether a Lombok builder keeps the initializer's value when f is not set.
func (f *Field) HasBuilderDefault() bool { return f.lombok("Builder.Default").Valid() }

func lombokConstructors(c *Class) {
	all := settable(c)
	required := slices.DeleteFunc(slices.Clone(all), func(f *Field) bool {
		return f.Init().Valid() || !f.Final() && !f.lombok("NonNull").Valid()
	})
	add := func(annotation syntax.Node, fields []*Field, factoryElement string) {
		access, ok := accessLevel(annotation, "access")
		if !ok || !annotation.Valid() {
			return
		}
		m := assigner(fields, access)
		if name := option(annotation, factoryElement, ""); name != "" {
			m.Access = api.Private
			c.generate(&Method{Name: name, Access: access | api.Static, TypeParams: c.TypeParams(), Params: m.Params, Result: c.This(), Generated: Factory, Target: m})
		}
		c.generate(m)
	}
	add(c.lombok("NoArgsConstructor"), nil, "staticName")
	add(c.lombok("RequiredArgsConstructor"), required, "staticName")
	add(c.lombok("AllArgsConstructor"), all, "staticName")
	switch {
	case c.lombok("experimental.SuperBuilder").Valid():
		c.generate(&Method{Name: Constructor, Access: api.Protected, Params: []*Type{builderClass(c).Raw()}, Result: Void, Generated: Derived})
	case c.declares(Constructor, -1):
	case c.lombok("Builder").Valid():
		c.generate(assigner(all, 0))
	case c.lombok("Value").Valid():
		add(c.lombok("Value"), all, "staticConstructor")
	default:
		add(c.lombok("Data"), required, "staticConstructor")
	}
}
