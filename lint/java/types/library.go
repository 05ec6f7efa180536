package types

import (
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/project"
	"flinklint/lint/release"
)

// library turns the generated facts of one Flink release into classes.
type library struct {
	facts *api.Set
	// classes is by binary name, and byPath by that name with slashes, as signatures have it.
	classes, byPath map[string]*Class
	// index and module are set for one that has the jars of a module too.
	index  *Index
	module *project.Module
}

func (x *Index) library(v release.Version) *library {
	if x.libraries[v] == nil {
		x.libraries[v] = &library{facts: api.For(v), classes: map[string]*Class{}, byPath: map[string]*Class{}}
	}
	return x.libraries[v]
}

// LibraryOn returns a library's class as a release of Flink has it, whichever the project uses, or nil.
// It is comparable with the classes of other releases only by name.
func (x *Index) LibraryOn(v release.Version, name string) *Class { return x.library(v).known(name) }

// class returns the class with the binary name, which is Missing if the facts lack it.
func (l *library) class(name string) *Class {
	c := l.classes[name]
	if c == nil && l.module != nil {
		c = l.withJars(name)
		l.classes[name] = c
	} else if c == nil {
		c = l.missing(name)
		c.facts = l.facts.Class(name)
		if c.facts != nil {
			c.Missing, c.Access = false, c.facts.Access
		}
		for _, p := range primitives {
			if p.box == name {
				c.unboxed = p.typ
			}
		}
		l.classes[name] = c
	}
	return c
}

// known is like class, but returns nil for a missing one.
func (l *library) known(name string) *Class {
	if c, asked := l.classes[name]; c == nil && l.module == nil && (asked || l.facts.Class(name) == nil) {
		l.classes[name] = nil // most names that are tried are no class, and get none made for them
		return nil
	}
	if c := l.class(name); !c.Missing {
		return c
	}
	return nil
}

func (l *library) missing(name string) *Class {
	return &Class{Name: name, Simple: name[strings.LastIndexAny(name, ".$")+1:], Missing: true, lib: l}
}

func (l *library) classAt(path string) *Class {
	c := l.byPath[path]
	if c == nil {
		c = l.class(strings.ReplaceAll(path, "/", "."))
		l.byPath[path] = c
		if c.Missing && l.module != nil {
			l.module.Classpath.Need(c.Name)
		}
	}
	return c
}

func (l *library) readHeader(c *Class) {
	if i := strings.LastIndexByte(c.Name, '$'); i > 0 && c.Access&api.Static == 0 {
		outer := l.class(c.Name[:i])
		own := outer.TypeParams()
		c.enclosing = slices.Concat(outer.enclosing, own)
	}
	s := signature{lib: l, rest: c.facts.Signature, owner: c}
	s.typeParams(&c.params)
	for s.rest != "" {
		if super := s.typ(); c.Name != ObjectName && super.Decl() != nil {
			c.supers = append(c.supers, super)
		}
	}
	if c.jar != nil { // Jars of different versions may have classes that extend each other.
		c.stage |= inSupers
		for i, super := range c.supers {
			super.Class.TypeParams()
			if super.Class.stage&inSupers != 0 {
				c.supers[i] = l.missing("a cyclic supertype of " + c.Name).Raw()
			}
		}
		c.stage &^= inSupers
	}
}

func (l *library) readFields(c *Class) {
	for _, m := range c.facts.Fields() {
		s := signature{lib: l, rest: m.Signature, owner: c}
		c.fields = append(c.fields, &Field{Name: m.Name, Owner: c, Access: m.Access, Type: s.typ(), constant: m.Constant, folded: true, typeInfo: m.HasTypeInfo})
	}
}

func (l *library) readMethod(c *Class, facts api.Member) *Method {
	m := &Method{Name: facts.Name, Owner: c, Access: facts.Access, code: facts.Code}
	s := signature{lib: l, rest: facts.Signature, owner: c, method: m}
	s.typeParams(&m.TypeParams)
	for s.take('('); !s.take(')'); {
		m.Params = append(m.Params, s.typ())
	}
	m.Result = s.typ()
	return m
}

// signature reads the grammar of JVMS 4.7.9.1.
type signature struct {
	lib    *library
	rest   string
	owner  *Class
	method *Method
}

func (s *signature) take(c byte) bool {
	if s.rest == "" || s.rest[0] != c {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *signature) until(stops string) string {
	i := strings.IndexAny(s.rest, stops)
	word := s.rest[:i]
	s.rest = s.rest[i:]
	return word
}

// typeParams reads the list twice, since a bound may name a later parameter.
func (s *signature) typeParams(params *[]*TypeParam) {
	if !s.take('<') {
		return
	}
	start := s.rest
	for pass := range 2 {
		s.rest = start
		for i := 0; !s.take('>'); i++ {
			name := s.until(":")
			if pass == 0 {
				*params = append(*params, &TypeParam{Name: name})
			}
			var bounds []*Type
			for s.take(':') {
				if s.rest[0] != ':' {
					bounds = append(bounds, s.typ())
				}
			}
			(*params)[i].Bound = bounds[0]
		}
	}
}

func (s *signature) typ() *Type {
	switch {
	case s.take('['):
		return ArrayOf(s.typ())
	case s.take('*'):
		return &Type{Kind: Wildcard, Elem: s.lib.class(ObjectName).Raw()}
	case s.take('+'):
		return &Type{Kind: Wildcard, Elem: s.typ()}
	case s.take('-'):
		return &Type{Kind: Wildcard, Elem: s.typ(), Lower: true}
	case s.take('T'):
		name := s.until(";")
		s.take(';')
		return s.variable(name)
	case s.take('L'):
		return s.classType()
	}
	for _, p := range primitives {
		if s.take(p.descriptor) {
			return p.typ
		}
	}
	panic("bad signature in the facts of " + s.owner.Name + ": " + s.rest)
}

func (s *signature) classType() *Type {
	name := s.until("<.;")
	var outer []*Type
	for {
		var args []*Type
		if s.take('<') {
			for !s.take('>') {
				args = append(args, s.typ())
			}
		}
		if s.take('.') {
			name, outer = name+"$"+s.until("<.;"), append(outer, args...)
			continue
		}
		s.take(';')
		if args == nil && outer == nil {
			return s.lib.classAt(name).Raw()
		}
		return &Type{Kind: Declared, Class: s.lib.classAt(name), Args: args, outer: outer}
	}
}

// variable finds a parameter of the method, of its class, or of a class around that.
func (s *signature) variable(name string) *Type {
	params := s.owner.TypeParams()
	scopes := [3][]*TypeParam{1: params, 2: s.owner.enclosing}
	if s.method != nil {
		scopes[0] = s.method.TypeParams
	}
	for _, scope := range scopes {
		for _, p := range slices.Backward(scope) {
			if p.Name == name {
				return p.Type()
			}
		}
	}
	return nil
}
