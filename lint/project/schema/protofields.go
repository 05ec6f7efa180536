package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/emicklei/proto"
)

// message collects what the fields of a message add to its class.
type message struct {
	*protoFile
	// scope is its full name.
	scope string
	// getters are in the message and its builder, and setters only in the builder.
	getters, setters []string
	// members holds the constants and the enums of the oneofs.
	members writer
}

var scalars = map[string]string{
	"double": "double", "float": "float", "bool": "boolean", "string": "java.lang.String", "bytes": protobuf + "ByteString",
	"int32": "int", "uint32": "int", "sint32": "int", "fixed32": "int", "sfixed32": "int",
	"int64": "long", "uint64": "long", "sint64": "long", "fixed64": "long", "sfixed64": "long",
}

// resolve looks a type up from the innermost scope outward.
func (m *message) resolve(name string) protoType {
	if scalar, ok := scalars[name]; ok {
		return protoType{java: scalar}
	}
	scope := m.scope
	name, absolute := strings.CutPrefix(name, ".")
	if absolute {
		scope = ""
	}
	for {
		if t := cmp.Or(m.types[qualify(scope, name)], m.all[qualify(scope, name)]); t.java != "" {
			return t
		}
		if scope == "" {
			break
		}
		scope = scope[:max(strings.LastIndexByte(scope, '.'), 0)]
	}
	if known, ok := strings.CutPrefix(name, "google.protobuf."); ok {
		return protoType{protobuf + known, known == "NullValue"}
	}
	return protoType{java: unknownType}
}

// takenNames are those whose getters every message has already.
var takenNames = []string{"Class", "CachedSize", "SerializedSize", "DefaultInstanceForType", "ParserForType", "AllFields", "DescriptorForType", "UnknownFields"}

func accessor(field string) string {
	name := camel(field)
	if slices.Contains(takenNames, name) {
		return name + "_"
	}
	return name
}

func (m *message) add(elements []proto.Visitee) {
	for _, e := range elements {
		switch e := e.(type) {
		case *proto.NormalField:
			m.field(e.Field, e.Repeated, e.Optional || m.proto2)
		case *proto.OneOfField:
			m.field(e.Field, false, true)
		case *proto.Group:
			m.field(&proto.Field{Name: e.Name, Type: e.Name, Sequence: e.Sequence}, e.Repeated, true)
		case *proto.MapField:
			m.mapField(e)
		case *proto.Oneof:
			m.oneof(e)
		}
	}
}

// declare adds the number of a field, and returns the name of its accessors.
func (m *message) declare(f *proto.Field) string {
	name := accessor(f.Name)
	m.members.line("public static final int %s_FIELD_NUMBER = %d;", strings.ToUpper(f.Name), f.Sequence)
	m.setters = append(m.setters, "Builder clear"+name+"()")
	return name
}

// field adds the accessors of a field. One with presence has a has method even if it is a scalar.
func (m *message) field(f *proto.Field, repeated, presence bool) {
	name, t := m.declare(f), m.resolve(f.Type)
	_, scalar := scalars[f.Type]
	isMessage := !scalar && !t.isEnum
	values := []string{t.java + " value"}
	if isMessage && t.java != unknownType {
		values = append(values, t.java+".Builder value")
	}
	if !repeated {
		m.getters = append(m.getters, t.java+" get"+name+"()")
		if presence || isMessage {
			m.getters = append(m.getters, "boolean has"+name+"()")
		}
		for _, value := range values {
			m.setters = append(m.setters, "Builder set"+name+"("+value+")")
		}
		switch {
		case f.Type == "string":
			m.getters = append(m.getters, protobuf+"ByteString get"+name+"Bytes()")
		case t.isEnum && !m.proto2:
			m.getters, m.setters = append(m.getters, "int get"+name+"Value()"), append(m.setters, "Builder set"+name+"Value(int value)")
		case len(values) > 1:
			m.setters = append(m.setters, "Builder merge"+name+"("+values[0]+")", t.java+".Builder get"+name+"Builder()")
		}
		return
	}
	list, all := "java.util.List<"+boxed(t.java)+">", "java.lang.Iterable<? extends "+boxed(t.java)+">"
	if f.Type == "string" {
		list, all = protobuf+"ProtocolStringList", "java.lang.Iterable<java.lang.String>"
	}
	m.getters = append(m.getters, list+" get"+name+"List()", "int get"+name+"Count()", t.java+" get"+name+"(int index)")
	m.setters = append(m.setters, "Builder addAll"+name+"("+all+" values)")
	for _, value := range values {
		m.setters = append(m.setters, "Builder add"+name+"("+value+")", "Builder set"+name+"(int index, "+value+")")
	}
}

func (m *message) mapField(f *proto.MapField) {
	name, key, value := m.declare(f.Field), m.resolve(f.KeyType).java, m.resolve(f.Type).java
	whole := "java.util.Map<" + boxed(key) + ", " + boxed(value) + ">"
	m.getters = append(m.getters, whole+" get"+name+"Map()", whole+" get"+name+"()", "int get"+name+"Count()", "boolean contains"+name+"("+key+" key)",
		value+" get"+name+"OrDefault("+key+" key, "+value+" otherwise)", value+" get"+name+"OrThrow("+key+" key)")
	m.setters = append(m.setters, "Builder put"+name+"("+key+" key, "+value+" value)", "Builder putAll"+name+"("+whole+" values)", "Builder remove"+name+"("+key+" key)")
}

func (m *message) oneof(o *proto.Oneof) {
	var cases []string
	for _, e := range o.Elements {
		if f, ok := e.(*proto.OneOfField); ok {
			cases = append(cases, strings.ToUpper(f.Name))
		}
	}
	name := camel(o.Name)
	cases = append(cases, strings.ToUpper(strings.ReplaceAll(o.Name, "_", ""))+"_NOT_SET")
	m.members.line("public enum %sCase implements %sInternal.EnumLite { %s; public native int getNumber(); }", name, protobuf, strings.Join(cases, ", "))
	m.getters = append(m.getters, m.types[m.scope].java+"."+name+"Case get"+name+"Case()")
	m.setters = append(m.setters, "Builder clear"+name+"()")
	m.add(o.Elements)
}
