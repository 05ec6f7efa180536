package typing

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/refactor"
)

// pojoFixer makes one class a POJO.
type pojoFixer struct {
	fix.Editor
	class *types.Class
	// thawed holds the fields that are final no longer.
	thawed map[*types.Field]bool
}

// pojoFix mends every condition for a POJO that a class of the project breaks, or none.
func pojoFix(j *job.Job, info *typeinfo.Info) []lint.Fix {
	c := info.Class()
	if !editable(c) || len(info.Why) == 0 || c.Outer != nil && refactor.Member(c.Decl) != c.Decl || c.IsAnonymous() || refusedAsKey(j, c) {
		return nil
	}
	p := &pojoFixer{class: c, thawed: map[*types.Field]bool{}}
	if breaks(info, typeinfo.NotPublic) {
		if c.Outer == nil && filepath.Base(c.Unit.Source.Path) != c.Simple+".java" {
			return nil
		}
		p.MakePublic(c.Decl)
	}
	for _, r := range info.Why {
		switch r.Condition {
		case typeinfo.NotPublic, typeinfo.NoConstructor:
		case typeinfo.Inner:
			refactor.StaticClass(&p.Editor, c)
		case typeinfo.HiddenConstructor:
			p.showConstructor()
		case typeinfo.NoGetter, typeinfo.NoSetter:
			p.accessor(r, info.Why)
		default:
			return nil
		}
	}
	if breaks(info, typeinfo.NoConstructor) {
		p.addConstructor()
	}
	p.keepLombokConstructors()
	return p.Unsafe(fmt.Sprintf("make %s a POJO", c), "its serializer changes, so a savepoint that holds it will not restore")
}

// refusedAsKey reports whether the class is a key, and has no hashCode. Flink refuses such a key if it is a POJO.
func refusedAsKey(j *job.Job, c *types.Class) bool {
	hash := c.Method("hashCode", 0)
	return (hash == nil || hash.Owner.Name == types.ObjectName) && slices.ContainsFunc(j.TypeUses, func(use *job.TypeUse) bool {
		return use.Role == job.KeyType && slices.ContainsFunc(use.Info.KryoLeaves(), func(l typeinfo.Leaf) bool { return l.Info.Class() == c })
	})
}

func lombok(c *types.Class, name string) syntax.Node { return c.Annotation("lombok." + name) }

func (p *pojoFixer) annotate(name string) {
	c := p.class
	p.Annotate(c.Decl, "@"+p.Name(c.Unit, c.Decl, c.Unit.Library("lombok."+name)))
}

func (p *pojoFixer) showConstructor() {
	arguments := lombok(p.class, "NoArgsConstructor").Field(syntax.AsArguments)
	switch ctor := p.class.NoArgConstructor(); {
	case ctor.Decl.Valid():
		p.MakePublic(ctor.Decl)
	case arguments.First() == arguments.Last() && arguments.First().Field(syntax.AsKey).Text() == "access":
		p.Replace(arguments.Span(), "")
		p.DropImport(p.class.Unit, p.class.Unit.Library("lombok.AccessLevel"))
	default:
		p.Abandon()
	}
}

func (p *pojoFixer) addConstructor() {
	c := p.class
	if super := c.Super().Decl(); super.Name != types.ObjectName {
		if ctor := super.NoArgConstructor(); ctor == nil || ctor.Private() || ctor.Access&(api.Public|api.Protected) == 0 && super.Package() != c.Package() {
			p.Abandon()
		}
	}
	for _, f := range c.Fields() {
		if !f.Static() && !f.Init().Valid() {
			p.thaw(f)
		}
	}
	ctors := c.Declared(types.Constructor)
	if len(ctors) == 0 || slices.ContainsFunc(ctors, func(m *types.Method) bool { return !m.Decl.Valid() }) {
		p.annotate("NoArgsConstructor")
	} else {
		p.Above(ctors[0].Decl, fmt.Sprintf("public %s() {}\n", c.Simple))
	}
}

// thaw makes a field assignable.
func (p *pojoFixer) thaw(f *types.Field) {
	c := f.Owner
	if !f.Final() {
		return
	}
	p.thawed[f] = true
	p.RemoveModifier(f.Decl.Parent(), "final")
	if c.Annotation("lombok.experimental.FieldDefaults").Valid() || c != p.class && refactor.UsesLombok(c) || f.Inlined() {
		p.Abandon()
	}
	if value := lombok(c, "Value"); value.Valid() {
		// @Value makes every field final. @Data is the same without that, and leaves their visibility to the code.
		if value.Field(syntax.AsArguments).Valid() {
			p.Abandon()
		}
		p.Replace(value.Span(), "@"+p.Name(c.Unit, c.Decl, c.Unit.Library("lombok.Data")))
		p.DropImport(c.Unit, c.Unit.Library("lombok.Value"))
		if f.Access&api.Private != 0 {
			p.AddModifier(f.Decl.Parent(), "private")
		}
	}
}

