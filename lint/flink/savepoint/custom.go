package savepoint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file compares the serializers that are not Flink's own. All that it can tell is that their code has changed.

// serialized returns the type that a TypeSerializer writes.
func (g *Graph) serialized(serializer eval.Value) *typeinfo.Info {
	o := g.object(serializer)
	if o == nil || o.Class == nil {
		return nil
	}
	t := o.Class.This().As("org.apache.flink.api.common.typeutils.TypeSerializer").Arg(0)
	made := o.MadeBy
	switch kind, composed := composedBy[o.Class.Simple]; {
	case o.Class.InSource():
	case made != nil && made.Name == "createSerializer":
		return g.Job.Types.Described(made.Recv)
	case composed && made != nil:
		info := &typeinfo.Info{Kind: kind}
		for i, arg := range made.Args {
			info.Parts = append(info.Parts, typeinfo.Part{Name: []string{"element", "value"}[min(i, 1)], Info: g.serialized(arg)})
		}
		return info
	case o.Class.Simple == "KryoSerializer" && made != nil && g.object(made.Arg(0)) != nil:
		return &typeinfo.Info{Kind: typeinfo.Kryo, Type: g.object(made.Arg(0)).Denotes}
	case o.Class.Package() == "org.apache.flink.api.common.typeutils.base" && t.Decl() != nil && o.Static != nil:
		return &typeinfo.Info{Kind: typeinfo.Basic, Type: t}
	case o.Class.IsAbstract():
		return nil
	}
	return &typeinfo.Info{Kind: typeinfo.Custom, Type: t, Maker: o}
}

var composedBy = map[string]typeinfo.Kind{"ListSerializer": typeinfo.List, "MapSerializer": typeinfo.Map}

func (d *differ) custom(was, now *typeinfo.Info, s spot) {
	if isAvro(was) && isAvro(now) {
		d.avro(was, now, s)
		return
	}
	if isAvro(was) && !now.Is(typeinfo.Custom) || isAvro(now) && !was.Is(typeinfo.Custom) {
		d.replaced(was, now, s)
		return
	}
	before, after := writers(was), writers(now)
	c := Change{
		Fails: true, Effect: "its snapshot decides whether the saved bytes can be read",
		Help: "test a restore. Have resolveSchemaCompatibility ask for a migration, and restoreSerializer read the old format",
	}
	const unsure = "the code of the serializer"
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if old, class := before[name], after[name]; class == nil || format(old) != format(class) {
			c.What = fmt.Sprintf("the custom serializer of %s has changed, in `%s`", s.name, old.Simple)
			d.add(s.of(old, class), "it has the old code", c, unsure)
			return
		}
	}
	maker := func(info *typeinfo.Info) string {
		return cmp.Or(nameOf(info.Maker), info.Kind.String()) + " " + className(info)
	}
	switch {
	case was.Kind != now.Kind && len(before)+len(after) > 0, len(before) == 0 && className(was) != className(now) && className(was) != "" && className(now) != "":
		c.What = fmt.Sprintf("%s has another serializer, and one of the two is a custom one", s.name)
		d.add(s, "it is "+d.old.written(was), c, unsure)
	case len(before) == 0 || maker(was) != maker(now):
		d.gaps = append(d.gaps, "the custom serializer of "+s.name)
	}
}

// writers returns, by name, the project's classes that write a type: serializers, their snapshots, or the type itself.
func writers(info *typeinfo.Info) map[string]*types.Class {
	found, seen := map[string]*types.Class{}, map[*types.Class]bool{}
	var visit func(c *types.Class)
	visitNamed := func(u *types.Unit, in syntax.Node) {
		in.Walk(func(n syntax.Node) bool {
			var c *types.Class
			if n.Kind() == syntax.TypeIdentifier || n.Kind() == syntax.ScopedTypeIdentifier {
				c = u.TypeAt(n).Decl()
			} else if n.Kind() == syntax.Identifier && n.Role() == syntax.AsObject {
				c = u.Ref(n).Class
			}
			if hasLibraryType(c, "TypeSerializer", "TypeSerializerSnapshot", "TypeInformation", "TypeInfoFactory") {
				visit(c)
			}
			return true
		})
	}
	visit = func(c *types.Class) {
		if !c.InSource() || seen[c] {
			return
		}
		seen[c] = true
		if !hasLibraryType(c, "TypeInformation", "TypeInfoFactory") {
			found[c.Name] = c
		}
		visitNamed(c.Unit, c.Decl)
	}
	if !info.Is(typeinfo.Custom) {
		return nil
	}
	if info.Maker != nil {
		visit(info.Maker.Class)
	}
	if c := info.Class(); hasLibraryType(c, "Value", "Writable") {
		visit(c)
	} else if c.InSource() && c.HasTypeInfo() {
		visitNamed(c.Unit, c.Annotation(types.TypeInfoName))
	}
	return found
}

// format returns the code of a class that can bear on the bytes.
func format(c *types.Class) string {
	return shapeOfMembers(c.Unit, slices.DeleteFunc(slices.Clone(c.Members()), func(member syntax.Node) bool {
		return member.IsTypeDeclaration() ||
			member.Kind() == syntax.MethodDeclaration && slices.Contains([]string{"toString", "equals", "hashCode"}, member.Name())
	}))
}
