package gen

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/java/api/internal/classfile"
)

const (
	visible     = api.Public | api.Protected
	commonFlags = visible | api.Private | api.Static | api.Final
	classFlags  = commonFlags | api.Interface | api.Abstract | api.Enum
	fieldFlags  = commonFlags | api.Transient | api.Enum
	methodFlags = commonFlags | api.Varargs | api.Abstract
)

const typeInfoAnnotation = "Lorg/apache/flink/api/common/typeinfo/TypeInfo;"

// hooks holds the methods that serializers call by reflection, whatever their access.
var hooks = map[string]bool{
	"<init>()V": true,
	"writeObject(Ljava/io/ObjectOutputStream;)V": true,
	"readObject(Ljava/io/ObjectInputStream;)V":   true,
	"writeReplace()Ljava/lang/Object;":           true,
	"readResolve()Ljava/lang/Object;":            true,
}

func dotted(internalName string) string { return strings.ReplaceAll(internalName, "/", ".") }

func packageOf(name string) string { return name[:max(strings.LastIndexByte(name, '.'), 0)] }

func supertypes(f *classfile.File) []string {
	if f.Super == "" {
		return f.Interfaces
	}
	return append([]string{f.Super}, f.Interfaces...)
}

// description is what the facts keep of a class file.
type description struct {
	api.Class
	fields, methods []api.Member
}

func describe(f *classfile.File) description {
	c := description{Class: api.Class{
		Name:        dotted(f.Name),
		Access:      api.Access(f.Access) & classFlags,
		Signature:   f.Signature,
		HasTypeInfo: slices.Contains(f.Annotations, typeInfoAnnotation),
	}}
	if c.Signature == "" {
		for _, name := range supertypes(f) {
			c.Signature += "L" + name + ";"
		}
	}
	for _, m := range f.Fields {
		// Synthetic instance fields stay: Java serialization writes an inner class's this$0.
		if api.Access(m.Access)&api.Static == 0 || isAPI(m) {
			c.fields = append(c.fields, describeMember(m, fieldFlags))
		}
	}
	for _, m := range f.Methods {
		if m.Name == "<init>" && f.Outer != "" && c.Access&api.Static == 0 {
			m.Descriptor = strings.Replace(m.Descriptor, "(L"+f.Outer+";", "(", 1)
		}
		if isAPI(m) || hooks[m.Name+m.Descriptor] {
			c.methods = append(c.methods, describeMember(m, methodFlags))
		}
	}
	return c
}

func isAPI(m classfile.Member) bool {
	return api.Access(m.Access)&visible != 0 && m.Access&classfile.Synthetic == 0
}

func describeMember(m classfile.Member, flags api.Access) api.Member {
	signature, _, _ := strings.Cut(cmp.Or(m.Signature, m.Descriptor), "^") // the throws clause
	return api.Member{Name: m.Name, Access: api.Access(m.Access) & flags, Signature: signature, Constant: m.Constant}
}

// classInSignature matches a class outside the default package. A type parameter whose name holds
// an L cannot match, because no slash follows it before the next delimiter.
var classInSignature = regexp.MustCompile(`L([^;<>:.()\[/]+/[^;<>:.]+)`)

// mentions returns the binary names of the classes in a signature. Of an inner class of a
// parameterized class (LOuter<TT;>.Inner;) it finds the outer one.
func mentions(signature string) (names []string) {
	for _, m := range classInSignature.FindAllStringSubmatch(signature, -1) {
		names = append(names, dotted(m[1]))
	}
	return names
}
