package sql

import (
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/release"
)

// This file reads data types.

// builtInTypes maps each name of a type to the one that stands for its synonyms.
var builtInTypes = func() map[string]string {
	all := map[string]string{}
	for _, names := range strings.Split(`STRING VARCHAR CHAR CHARACTER,BYTES BINARY VARBINARY,BOOLEAN,TINYINT,SMALLINT,INT INTEGER,BIGINT,
		FLOAT,REAL,DOUBLE,DECIMAL DEC NUMERIC,DATE,TIME,TIMESTAMP,TIMESTAMP_LTZ,ARRAY,MULTISET,MAP,ROW,RAW`, ",") {
		for name := range strings.FieldsSeq(names) {
			all[name] = strings.Fields(names)[0]
		}
	}
	return all
}()

var (
	sizedTypes = words.Set("VARCHAR CHAR CHARACTER BINARY VARBINARY DECIMAL DEC NUMERIC TIME TIMESTAMP TIMESTAMP_LTZ")
	otherTypes = words.Set("INTERVAL VARIANT UUID GEOMETRY NULL BITMAP STRUCTURED DESCRIPTOR ANY RAW SYMBOL")
)

// dataType reads a type. One that is not in a CAST may say whether it takes null.
func (p *parser) dataType(nullability bool) *Type {
	defer p.deeper()()
	first := p.peek(0)
	t := &Type{Name: builtInTypes[first.key], Precision: -1}
	switch {
	case otherTypes[first.key], first.key == "TIMESTAMP_LTZ" && p.version < release.V1_13, first.kind == quotedToken:
		p.unknown()
	case t.Name == "" && !p.isName(first):
		p.fail("a type")
	case t.Name == "":
		t.Name, t.Custom = p.name().String(), true
	default:
		p.advance()
		p.typeArguments(t, first.key)
	}
	for t.Range = p.since(first.Start); ; t.Range = p.since(first.Start) {
		if p.is("CHARACTER") || !nullability && p.is("NOT", "NULL") {
			p.unknown()
		}
		_ = p.take("NOT", "NULL") || p.take("NULL")
		collection := p.takeAny("ARRAY", "MULTISET")
		if collection == "" {
			return t
		}
		p.deeper() // for good, since the tree gets deeper too
		t = &Type{Name: collection, Parts: []Column{{Type: t}}}
	}
}

func (p *parser) typeArguments(t *Type, written string) {
	part := func() Column { return Column{Type: p.dataType(true)} }
	switch {
	case written == "DOUBLE":
		p.take("PRECISION")
	case written == "ROW":
		closing := map[string]string{"<": ">", "(": ")"}[p.takeAny("<", "(")]
		if closing == "" || p.is(closing) {
			p.unknown()
		}
		t.Parts = list(p, func() Column {
			field := Column{Name: p.word(), Type: p.dataType(true)}
			if p.peek(0).kind == stringToken {
				p.stringLiteral()
			}
			return field
		})
		p.need(closing)
	case written == "MAP" || written == "ARRAY" || written == "MULTISET":
		p.need("<")
		t.Parts = append(t.Parts, part())
		if written == "MAP" {
			p.need(",")
			t.Parts = append(t.Parts, part())
		}
		p.need(">")
	case sizedTypes[written]:
		if written == "CHAR" || written == "CHARACTER" || written == "BINARY" {
			p.take("VARYING")
		}
		if p.take("(") {
			t.Precision = p.integer()
			if t.Name == "DECIMAL" && p.take(",") {
				p.integer()
			}
			p.need(")")
		}
		if written == "TIMESTAMP" && p.take("WITH", "LOCAL", "TIME", "ZONE") {
			t.Name = "TIMESTAMP_LTZ"
		} else if strings.HasPrefix(written, "TIME") && (written == "TIMESTAMP_LTZ" || !p.take("WITHOUT", "TIME", "ZONE")) && p.is("WITH", "WITHOUT") && p.peek(1).key != "(" {
			p.unknown()
		}
	}
}
