package savepoint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twmb/avro"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	schemas "flinklint/lint/project/schema"
)

// This file reads Avro schemas: from their JSON, and from the calls of a SchemaBuilder. What it cannot read is nil.

var primitives = words.Set("null boolean int long float double bytes string")

func simple(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// parseSchema reads JSON.
func parseSchema(text string) *schema {
	parsed, err := schemas.ParseAvro(text)
	if err != nil {
		return nil
	}
	return schemaAt(parsed.Root(), "", map[string]*schema{})
}

// schemaAt converts a node that stands in a namespace, which ends in its dot. named holds the types so far, by full name.
func schemaAt(n *avro.SchemaNode, namespace string, named map[string]*schema) *schema {
	switch n.Type {
	case "array", "map":
		return composed(n.Type, schemaAt(cmp.Or(n.Items, n.Values), namespace, named))
	case "union":
		var parts []*schema
		for i := range n.Branches {
			parts = append(parts, schemaAt(&n.Branches[i], namespace, named))
		}
		return composed(n.Type, parts...)
	case "record", "enum", "fixed":
	default:
		return cmp.Or(named[namespace+n.Type], schemaNamed(n.Type, named))
	}
	s := &schema{kind: n.Type, name: simple(n.Name), symbols: n.Symbols, size: n.Size, defaulted: n.HasEnumDefault}
	for _, alias := range n.Aliases {
		s.aliases = append(s.aliases, simple(alias))
	}
	full := schemas.FullName(n)
	named[full] = s
	for _, f := range n.Fields {
		typed := schemaAt(&f.Type, strings.TrimSuffix(full, s.name), named)
		if typed == nil {
			return nil
		}
		s.fields = append(s.fields, field{f.Name, f.Aliases, typed, f.HasDefault})
	}
	return s
}

// schemaNamed returns a primitive type, or one that has been defined.
func schemaNamed(name string, named map[string]*schema) *schema {
	if primitives[name] {
		return &schema{kind: name}
	}
	return named[name]
}

func composed(kind string, parts ...*schema) *schema {
	if slices.Contains(parts, nil) {
		return nil
	}
	return &schema{kind: kind, parts: parts}
}

// schema returns what an org.apache.avro.Schema stands for.
func (g *Graph) schema(v eval.Value, named map[string]*schema) *schema {
	var chain []*eval.Call
	for o := g.object(v); o != nil && o.MadeBy != nil && o.MadeBy.In("org.apache.avro."); o = g.object(o.MadeBy.Recv) {
		chain = append(chain, o.MadeBy)
		if o.MadeBy.Name == "parse" || o.MadeBy.Recv == nil || o.MadeBy.Recv == eval.Value(o) {
			break
		}
	}
	if len(chain) == 0 {
		return nil
	}
	if chain[0].Name == "parse" {
		text := ""
		for _, arg := range chain[0].Args {
			part, _ := eval.As[string](arg)
			text += part
		}
		return parseSchema(text)
	}
	slices.Reverse(chain)
	b := &schemaBuilder{graph: g, calls: chain, named: named}
	if s := b.schema(); len(b.calls) == 0 {
		return s
	}
	return nil
}

// schemaBuilder reads a chain of calls of Avro's SchemaBuilder, which spell a schema from left to right.
type schemaBuilder struct {
	graph *Graph
	calls []*eval.Call
	named map[string]*schema
}

// remarks are the calls that do not bear on resolution.
var remarks = words.Set("builder namespace doc prop orderAscending orderDescending orderIgnore")

// next takes the next call. Its name is empty at the end.
func (b *schemaBuilder) next() *eval.Call {
	for len(b.calls) > 0 {
		c := b.calls[0]
		b.calls = b.calls[1:]
		if !remarks[c.Name] {
			return c
		}
	}
	return &eval.Call{}
}

func (b *schemaBuilder) take(name string) *eval.Call {
	rest := b.calls
	if c := b.next(); c.Name == name {
		return c
	}
	b.calls = rest
	return nil
}

func arguments(c *eval.Call) (all []string) {
	for i := 0; c != nil && i < len(c.Args); i++ {
		text, _ := eval.As[string](c.Args[i])
		all = append(all, simple(text))
	}
	return all
}

// orNull returns the union of a schema and null, in the order that the method gives it.
func orNull(method string, s *schema) *schema {
	if method == "optional" {
		return composed("union", &schema{kind: "null"}, s)
	}
	return composed("union", s, &schema{kind: "null"})
}

// given returns the schema that is the argument of a call, or else the one that the next calls spell.
func (b *schemaBuilder) given(c *eval.Call) *schema {
	if len(c.Args) == 0 {
		return b.schema()
	}
	if name, ok := eval.As[string](c.Arg(0)); ok {
		return schemaNamed(simple(name), b.named)
	}
	return b.graph.schema(c.Arg(0), b.named)
}

func (b *schemaBuilder) schema() *schema {
	c := b.next()
	switch kind := strings.TrimSuffix(c.Name, "Type"); {
	case primitives[kind]:
		return &schema{kind: kind}
	case kind == "type":
		return b.given(c)
	case kind == "optional" || kind == "nullable":
		return orNull(kind, b.schema())
	case kind == "array" || kind == "map":
		return composed(kind, b.given(b.next()))
	case kind == "unionOf":
		parts := []*schema{b.schema()}
		for b.take("and") != nil {
			parts = append(parts, b.schema())
		}
		if b.take("endUnion") != nil {
			return composed("union", parts...)
		}
	case (kind == "record" || kind == "enumeration") && len(c.Args) == 1:
		s := &schema{kind: strings.TrimSuffix(kind, "eration"), name: arguments(c)[0], aliases: arguments(b.take("aliases"))}
		b.named[s.name], s.defaulted = s, b.take("defaultSymbol") != nil
		s.symbols = arguments(b.take("symbols"))
		if s.symbols != nil && !slices.Contains(s.symbols, "") || b.take("fields") != nil && b.fields(s) {
			return s
		}
	}
	return nil
}

// fields reads those of a record, and reports whether it has got to their end.
func (b *schemaBuilder) fields(record *schema) bool {
	for b.take("endRecord") == nil {
		c := b.next()
		if len(c.Args) == 0 || arguments(c)[0] == "" {
			return false
		}
		f := field{name: arguments(c)[0]}
		for _, form := range []string{"required", "optional", "nullable"} { // the shortcuts, such as optionalString
			if kind, ok := strings.CutPrefix(c.Name, form); ok && primitives[strings.ToLower(kind)] {
				f.schema, f.defaulted = (&schema{kind: strings.ToLower(kind)}), form != "required"
				if f.defaulted {
					f.schema = orNull(form, f.schema)
				}
			}
		}
		if c.Name == "name" {
			f.aliases = arguments(b.take("aliases"))
			typed := b.next()
			rest := b.calls
			optional := len(typed.Args) == 0 && b.take("optional") != nil // it has null as its default, and no call for that
			b.calls = rest
			f.schema = b.given(typed)
			f.defaulted = optional || b.next().Name != "noDefault"
		}
		if f.schema == nil {
			return false
		}
		record.fields = append(record.fields, f)
	}
	return true
}
