package table

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/words"
	"flinklint/lint/release"
	"flinklint/lint/source"
	"flinklint/lint/sql"
)

// This file checks the options of a table against what the factories of its connector and its formats declare.

//go:embed options.tsv
var optionTable string

// declared is an option of a factory, in some releases.
type declared struct {
	from, to release.Version
	names    []string
	required bool
	// kind is its type, and then the values of an enum.
	kind []string
}

// factories holds the options of each "connector NAME" and "format NAME".
var factories = sync.OnceValue(func() map[string][]declared {
	all := map[string][]declared{}
	for line := range strings.Lines(optionTable) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 6 {
			first, last, _ := strings.Cut(fields[0], "-")
			d := declared{names: strings.Fields(fields[3]), required: fields[4] == "required", kind: strings.Fields(fields[5])}
			d.from, _ = release.Parse(first)
			d.to, _ = release.Parse(last)
			all[fields[1]+" "+fields[2]] = append(all[fields[1]+" "+fields[2]], d)
		}
	}
	return all
})

// separate holds the connectors that have had versions of their own since Flink 1.17, so that its release does not tell their options.
var separate = words.Set("kafka upsert-kafka jdbc")

// optionsOf returns the options that a factory may have.
func (s *Session) optionsOf(kind, name string) []declared {
	return slices.DeleteFunc(slices.Clone(factories()[kind+" "+name]), func(d declared) bool {
		if kind == "connector" && separate[name] && s.Version >= release.V1_17 {
			return d.to < release.V1_17
		}
		return s.Version < d.from || s.Version > d.to
	})
}

// role is what a statement uses a table as.
type role string

const (
	scanned role = "source"
	sink    role = "sink"
)

// value returns that of an option. It is not known if the option is not set, or has a part that is filled in elsewhere.
func (t *Table) value(key string) (value string, known bool) {
	o, set := t.options[key]
	return o.value, set && !strings.Contains(o.value, sql.Hole) && !strings.Contains(o.value, "${") && !strings.HasPrefix(o.value, "@")
}

// has reports whether one of some options may be set.
func (t *Table) has(keys ...string) bool {
	for key := range t.options {
		if strings.Contains(key, sql.Hole) || slices.Contains(keys, key) {
			return true
		}
	}
	return t.Open
}

// is reports whether an option surely has a value, in any case.
func (t *Table) is(key, value string) bool {
	own, known := t.value(key)
	return known && strings.EqualFold(own, value)
}

// Connector returns the identifier of its connector, or "" if that is not known.
func (t *Table) Connector() string {
	if name, known := t.value("connector"); known {
		return name
	}
	return ""
}

func (t *Table) lacksConnector() bool { return !t.has("connector", "connector.type") }

func (s *Session) noConnector(t *Table) *Fault {
	return s.fault(ConnectorOption, t.At, "add WITH ('connector' = ..)", "`%s` has no 'connector' option", t.Name)
}

// checkOptions checks a table that a statement uses at a place.
func (s *Session) checkOptions(t *Table, use role, at source.Span) {
	before, name := len(s.Faults), t.Connector()
	options := s.optionsOf("connector", name)
	switch {
	case t.lacksConnector() && !s.Catalog.Open && s.Catalog.catalog == defaultCatalog:
		s.noConnector(t)
	case s.miscased(t, "connector", "connector"):
	case onlyAs[name] != "" && onlyAs[name] != use:
		s.fault(ConnectorOption, t.options["connector"].valueAt, "use another table", "the connector '%s' is no %s", name, use)
	case len(options) > 0 || name == "blackhole" && s.Version >= release.V1_15:
		s.checkKeys(t, name, options)
		if len(s.Faults) == before {
			s.checkConnector(t, use)
		}
	case name != "blackhole":
		s.Unchecked = append(s.Unchecked, "the connector "+cmp.Or(name, "of "+t.Name))
	}
	for i := before; i < len(s.Faults); i++ {
		s.Faults[i].Steps = append(s.Faults[i].Steps, Step{at, fmt.Sprintf("Flink checks the options here, where `%s` is a %s", t.Name, use)})
	}
}

// miscased reports an option that names a factory in the wrong case.
func (s *Session) miscased(t *Table, key, kind string) bool {
	name, _ := t.value(key)
	lower := strings.ToLower(name)
	if name == lower || factories()[kind+" "+lower] == nil {
		return false
	}
	s.fault(ConnectorOption, t.options[key].valueAt, "write '"+lower+"': the case matters", "there is no %s '%s'", kind, name)
	return true
}

