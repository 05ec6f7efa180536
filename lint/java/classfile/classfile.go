// Package classfile reads the declarations in a Java class file (JVMS chapter 4), and outlines its code.
package classfile

import (
	"errors"
	"fmt"
	"strings"
)

// Synthetic is the access flag of what the compiler made up, bridge methods included.
const Synthetic = 0x1000

// File is a class file. Class names are in internal form, such as java/util/Map$Entry.
type File struct {
	Name string
	// Access holds the flags of the InnerClasses entry for a nested class.
	Access     uint16
	Super      string // empty for java/lang/Object
	Interfaces []string
	// Outer is the class of which this one is a member, if any.
	Outer string
	// Local reports a local or anonymous class.
	Local bool
	// Signature is the generic signature, if any.
	Signature string
	// Annotations holds the descriptors of the class's annotations that are visible at run time.
	Annotations []string
	// Nested holds the simple names of its member classes.
	Nested  []string
	Fields  []Member
	Methods []Member
}

// Member is a field, method or constructor.
type Member struct {
	Name       string
	Access     uint16
	Descriptor string
	// Signature is the generic signature, if any.
	Signature string
	// Constant is the value of a constant field: a string, an int64 or nil.
	Constant any
	// Annotations holds the descriptors of its annotations that are visible at run time.
	Annotations []string
	// Code is nil for a field, and for a method that has none.
	Code *Code
}

// Supertypes returns the superclass, if there is one, and then the interfaces.
func (f *File) Supertypes() []string {
	if f.Super == "" {
		return f.Interfaces
	}
	return append([]string{f.Super}, f.Interfaces...)
}

// maxAnnotationDepth is far above real code, and keeps a corrupt file from exhausting the stack.
const maxAnnotationDepth = 100

// Parse reads a class file.
func Parse(data []byte) (*File, error) {
	r := &reader{data: data}
	if r.u4() != 0xCAFEBABE {
		return nil, errors.New("not a class file")
	}
	r.u4() // the version
	r.readPool()
	f := &File{Access: r.u2(), Name: r.className(r.u2()), Super: r.className(r.u2())}
	r.each(func() { f.Interfaces = append(f.Interfaces, r.className(r.u2())) })
	r.each(func() { f.Fields = append(f.Fields, r.member()) })
	r.each(func() { f.Methods = append(f.Methods, r.member()) })
	r.attributes(func(name string) {
		switch name {
		case "Signature":
			f.Signature = r.text(r.u2())
		case "RuntimeVisibleAnnotations":
			r.each(func() { f.Annotations = append(f.Annotations, r.annotation(0)) })
		case "BootstrapMethods":
			r.each(func() {
				r.u2() // the method that links the call site
				var args []uint16
				r.each(func() { args = append(args, r.u2()) })
				args = append(args, 0, 0) // LambdaMetafactory takes the lambda's method second, and other linkers may take less
				r.lambdas = append(r.lambdas, r.handleTarget(args[1]))
			})
		case "InnerClasses":
			r.each(func() {
				inner, outer, _, access := r.className(r.u2()), r.className(r.u2()), r.u2(), r.u2()
				if inner == f.Name {
					f.Access, f.Outer, f.Local = access, outer, outer == ""
				} else if simple, ok := strings.CutPrefix(inner, f.Name+"$"); ok && outer == f.Name {
					f.Nested = append(f.Nested, simple)
				}
			})
		}
	})
	if r.err != nil {
		return nil, r.err
	}
	return f, nil
}

func (r *reader) member() Member {
	m := Member{Access: r.u2(), Name: r.text(r.u2()), Descriptor: r.text(r.u2())}
	r.attributes(func(name string) {
		switch name {
		case "Signature":
			m.Signature = r.text(r.u2())
		case "Code":
			const static = 0x0008
			m.Code = &Code{data: r.data, class: r, descriptor: m.Descriptor, static: m.Access&static != 0}
		case "ConstantValue":
			m.Constant = r.value(r.u2())
		case "RuntimeVisibleAnnotations":
			r.each(func() { m.Annotations = append(m.Annotations, r.annotation(0)) })
		}
	})
	return m
}

// annotation reads an annotation, and returns the descriptor of its type.
func (r *reader) annotation(depth int) string {
	descriptor := r.text(r.u2())
	r.each(func() {
		r.u2() // the element's name
		r.skipElementValue(depth)
	})
	return descriptor
}

func (r *reader) skipElementValue(depth int) {
	if depth > maxAnnotationDepth {
		r.fail(fmt.Errorf("annotations nest more than %d deep", maxAnnotationDepth))
		return
	}
	switch r.u1() {
	case 'e':
		r.u4()
	case '@':
		r.annotation(depth + 1)
	case '[':
		r.each(func() { r.skipElementValue(depth + 1) })
	default:
		r.u2()
	}
}
