package schema

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/twmb/avro"

	"flinklint/lint/project/build"
	"flinklint/lint/source"
)

const (
	// maxAvroRounds bounds the passes over the files that need others. Each gets at least one file further along a chain.
	maxAvroRounds = 64
	// maxInnerSchemas bounds the JSON in the classes of a module's inner types, each of which repeats all that it refers to.
	maxInnerSchemas = 8 << 20
)

// Avro derives the classes of the .avsc files of one module, which may refer to each other.
func Avro(files []*source.File, options build.AvroOptions) (classes []Class, faults []Fault) {
	d := &avroDeriver{AvroOptions: options, defined: map[string]bool{}}
	for _, file := range files {
		if parsed, err := ParseAvro(file.Text); err == nil {
			d.define(parsed, file)
		} else {
			faults = append(faults, Fault{file, err})
		}
	}
	// A file that needs others parses once the cache has those.
	var cache avro.SchemaCache
	for left, round := slices.Clone(files), 0; len(faults) > 0; round++ {
		if round == maxAvroRounds {
			for i := range faults {
				faults[i].Err = fmt.Errorf("no chain of up to %d files resolves it: %w", maxAvroRounds, faults[i].Err)
			}
			break
		}
		before := len(left)
		left = slices.DeleteFunc(left, func(file *source.File) bool {
			parsed, err := cache.Parse(withoutComments(file.Text))
			if err == nil {
				d.define(parsed, file)
				faults = slices.DeleteFunc(faults, func(f Fault) bool { return f.File == file })
			}
			return err == nil
		})
		if len(left) == before {
			break
		}
	}
	return d.classes, faults
}

// ParseAvro reads the JSON of a schema that needs no other.
func ParseAvro(text string) (*avro.Schema, error) { return avro.Parse(withoutComments(text)) }

var stringOrComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|/\*.*?\*/|//[^\n]*`) })

// withoutComments drops the comments that Avro's own parser allows in JSON, such as a licence header.
func withoutComments(text string) string {
	if !strings.Contains(text, "/*") && !strings.Contains(text, "//") {
		return text
	}
	return stringOrComment().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '"' {
			return match
		}
		return " "
	})
}

type avroDeriver struct {
	build.AvroOptions
	classes []Class
	defined map[string]bool
	// named holds the types of the schema at hand, by full name.
	named map[string]*avro.SchemaNode
	// innerSchemas counts towards maxInnerSchemas.
	innerSchemas int
}

// FullName returns the name of a named type, with its namespace.
func FullName(n *avro.SchemaNode) string {
	if strings.Contains(n.Name, ".") {
		return n.Name
	}
	return qualify(n.Namespace, n.Name)
}

func isNamed(n *avro.SchemaNode) bool {
	return n.Type == "record" || n.Type == "error" || n.Type == "enum" || n.Type == "fixed"
}

// define derives a class for each named type of a schema that has none yet.
func (d *avroDeriver) define(parsed *avro.Schema, file *source.File) {
	d.named = map[string]*avro.SchemaNode{}
	var all []*avro.SchemaNode
	for todo := []*avro.SchemaNode{parsed.Root()}; len(todo) > 0; todo = todo[1:] {
		n := todo[0]
		if n == nil {
			continue
		}
		if isNamed(n) {
			d.named[FullName(n)], all = n, append(all, n)
		}
		todo = append(todo, n.Items, n.Values)
		for i := range n.Fields {
			todo = append(todo, &n.Fields[i].Type)
		}
		for i := range n.Branches {
			todo = append(todo, &n.Branches[i])
		}
	}
	for i, n := range all {
		if !d.defined[FullName(n)] {
			d.defined[FullName(n)], d.classes = true, append(d.classes, d.class(n, file, i > 0))
		}
	}
}