// keepLombokConstructors keeps a constructor that Lombok writes only while the class has no other, or final fields.
func (p *pojoFixer) keepLombokConstructors() {
	c := p.class
	if c.IsRecord() || c.NoArgConstructor() != nil && len(p.thawed) == 0 {
		return
	}
	if lombok(c, "Builder").Valid() && p.thawsInitialized() {
		p.Abandon() // the builder would want a constructor that takes that field too
	}
	required, all := lombok(c, "RequiredArgsConstructor"), lombok(c, "AllArgsConstructor")
	if required.Valid() && len(p.thawed) == 0 || all.Valid() && !required.Valid() && !p.thawsInitialized() || c.Annotation("lombok.experimental.SuperBuilder").Valid() {
		return
	}
	fields := slices.DeleteFunc(slices.Clone(c.Fields()), (*types.Field).Static)
	for _, ctor := range c.Declared(types.Constructor) {
		switch {
		case ctor.Decl.Valid() || len(ctor.Params) == 0:
		case len(ctor.Params) != len(fields) || all.Valid() || required.Field(syntax.AsArguments).Valid() || !ctor.Public() && !lombok(c, "Builder").Valid():
			p.Abandon()
		case required.Valid():
			p.Replace(required.Span(), "@"+p.Name(c.Unit, c.Decl, c.Unit.Library("lombok.AllArgsConstructor")))
			p.DropImport(c.Unit, c.Unit.Library("lombok.RequiredArgsConstructor"))
		default:
			p.annotate("AllArgsConstructor")
		}
	}
}

// thawsInitialized reports whether a field that Lombok's constructors have left out would join them.
func (p *pojoFixer) thawsInitialized() bool {
	for f := range p.thawed {
		if f.Init().Valid() && !f.HasBuilderDefault() {
			return true
		}
	}
	return false
}

// accessor adds a getter or a setter to the class that declares the field. Where a method of that name is in the way,
// it makes the field public instead.
func (p *pojoFixer) accessor(r typeinfo.Reason, all []typeinfo.Reason) {
	f := r.Field
	c := f.Owner
	if !editable(c) || f.Decl.Kind() != syntax.VariableDeclarator {
		p.Abandon()
		return
	}
	if slices.ContainsFunc(all, func(other typeinfo.Reason) bool { return other.Field == f && p.obstructed(other) }) {
		p.MakePublic(f.Decl.Parent())
		if lombok(c, "Value").Valid() {
			p.Abandon()
		}
		return
	}
	written := f.Decl.Parent().Field(syntax.AsType).Text() + f.Decl.Field(syntax.AsDimensions).Text()
	text := fmt.Sprintf("\npublic %s %s() {\n\treturn %s;\n}", written, accessorName(r), f.Name)
	if r.Condition == typeinfo.NoSetter {
		p.thaw(f)
		generated := lombok(c, "Value").Valid() || lombok(c, "Data").Valid() || lombok(c, "Setter").Valid() || f.Annotation("lombok.Setter").Valid()
		if f.Final() && generated {
			return // if Lombok's setter does not count, the next round adds one that does
		}
		text = fmt.Sprintf("\npublic void %s(%s %s) {\n\tthis.%[3]s = %[3]s;\n}", accessorName(r), written, f.Name)
	}
	p.Below(accessorPlace(c), text)
}

func (p *pojoFixer) obstructed(r typeinfo.Reason) bool {
	params := 0
	if r.Condition == typeinfo.NoSetter {
		params = 1
	}
	classes := slices.Concat([]*types.Class{p.class}, r.Field.Owner.Subclasses())
	return r.Method != nil || slices.ContainsFunc(classes, func(c *types.Class) bool { return c.Method(accessorName(r), params) != nil }) ||
		r.Field.Owner.Method(accessorName(r), params) != nil
}

func accessorName(r typeinfo.Reason) string {
	name := []rune(r.Field.Name)
	name[0] = unicode.ToUpper(name[0])
	switch {
	case r.Condition == typeinfo.NoSetter:
		return "set" + string(name)
	case r.Field.Type == types.Boolean && !strings.HasPrefix(r.Field.Name, "is"):
		return "is" + string(name)
	}
	return "get" + string(name)
}

// accessorPlace returns the member after which accessors go: the last getter or setter, or else the last constructor or field.
func accessorPlace(c *types.Class) (last syntax.Node) {
	for _, m := range c.Members() {
		accessor := m.Kind() == syntax.MethodDeclaration && slices.ContainsFunc([]string{"get", "set", "is"}, func(prefix string) bool { return strings.HasPrefix(m.Name(), prefix) })
		if accessor || m.Kind() == syntax.ConstructorDeclaration || m.Kind() == syntax.FieldDeclaration {
			last = m
		}
	}
	return last
}
