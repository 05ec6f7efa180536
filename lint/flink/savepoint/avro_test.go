package savepoint

import (
	"strings"
	"testing"
)

func TestResolution(t *testing.T) {
	record := func(fields string) string { return `{"type": "record", "name": "a.R", "fields": [` + fields + `]}` }
	of := func(t string) string { return record(`{"name": "f", "type": ` + t + `}`) }
	enum := func(rest string) string { return of(`{"type": "enum", "name": "E", ` + rest + `}`) }
	for _, c := range []struct {
		writer, reader, refusal string
		changed                 bool
	}{
		{writer: of(`"int"`), reader: strings.Replace(of(`{"type": "int", "logicalType": "date"}`), "a.R", "b.R", 1)},
		{writer: of(`["null", "R"]`), reader: of(`["null", "R"]`)},
		{writer: of(`"int"`), reader: of(`["null", "double"]`), changed: true},
		{writer: of(`"string"`), reader: of(`"bytes"`), changed: true},
		{writer: of(`"long"`), reader: of(`"int"`), refusal: "`R.f` was long and is int"},
		{writer: of(`["null", "int"]`), reader: of(`"int"`), refusal: "was null"},
		{writer: of(`["null", "int"]`), reader: of(`["null", "string"]`), refusal: "no longer has int"},
		{writer: of(`{"type": "array", "items": "int"}`), reader: of(`{"type": "array", "items": "string"}`), refusal: "was int and is string"},
		{writer: of(`{"type": "fixed", "name": "F", "size": 4}`), reader: of(`{"type": "fixed", "name": "F", "size": 8}`), refusal: "was F"},
		{writer: enum(`"symbols": ["A", "B"]`), reader: enum(`"symbols": ["A"]`), refusal: "no longer has B"},
		{writer: enum(`"symbols": ["A", "B"]`), reader: enum(`"symbols": ["A"], "default": "A"`), changed: true},
		{writer: record(""), reader: record(`{"name": "f", "type": ["null", "int"], "default": null}`), changed: true},
		{writer: of(`"int"`), reader: strings.Replace(of(`"int"`), "a.R", "S", 1), refusal: "was R and is S"},
		{writer: of(`"int"`), reader: strings.Replace(of(`"int"`), `"a.R"`, `"S", "aliases": ["a.R"]`, 1)},
	} {
		r := &resolution{seen: map[[2]*schema]bool{}}
		refusal := r.resolve(parseSchema(c.writer), parseSchema(c.reader), "R")
		if (refusal == "") != (c.refusal == "") || !strings.Contains(refusal, c.refusal) || refusal == "" && r.changed != c.changed {
			t.Errorf("%s read by %s: refusal %q, changed %t", c.writer, c.reader, refusal, r.changed)
		}
	}
}

func TestNamesakesInTwoNamespaces(t *testing.T) {
	s := parseSchema(`{"type": "record", "name": "a.R", "fields": [ // Avro takes comments
		{"name": "first", "type": {"type": "fixed", "name": "Id", "size": 4}},
		{"name": "second", "type": {"type": "fixed", "name": "b.Id", "size": 8}},
		{"name": "again", "type": "Id"}]}`)
	if s == nil || s.fields[2].schema != s.fields[0].schema {
		t.Errorf("Id is not the one of its own namespace in %+v", s)
	}
}

func TestWhatIsNoSchema(t *testing.T) {
	for _, text := range []string{"", "{", "7", `"Unknown"`, `{"type": "array"}`, `["int", 1]`, `{"type": "record", "name": "R", "fields": [1]}`} {
		if s := parseSchema(text); s != nil {
			t.Errorf("%s gives %v", text, s)
		}
	}
}