func (s *Session) checkKeys(t *Table, connector string, options []declared) {
	known, open := map[string][]declared{"connector": nil, "property-version": nil}, []string{"scan.watermark."}
	add := func(prefix string, options []declared) {
		for _, d := range options {
			for _, name := range d.names {
				known[prefix+name] = append(known[prefix+name], d)
				if d.kind[0] == "Map" {
					open = append(open, prefix+name+".")
				}
			}
		}
	}
	add("", options)
	open = append(open, t.openPrefixes()...)
	for _, key := range []string{"format", "key.format", "value.format"} {
		if _, set := t.options[key]; !set || known[key] == nil && connector != "filesystem" {
			continue
		}
		format, sure := t.value(key)
		prefix, own := strings.TrimSuffix(key, "format"), s.optionsOf("format", format)
		known[key] = append(known[key], declared{kind: []string{"String"}})
		switch {
		case !sure:
			open = append(open, prefix)
		case s.miscased(t, key, "format"):
			return
		case len(own) == 0 || connector == "filesystem": // which leaves them to the format
			open = append(open, prefix+format+".")
		default:
			add(prefix+format+".", own)
		}
		if sure && len(own) == 0 {
			s.Unchecked = append(s.Unchecked, "the format "+format)
		}
	}
	before := len(s.Faults)
	for _, key := range slices.Sorted(maps.Keys(t.options)) {
		if all, ok := known[key]; ok {
			s.checkValue(t, key, all)
		} else if !strings.Contains(key, sql.Hole) && !slices.ContainsFunc(open, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			s.fault(ConnectorOption, t.options[key].keyAt, optionHelp(key, slices.Sorted(maps.Keys(known))), "the connector '%s' has no option '%s'", connector, key).ByRelease = inSomeRelease(key, connector)
		}
	}
	for _, d := range options { // a misspelt key has its own fault
		optional := slices.ContainsFunc(known[d.names[0]], func(other declared) bool { return !other.required && other.names != nil })
		if len(s.Faults) == before && !optional {
			s.require(t, "", d.names...)
		}
	}
}

func optionHelp(key string, known []string) string {
	for _, prefix := range []string{"value.", "key.", "properties."} {
		if bare, cut := strings.CutPrefix(key, prefix); cut && slices.Contains(known, bare) {
			return "write '" + bare + "'"
		}
		if slices.Contains(known, prefix+key) {
			return "write '" + prefix + key + "'"
		}
	}
	return strings.ReplaceAll(nearest(key, known, "options"), "`", "'")
}

// inSomeRelease reports whether a key may be an option of a connector, or of a format, in any release.
func inSomeRelease(key, connector string) bool {
	for owner, options := range factories() {
		format, isFormat := strings.CutPrefix(owner, "format ")
		for _, d := range options {
			if owner == "connector "+connector && slices.Contains(d.names, key) || isFormat && strings.HasSuffix(key, format+"."+d.names[0]) {
				return true
			}
		}
	}
	return false
}

// require reports a table that has none of some options.
func (s *Session) require(t *Table, why string, keys ...string) {
	if !t.has(keys...) {
		s.fault(ConnectorOption, t.At, "add '"+keys[0]+"' = '..'", "`%s` lacks the option '%s'%s", t.Name, keys[0], why)
	}
}

func (s *Session) checkValue(t *Table, key string, all []declared) {
	value, known := t.value(key)
	var expected string
	for _, d := range all {
		expected = s.expects(d.kind, value)
		if expected == "" {
			return
		}
	}
	if known && expected != "" {
		s.fault(ConnectorOption, t.options[key].valueAt, "give it "+expected, "'%s' is no value for '%s'", value, key)
	}
}

// expects returns what an option of a kind takes, or "" if it takes the value.
func (s *Session) expects(kind []string, value string) string {
	var err error
	expected := "a whole number"
	switch kind[0] {
	case "Enum":
		if !slices.ContainsFunc(kind[1:], func(name string) bool { return strings.EqualFold(name, value) }) {
			return "one of '" + strings.Join(kind[1:], "', '") + "'"
		}
	case "Boolean":
		_, err = settings.ParseBool(value)
		expected = "'true' or 'false'"
	case "Integer":
		_, err = settings.ParseInt(value)
	case "Long":
		_, err = settings.ParseLong(value)
	case "Duration":
		_, err = settings.ParseDuration(s.Version, value)
		expected = "a duration, such as '10 s'"
	case "MemorySize":
		_, err = settings.ParseMemory(value)
		expected = "a size, such as '128 mb'"
	}
	if err == nil {
		return ""
	}
	return expected
}
