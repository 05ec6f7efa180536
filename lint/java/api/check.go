package api

import (
	"fmt"
	"slices"
	"strings"
)

// maxSignatureDepth is far above real code, and keeps a corrupt class from exhausting the stack.
const maxSignatureDepth = 255

// Check returns an error if a signature of c, which is from Describe, is not in the grammar of JVMS 4.7.9.1.
// Whoever reads them relies on that.
func (c *Class) Check() error {
	s := checker{rest: c.Signature}
	for s.typeParams(); s.rest != "" && !s.failed; {
		s.typ(0)
	}
	if s.failed || c.Signature == "" {
		return fmt.Errorf("the signature of the class is malformed: %.80q", c.Signature)
	}
	for _, m := range c.Fields() {
		s = checker{rest: m.Signature}
		s.typ(0)
		if s.failed || s.rest != "" {
			return fmt.Errorf("the signature of the field %.80q is malformed", m.Name)
		}
	}
	for _, m := range slices.Concat(c.declared.methods, c.declared.hidden) {
		s = checker{rest: m.Signature}
		s.typeParams()
		for s.need("("); !s.failed && !s.take(")"); {
			s.typ(0)
		}
		s.typ(0)
		if s.failed || s.rest != "" {
			return fmt.Errorf("the signature of the method %.80q is malformed", m.Name)
		}
	}
	return nil
}

type checker struct {
	rest   string
	failed bool
}

// take consumes the next byte, if it is one of these.
func (s *checker) take(oneOf string) bool {
	if s.rest == "" || strings.IndexByte(oneOf, s.rest[0]) < 0 {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *checker) need(oneOf string) { s.failed = !s.take(oneOf) || s.failed }

func (s *checker) name() {
	end := strings.IndexAny(s.rest, ".;[<>:")
	s.rest, s.failed = s.rest[max(end, 0):], s.failed || end <= 0
}

func (s *checker) typeParams() {
	for open := s.take("<"); open && !s.failed && !s.take(">"); {
		s.name()
		s.need(":")
		s.take(":") // an interface as the first bound
		for s.typ(0); !s.failed && s.take(":"); {
			s.typ(0)
		}
	}
}

func (s *checker) typ(depth int) {
	switch {
	case depth > maxSignatureDepth:
		s.failed = true
	case s.take("["):
		s.typ(depth + 1)
	case s.take("T"):
		s.name()
		s.need(";")
	case s.take("L"):
		for more := true; more && !s.failed; more = s.take(".") {
			s.name()
			for open := s.take("<"); open && !s.failed && !s.take(">"); {
				if !s.take("*") {
					s.take("+-")
					s.typ(depth + 1)
				}
			}
		}
		s.need(";")
	default:
		s.need("BCDFIJSZV")
	}
}
