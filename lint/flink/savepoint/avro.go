package savepoint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/types"
)

// This file is Avro's schema resolution: the savepoint has the schema of the writer, and the job that of the reader.

func isSpecific(info *typeinfo.Info) bool {
	return info.Is(typeinfo.Custom) && info.Class().Has("org.apache.avro.specific.SpecificRecordBase")
}

func isAvro(info *typeinfo.Info) bool {
	return isSpecific(info) || info.Is(typeinfo.Custom) && info.Maker != nil && hasLibraryType(info.Maker.Class, "GenericRecordAvroTypeInfo")
}

func (d *differ) avro(was, now *typeinfo.Info, s spot) {
	if isSpecific(was) {
		before := len(d.found)
		d.present(was.Class(), s)
		if len(d.found) > before {
			return
		}
	}
	writer, reader := d.old.schemaOf(was), d.new.schemaOf(now)
	if writer == nil || reader == nil {
		d.gaps = append(d.gaps, "the Avro schema of "+s.name)
		return
	}
	if isSpecific(was) && isSpecific(now) {
		s = s.of(was.Class(), now.Class())
	}
	r := &resolution{seen: map[[2]*schema]bool{}}
	name := "the Avro schema `" + reader.name + "`"
	switch refusal := r.resolve(writer, reader, writer.name); {
	case refusal != "":
		d.add(s, "it has the old schema", Change{
			Fails: true, What: fmt.Sprintf("%s cannot read what was saved in %s: %s", name, s.name, refusal), Effect: incompatible,
			Help: "give each new field a default, and change a type only by widening it or by adding to its union",
		}, "")
	case r.changed && d.fixed != "":
		d.migrates(s, name+" has changed")
	case d.onDisk && !isSpecific(now) && len(reader.fields) > len(writer.fields):
		d.add(s, "it has the old schema", Change{
			Fails: true, What: fmt.Sprintf("%s has more fields than the GenericRecords that RocksDB holds in %s", name, s.name),
			Effect: "RocksDB migrates each entry by position, and throws an ArrayIndexOutOfBoundsException on the first",
			Help:   "use a class that is generated from the schema, or restore once on the heap and take a new savepoint",
		}, "")
	case len(r.dropped) > 0:
		d.add(s, "it has the old schema", Change{
			What:   fmt.Sprintf("%s no longer has %s, so those values in %s are dropped", name, strings.Join(r.dropped, ", "), s.name),
			Effect: unreported, Help: "give a renamed field its old name as an alias. If the values are no longer needed, suppress this finding",
		}, "")
	}
}

// schema is an Avro schema.
type schema struct {
	// kind is a primitive type, or record, enum, array, map, union or fixed.
	kind string
	// name is without its namespace, which resolution ignores.
	name    string
	aliases []string
	fields  []field
	// parts holds the branches of a union, or the element of an array or a map.
	parts   []*schema
	symbols []string
	size    int
	// defaulted reports that an enum has a default.
	defaulted bool
}

type field struct {
	name      string
	aliases   []string
	schema    *schema
	defaulted bool
}

// promotions holds the types that a reader may have in the place of the writer's.
var promotions = map[string][]string{
	"int": {"long", "float", "double"}, "long": {"float", "double"}, "float": {"double"}, "string": {"bytes"}, "bytes": {"string"},
}

type resolution struct {
	seen map[[2]*schema]bool
	// changed reports that the schemas differ, and dropped holds the fields that the reader skips.
	changed bool
	dropped []string
}

// resolve returns why a reader cannot read what a writer wrote at a path, or "".
func (r *resolution) resolve(writer, reader *schema, path string) string {
	switch {
	case writer.kind == "union":
		r.changed = r.changed || len(writer.parts) != len(reader.parts)
		for _, branch := range writer.parts {
			if refusal := r.resolve(branch, reader, path); refusal != "" {
				return refusal
			}
		}
		return ""
	case reader.kind == "union":
		for _, fits := range []func(*schema) bool{writer.matches, writer.widensTo} {
			if i := slices.IndexFunc(reader.parts, fits); i >= 0 {
				return r.resolve(writer, reader.parts[i], path)
			}
		}
		return fmt.Sprintf("the union of `%s` no longer has %s", path, writer)
	case writer.widensTo(reader):
		r.changed = true
		return ""
	case !writer.matches(reader) || writer.size != reader.size:
		return fmt.Sprintf("`%s` was %s and is %s", path, writer, reader)
	case r.seen[[2]*schema{writer, reader}]:
		return ""
	}
	r.seen[[2]*schema{writer, reader}] = true
	r.changed = r.changed || !slices.Equal(writer.symbols, reader.symbols)
	for _, symbol := range writer.symbols {
		if !slices.Contains(reader.symbols, symbol) && !reader.defaulted {
			return fmt.Sprintf("the enum of `%s` no longer has %s", path, symbol)
		}
	}
	if len(writer.parts) == 1 {
		return r.resolve(writer.parts[0], reader.parts[0], path)
	}
	return r.record(writer, reader, path)
}

func (r *resolution) record(writer, reader *schema, path string) string {
	read := map[string]bool{}
	for at, f := range reader.fields {
		i := slices.IndexFunc(writer.fields, func(old field) bool { return old.name == f.name || slices.Contains(f.aliases, old.name) })
		r.changed = r.changed || i != at || writer.fields[i].schema.kind != f.schema.kind
		if i < 0 && !f.defaulted {
			return fmt.Sprintf("the new field `%s.%s` has no default", path, f.name)
		}
		if i >= 0 {
			read[writer.fields[i].name] = true
			if refusal := r.resolve(writer.fields[i].schema, f.schema, path+"."+f.name); refusal != "" {
				return refusal
			}
		}
	}
	for _, f := range writer.fields {
		if !read[f.name] {
			r.changed, r.dropped = true, append(r.dropped, "`"+path+"."+f.name+"`")
		}
	}
	return ""
}

func (s *schema) matches(reader *schema) bool {
	return s.kind == reader.kind && (s.name == reader.name || slices.Contains(reader.aliases, s.name))
}

func (s *schema) widensTo(reader *schema) bool {
	return slices.Contains(promotions[s.kind], reader.kind)
}

func (s *schema) String() string { return cmp.Or(s.name, s.kind) }

// schemaOf returns the schema of an Avro type, or nil if that is not known.
func (g *Graph) schemaOf(info *typeinfo.Info) *schema {
	if isSpecific(info) {
		return g.declaredSchema(info.Class())
	}
	if info.Maker.MadeBy == nil {
		return nil
	}
	return g.schema(info.Maker.MadeBy.Arg(0), map[string]*schema{})
}

// declaredSchema returns the schema that a generated class has in its field SCHEMA$.
func (g *Graph) declaredSchema(c *types.Class) *schema {
	f := c.Field("SCHEMA$")
	if f == nil || !f.Init().Valid() {
		return nil
	}
	var built *schema
	m := newProbe(g).m
	m.Attempt(func() { built = g.schema(m.Static(f), map[string]*schema{}) })
	return built
}
