package schema

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/emicklei/proto"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/source"
)

const (
	protobuf = "com.google.protobuf."
	// maxProtoDepth is far above the nesting that protoc allows, and keeps the parser's stack small.
	maxProtoDepth = 200
)

// protoFile is a parsed .proto file.
type protoFile struct {
	source   *source.File
	elements []proto.Visitee
	// pkg is the package of the schema, and javaPackage and outer are those that protoc gives it.
	pkg, javaPackage, outer string
	multiple, proto2        bool
	// types holds the messages and enums that it defines, by full name. all holds those of every file.
	types, all map[string]protoType
}

type protoType struct {
	java   string
	isEnum bool
}

// Proto derives the classes of .proto files, which may refer to each other.
func Proto(files []*source.File) (classes []Class, faults []Fault) {
	parsed, errs := make([]*protoFile, len(files)), make([]error, len(files))
	parallel.For(len(files), func(i int) { parsed[i], errs[i] = parseProto(files[i]) })
	all := map[string]protoType{}
	for i, f := range parsed {
		if errs[i] != nil {
			faults = append(faults, Fault{files[i], errs[i]})
			continue
		}
		for name, t := range f.types {
			if other, twice := all[name]; twice && other != t {
				t = protoType{java: unknownType} // Only the build knows which one an import means.
			}
			all[name] = t
		}
	}
	for _, f := range parsed {
		if f != nil {
			f.all = all
			classes = append(classes, f.classes()...)
		}
	}
	return classes, faults
}

// unknownType is the name of no class.
const unknownType = "ProtobufTypeNotFound"

var protoStringOrComment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|/\*(?s:.*?)\*/|//[^\n]*`)
})

// checkShape refuses what the parser cannot cope with: it recurses without a limit, and may never return from an open bracket.
func checkShape(text string) error {
	code, depth := protoStringOrComment().ReplaceAllString(text, " "), 0
	for _, r := range code {
		switch r {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if depth > maxProtoDepth {
			return fmt.Errorf("it nests more than %d deep", maxProtoDepth)
		}
	}
	if depth != 0 || strings.ContainsAny(code, "\"'`") || strings.Contains(code, "/*") {
		return errors.New("a bracket, a string or a comment is not closed")
	}
	return nil
}

// protoEnd declares nothing. It ends the body of an rpc whose brace the parser has taken for something else.
const protoEnd = "\nextend E {} extend E {}"

func parseProto(file *source.File) (f *protoFile, err error) {
	if err := checkShape(file.Text); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // The parser does that on some broken files.
			f, err = nil, errors.New("it does not parse")
		}
	}()
	parser := proto.NewParser(strings.NewReader(file.Text + protoEnd))
	parser.Filename(filepath.Base(file.Path))
	tree, err := parser.Parse()
	if err != nil {
		return nil, err
	}
	f = &protoFile{source: file, elements: tree.Elements, proto2: true, types: map[string]protoType{}}
	options, edition := map[string]string{}, ""
	for _, e := range tree.Elements {
		switch e := e.(type) {
		case *proto.Package:
			f.pkg = e.Name
		case *proto.Syntax:
			f.proto2 = e.Value == "proto2"
		case *proto.Edition:
			f.proto2, edition = false, e.Value
		case *proto.Option:
			options[e.Name] = e.Constant.Source
		}
	}
	f.javaPackage, f.multiple = cmp.Or(options["java_package"], f.pkg), options["java_multiple_files"] == "true" || edition >= "2024"
	f.outer = camel(strings.TrimSuffix(filepath.Base(file.Path), ".proto"))
	if edition >= "2024" {
		f.outer += "Proto"
	} else if declares(tree.Elements, f.outer) {
		f.outer += "OuterClass"
	}
	f.outer = cmp.Or(options["java_outer_classname"], f.outer)
	around := f.javaPackage
	if !f.multiple {
		around = qualify(around, f.outer)
	}
	f.list(tree.Elements, f.pkg, around)
	return f, nil
}

// definition returns the name and the contents of a message, a group or an enum, or no name.
func definition(e proto.Visitee) (name string, elements []proto.Visitee, isEnum bool) {
	switch e := e.(type) {
	case *proto.Message:
		if !e.IsExtend {
			return e.Name, e.Elements, false
		}
	case *proto.Group:
		return e.Name, e.Elements, false
	case *proto.Enum:
		return e.Name, e.Elements, true
	}
	return "", nil, false
}

func declares(elements []proto.Visitee, wanted string) bool {
	return slices.ContainsFunc(elements, func(e proto.Visitee) bool {
		service, _ := e.(*proto.Service)
		name, inner, _ := definition(e)
		return name == wanted || service != nil && service.Name == wanted || declares(inner, wanted)
	})
}

func (f *protoFile) list(elements []proto.Visitee, scope, java string) {
	for _, e := range elements {
		if name, inner, isEnum := definition(e); name != "" {
			f.types[qualify(scope, name)] = protoType{qualify(java, name), isEnum}
			f.list(inner, qualify(scope, name), qualify(java, name))
		}
	}
}