func (d *avroDeriver) class(n *avro.SchemaNode, file *source.File, inner bool) Class {
	full := mangle(FullName(n))
	dot := strings.LastIndexByte(full, '.')
	c := Class{Package: full[:max(dot, 0)], Name: full[dot+1:], From: file}
	w := newWriter(c.Package)
	switch n.Type {
	case "enum":
		symbols := make([]string, len(n.Symbols))
		for i, symbol := range n.Symbols {
			symbols[i] = mangle(symbol)
		}
		w.line("public enum %s implements org.apache.avro.generic.GenericEnumSymbol<%[1]s> {\n%s;", c.Name, strings.Join(symbols, ", "))
	case "fixed":
		w.line("public class %s extends org.apache.avro.specific.SpecificFixed {", c.Name)
		w.line("public %s() { }\npublic %[1]s(byte[] bytes) { super(bytes); }", c.Name)
	default:
		d.record(w, n, c.Name)
	}
	if inner && d.innerSchemas > maxInnerSchemas {
		w.line("private static native org.apache.avro.Schema unknown$();\npublic static final org.apache.avro.Schema SCHEMA$ = unknown$();")
	} else if alone, err := n.Schema(); err == nil {
		json := alone.String()
		w.line("public static final org.apache.avro.Schema SCHEMA$ = new org.apache.avro.Schema.Parser().parse(%s);", literal(json))
		if inner {
			d.innerSchemas += len(json)
		}
	}
	w.line("public static org.apache.avro.Schema getClassSchema() { return SCHEMA$; }")
	w.line("public org.apache.avro.Schema getSchema() { return SCHEMA$; }\n}")
	c.Text = w.String()
	return c
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// literal returns JSON as a string of Java.
func literal(json string) string { return `"` + escapes.Replace(json) + `"` }

func (d *avroDeriver) record(w *writer, n *avro.SchemaNode, name string) {
	base, builder := "SpecificRecordBase", "SpecificRecordBuilderBase"
	if n.Type == "error" {
		base, builder = "SpecificExceptionBase", "SpecificErrorBuilderBase"
	}
	w.line("public class %s extends org.apache.avro.specific.%s implements org.apache.avro.specific.SpecificRecord {", name, base)
	visibility := "private"
	if d.PublicFields {
		visibility = "public"
	}
	var params, assignments, ofBuilder []string
	alike := map[string]int{}
	for _, f := range n.Fields {
		alike[lowerFirst(f.Name)]++
	}
	for _, f := range n.Fields {
		field, accessor, t := mangle(f.Name), accessorName(n, f.Name, alike[lowerFirst(f.Name)] > 1), d.javaType(&f.Type, n)
		params, assignments = append(params, boxed(t)+" "+field), append(assignments, "this."+field+" = "+field+";")
		w.line("%s %s %s;", visibility, t, field)
		nullable := slices.ContainsFunc(f.Type.Branches, isNull)
		if d.GettersReturnOptional && (nullable || !d.OptionalForNullableOnly) {
			w.line("public java.util.Optional<%s> get%s() { return java.util.Optional.ofNullable(%s); }", boxed(t), accessor, field)
		} else {
			w.line("public %s get%s() { return %s; }", t, accessor, field)
		}
		if d.OptionalGetters {
			w.line("public java.util.Optional<%s> getOptional%s() { return java.util.Optional.ofNullable(%s); }", boxed(t), accessor, field)
		}
		if !d.NoSetters {
			w.line("public void set%s(%s value) { this.%s = value; }", accessor, t, field)
		}
		ofBuilder = append(ofBuilder, t+" get"+accessor+"()", "Builder set"+accessor+"("+t+" value)", "boolean has"+accessor+"()", "Builder clear"+accessor+"()")
	}
	w.line("public %s() { }", name)
	if len(params) > 0 && n.Type == "record" {
		w.line("public %s(%s) { %s }", name, strings.Join(params, ", "), strings.Join(assignments, " "))
	}
	w.natives("java.lang.Object get(int field)", "java.nio.ByteBuffer toByteBuffer()", "static "+name+" fromByteBuffer(java.nio.ByteBuffer b)",
		"static org.apache.avro.message.BinaryMessageEncoder<"+name+"> getEncoder()", "static org.apache.avro.message.BinaryMessageDecoder<"+name+"> getDecoder()",
		"static Builder newBuilder()", "static Builder newBuilder(Builder other)", "static Builder newBuilder("+name+" other)")
	w.line("public void put(int field, java.lang.Object value) { switch (field) {")
	for i, f := range n.Fields {
		w.line("case %d: this.%s = (%s) value; break;", i, mangle(f.Name), boxed(d.javaType(&f.Type, n)))
	}
	w.line("} }")
	w.line("public static class Builder extends org.apache.avro.specific.%s<%s> {\nprivate Builder() { }", builder, name)
	w.natives(append(ofBuilder, name+" build()")...)
	w.line("}")
}

func isNull(n avro.SchemaNode) bool { return n.Type == "null" }

var (
	avroTypes = map[string]string{
		"null": "java.lang.Void", "boolean": "boolean", "int": "int", "long": "long", "float": "float", "double": "double", "bytes": "java.nio.ByteBuffer",
	}
	stringTypes = map[string]string{"String": "java.lang.String", "Utf8": "org.apache.avro.util.Utf8"}
	timeTypes   = map[string]string{
		"date": "java.time.LocalDate", "time-millis": "java.time.LocalTime", "time-micros": "java.time.LocalTime",
		"timestamp-millis": "java.time.Instant", "timestamp-micros": "java.time.Instant", "timestamp-nanos": "java.time.Instant",
		"local-timestamp-millis": "java.time.LocalDateTime", "local-timestamp-micros": "java.time.LocalDateTime", "local-timestamp-nanos": "java.time.LocalDateTime",
	}
	jodaTypes = map[string]string{"date": "org.joda.time.LocalDate", "time-millis": "org.joda.time.LocalTime", "timestamp-millis": "org.joda.time.DateTime"}
)

// javaType returns the type of a field of the record in.
func (d *avroDeriver) javaType(n, in *avro.SchemaNode) string {
	stringType := func(property string) string {
		class, _ := n.Props[property].(string)
		if strings.ContainsFunc(class, func(r rune) bool { return !isLetter(r) && !isDigit(r) && !strings.ContainsRune("._$", r) }) {
			class = ""
		}
		return cmp.Or(class, stringTypes[d.StringType], "java.lang.CharSequence")
	}
	times := timeTypes
	if d.Joda {
		times = jodaTypes
	}
	switch {
	case times[n.LogicalType] != "" && (n.Type == "int" || n.Type == "long"):
		return times[n.LogicalType]
	case n.LogicalType == "decimal" && d.Decimals && (n.Type == "bytes" || n.Type == "fixed"):
		return "java.math.BigDecimal"
	case n.LogicalType == "uuid" && d.UUIDs && n.Type == "string":
		return "java.util.UUID"
	case n.Type == "string":
		return stringType("java-class")
	case avroTypes[n.Type] != "":
		return avroTypes[n.Type]
	case isNamed(n):
		return mangle(FullName(n))
	case n.Type == "array":
		return "java.util.List<" + boxed(d.javaType(n.Items, in)) + ">"
	case n.Type == "map":
		return "java.util.Map<" + stringType("java-key-class") + ", " + boxed(d.javaType(n.Values, in)) + ">"
	case n.Type == "union":
		if i := slices.IndexFunc(n.Branches, isNull); i >= 0 && len(n.Branches) == 2 {
			return boxed(d.javaType(&n.Branches[1-i], in))
		}
		return "java.lang.Object"
	}
	owner := FullName(in)
	relative := owner[:strings.LastIndexByte(owner, '.')+1] + n.Type
	if referred := cmp.Or(d.named[relative], d.named[n.Type]); referred != nil {
		return d.javaType(referred, in)
	}
	return mangle(n.Type)
}

// mangle puts a $ after each part of a dotted name that Java reserves.
func mangle(name string) string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		if isKeyword(part) || part == "Builder" {
			parts[i] += "$"
		}
	}
	return strings.Join(parts, ".")
}

func lowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// accessorName returns what follows get and set for a field of a record. Twins, which differ only in the case of their
// first letter, get a number each.
func accessorName(record *avro.SchemaNode, field string, twin bool) string {
	lower, suffix := lowerFirst(field), ""
	if twin && field == lower {
		suffix = "$0"
	} else if twin {
		suffix = "$1"
	}
	if isKeyword(lower) || lower == "schema" || lower == "classSchema" || record.Type == "error" && (lower == "message" || lower == "cause") {
		field += "$"
	}
	var name strings.Builder
	for word := range strings.SplitSeq(field, "_") {
		if word != "" {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	if suffix != "" {
		return strings.TrimSuffix(name.String(), "$") + suffix
	}
	return name.String()
}