func (f *protoFile) classes() (classes []Class) {
	add := func(name string, w *writer) {
		classes = append(classes, Class{f.javaPackage, name, w.String(), f.source})
	}
	outer := newWriter(f.javaPackage)
	outer.line("public final class %s {\nprivate %[1]s() { }", f.outer)
	outer.natives("static " + protobuf + "Descriptors.FileDescriptor getDescriptor()")
	for _, e := range f.elements {
		name, _, isEnum := definition(e)
		switch {
		case name == "":
		case !f.multiple:
			f.define(outer, outer, e, f.pkg, "static")
		default:
			own, view := newWriter(f.javaPackage), newWriter(f.javaPackage)
			f.define(own, view, e, f.pkg, "")
			add(name, own)
			if !isEnum {
				add(name+"OrBuilder", view)
			}
		}
	}
	outer.line("}")
	add(f.outer, outer)
	return classes
}

// define writes a message or an enum. The interface that a message shares with its builder goes to view.
func (f *protoFile) define(w, view *writer, e proto.Visitee, scope, modifier string) {
	name, elements, isEnum := definition(e)
	if isEnum {
		f.enum(w, name, elements)
		return
	}
	scope = qualify(scope, name)
	m := &message{protoFile: f, scope: scope}
	m.add(elements)
	view.line("public interface %sOrBuilder extends %sMessageOrBuilder {", name, protobuf)
	for _, getter := range m.getters {
		view.line("%s;", strings.Replace(getter, protobuf+"ProtocolStringList", "java.util.List<java.lang.String>", 1))
	}
	view.line("}")

	w.line("public %s final class %s extends %sGeneratedMessageV3 implements %[2]sOrBuilder {\nprivate %[2]s() { }", modifier, name, protobuf)
	w.WriteString(m.members.String())
	w.natives(m.getters...)
	for _, from := range []string{"byte[]", "java.nio.ByteBuffer", "java.io.InputStream", protobuf + "ByteString", protobuf + "CodedInputStream"} {
		w.natives("static "+name+" parseFrom("+from+" data)", "static "+name+" parseFrom("+from+" data, "+protobuf+"ExtensionRegistryLite registry)")
	}
	common := []string{name + " getDefaultInstanceForType()", "static " + protobuf + "Descriptors.Descriptor getDescriptor()"}
	w.natives(common...)
	w.natives("static "+name+" parseDelimitedFrom(java.io.InputStream data)", "static "+name+" getDefaultInstance()",
		"static "+protobuf+"Parser<"+name+"> parser()", protobuf+"Parser<"+name+"> getParserForType()",
		"static Builder newBuilder()", "static Builder newBuilder("+name+" prototype)", "Builder toBuilder()", "Builder newBuilderForType()",
		"boolean equals(java.lang.Object other)", "int hashCode()")
	w.line("public static final class Builder extends %sGeneratedMessageV3.Builder<Builder> implements %sOrBuilder {\nprivate Builder() { }", protobuf, name)
	w.natives(slices.Concat(m.getters, m.setters, common, []string{name + " build()", name + " buildPartial()", "Builder mergeFrom(" + name + " other)"})...)
	w.line("}")
	for _, inner := range elements {
		if name, _, _ := definition(inner); name != "" {
			f.define(w, w, inner, scope, "static")
		}
	}
	w.line("}")
}

func (f *protoFile) enum(w *writer, name string, elements []proto.Visitee) {
	var constants, numbers []string
	first := map[int]string{}
	for _, e := range elements {
		value, ok := e.(*proto.EnumField)
		if !ok {
			continue
		}
		if original, alias := first[value.Integer]; alias {
			numbers = append(numbers, fmt.Sprintf("public static final %s %s = %s;", name, value.Name, original))
		} else {
			first[value.Integer], constants = value.Name, append(constants, value.Name)
		}
		numbers = append(numbers, fmt.Sprintf("public static final int %s_VALUE = %d;", value.Name, value.Integer))
	}
	if !f.proto2 {
		constants = append(constants, "UNRECOGNIZED")
	}
	w.line("public enum %s implements %sProtocolMessageEnum {\n%s;\n%s", name, protobuf, strings.Join(constants, ", "), strings.Join(numbers, "\n"))
	w.natives("int getNumber()", "static "+name+" forNumber(int value)", "static "+protobuf+"Descriptors.EnumDescriptor getDescriptor()")
	w.line("}")
}

// camel turns a name such as order_v2id into OrderV2Id.
func camel(name string) string {
	var out strings.Builder
	capital := true
	for _, r := range name {
		switch {
		case isLetter(r) && capital:
			out.WriteString(strings.ToUpper(string(r)))
		case isLetter(r) || isDigit(r):
			out.WriteRune(r)
		}
		capital = !isLetter(r)
	}
	return out.String()
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
