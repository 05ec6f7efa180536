package table

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/release"
	"flinklint/lint/source"
	"flinklint/lint/sql"
)

// This file holds what connectors and formats do beyond declaring options.

var (
	onlyAs        = map[string]role{"print": sink, "blackhole": sink, "datagen": scanned}
	selfContained = words.Set("datagen print blackhole kafka upsert-kafka jdbc filesystem")
	// plainFormats have only inserts, and changeFormats updates too.
	plainFormats  = words.Set("json csv raw avro avro-confluent protobuf parquet orc")
	changeFormats = words.Set("debezium-json canal-json maxwell-json ogg-json debezium-avro-confluent")
)

// Format returns the format of its values, or "" if that is not known.
func (t *Table) Format() string {
	for _, key := range []string{"format", "value.format"} {
		if format, known := t.value(key); known {
			return format
		} else if t.has(key) {
			break
		}
	}
	return ""
}

// openPrefixes returns those of the keys that a connector takes without declaring each.
func (t *Table) openPrefixes() (prefixes []string) {
	switch t.Connector() {
	case "kafka", "upsert-kafka":
		return []string{"properties."}
	case "datagen":
		for _, c := range t.Columns {
			prefixes = append(prefixes, "fields."+c.Name+".")
		}
	}
	return prefixes
}

func (s *Session) checkConnector(t *Table, use role) {
	format := t.Format()
	if strings.HasSuffix(t.Connector(), "kafka") { // 'filesystem' leaves out its partitions, and some formats' checks
		s.checkFormat(t, format)
	}
	switch t.Connector() {
	case "kafka":
		s.checkKafka(t, use)
		s.checkMetadata(t, use)
	case "jdbc":
		s.together(t, "username", "password")
		s.together(t, "lookup.cache.max-rows", "lookup.cache.ttl")
		s.together(t, "scan.partition.column", "scan.partition.num", "scan.partition.lower-bound", "scan.partition.upper-bound")
	case "datagen":
		for _, c := range t.Columns {
			if prefix := "fields." + c.Name; t.is(prefix+".kind", "sequence") {
				s.together(t, prefix+".kind", prefix+".start", prefix+".end")
			}
		}
	case "upsert-kafka":
		s.checkMetadata(t, use)
		if t.key == nil {
			s.fault(ConnectorOption, t.At, "add PRIMARY KEY (..) NOT ENFORCED", "`%s` has no primary key, which 'upsert-kafka' needs for the key of a record", t.Name)
		} else if changeFormats[format] {
			s.fault(ConnectorOption, t.options["value.format"].valueAt, "use a plain format such as 'json', or the connector 'kafka'", "'upsert-kafka' takes no format that has updates of its own")
		}
	case "filesystem":
		s.require(t, "", "path")
		s.require(t, "", "format")
	}
}

func (s *Session) checkKafka(t *Table, use role) {
	s.require(t, "", "topic", "topic-pattern")
	s.require(t, "", "format", "value.format")
	s.together(t, "key.format", "key.fields")
	if fields, known := t.value("key.fields"); known && !strings.ContainsAny(fields, `'"[`) { // those would quote, or make a list of YAML
		for name := range strings.SplitSeq(fields, ";") {
			if name = strings.TrimSpace(name); name != "" && !slices.Contains(namesOf(t.Columns), name) {
				s.fault(ConnectorOption, t.options["key.fields"].valueAt, "list columns of the table, with `;` between them", "`%s` has no column `%s`", t.Name, name)
			}
		}
	}
	if t.key != nil && plainFormats[t.Format()] {
		s.fault(ConnectorOption, *t.key, "remove the key, or use the connector 'upsert-kafka'", "a 'kafka' table in the format '%s' cannot have a primary key", t.Format())
	}
	switch {
	case use == sink && t.is("sink.delivery-guarantee", "exactly-once"):
		s.require(t, ", which exactly-once needs", "sink.transactional-id-prefix")
	case use == sink:
	case t.is("scan.startup.mode", "timestamp"):
		s.require(t, ", which its startup mode needs", "scan.startup.timestamp-millis")
	case t.is("scan.startup.mode", "specific-offsets"):
		s.require(t, ", which its startup mode needs", "scan.startup.specific-offsets")
	}
}

// checkFormat holds what the format of a table's values asks beyond the types of its options.
func (s *Session) checkFormat(t *Table, format string) {
	for _, prefix := range []string{"", "value."} {
		key := prefix + format + ".timestamp-format.standard"
		if value, known := t.value(key); known && strings.HasSuffix(format, "json") && value != "SQL" && value != "ISO-8601" {
			s.fault(ConnectorOption, t.options[key].valueAt, "give it 'SQL' or 'ISO-8601'", "'%s' is no value for '%s'", value, key)
		}
	}
	physical := slices.DeleteFunc(slices.Clone(t.Columns), func(c Column) bool { return !c.given || c.metadata != "" })
	if format == "raw" && len(physical) > 1 && !t.has("value.fields-include") {
		s.fault(ConnectorOption, physical[1].At, "keep one column and compute the others from it, or use another format", "the format 'raw' has one column, and `%s` has %d", t.Name, len(physical))
	}
}

// together reports a table that has one of some options, and lacks another.
func (s *Session) together(t *Table, keys ...string) {
	set := slices.IndexFunc(keys, func(key string) bool { _, ok := t.options[key]; return ok })
	if unset := slices.IndexFunc(keys, func(key string) bool { return !t.has(key) }); set >= 0 && unset >= 0 {
		s.require(t, ", which '"+keys[set]+"' needs", keys[unset])
	}
}

// kafkaMetadata holds the keys that some version of the Kafka connectors reads, and writes. A format's keys start with "value.".
var kafkaMetadata = map[role][]string{
	scanned: {"headers", "leader-epoch", "offset", "partition", "timestamp", "timestamp-type", "topic"},
	sink:    {"headers", "timestamp", "topic"},
}

func (s *Session) checkMetadata(t *Table, use role) {
	for _, c := range t.Columns {
		switch key := c.metadata; {
		case key == "" || use == sink && !c.given || slices.Contains(kafkaMetadata[use], key):
		case strings.HasPrefix(key, "value.") || strings.HasPrefix(key, "header") || strings.Contains(key, sql.Hole):
		case slices.Contains(kafkaMetadata[scanned], key):
			s.fault(ConnectorOption, c.At, "add VIRTUAL", "Kafka's metadata '%s' cannot be written", key)
		default:
			s.fault(ConnectorOption, c.At, "write METADATA FROM 'key'; "+nearest(key, kafkaMetadata[use], "keys"), "Kafka has no metadata '%s'", key)
		}
	}
}

// scan returns the result of reading a table at a place.
func (s *Session) scan(t *Table, at source.Span) *Relation {
	r := &Relation{Open: t.Open, Lineage: Lineage{Tables: []*Table{t}}}
	if t.Open {
		return r
	}
	before := len(s.Faults)
	s.checkOptions(t, scanned, at)
	r.Columns, r.Endless = t.Columns, t.endless()
	switch name := t.Connector(); {
	case name == "upsert-kafka":
		r.updates = &Step{t.At, "an 'upsert-kafka' table has updates"}
	case name == "kafka" && changeFormats[t.Format()]:
		r.updates = &Step{t.At, "a table in the format '" + t.Format() + "' has updates"}
	}
	if t.Connector() == "kafka" && s.Version >= release.V1_14 && len(s.Faults) == before && (!t.has("scan.startup.mode") || t.is("scan.startup.mode", "group-offsets")) {
		r.Lineage = r.With(s.deferred(func() { s.require(t, ", which a source needs to start at its group's offsets", "properties.group.id") }))
	}
	return r
}

// endless reports whether a table surely never ends.
func (t *Table) endless() bool {
	switch t.Connector() {
	case "kafka", "upsert-kafka":
		return !t.has("scan.bounded.mode") || t.is("scan.bounded.mode", "unbounded")
	case "datagen":
		for key := range t.options {
			if strings.HasSuffix(key, ".kind") && !t.is(key, "random") {
				return false
			}
		}
		return !t.has("number-of-rows")
	}
	return strings.HasSuffix(t.Connector(), "-cdc") && !t.has("scan.startup.mode")
}

// refusesUpdates describes a table that surely takes only inserts, and says what to do about it.
func (t *Table) refusesUpdates() (what, help string) {
	const orAppend = ", or make the query append, as a window does"
	switch name := t.Connector(); {
	case name == "kafka" && plainFormats[t.Format()]:
		return "a 'kafka' table in the format '" + t.Format() + "'", "use 'upsert-kafka' with a primary key, or a format such as 'debezium-json'" + orAppend
	case name == "filesystem" && plainFormats[t.Format()]:
		return "a 'filesystem' table in the format '" + t.Format() + "'", "write to a sink that takes updates" + orAppend
	case name == "jdbc" && t.key == nil:
		return "a 'jdbc' table with no primary key", "give it a PRIMARY KEY (..) NOT ENFORCED" + orAppend
	}
	return "", ""
}

// Commits reports whether what is written to a table shows only at checkpoints.
func (t *Table) Commits() bool {
	return t.Connector() == "filesystem" || strings.HasSuffix(t.Connector(), "kafka") && t.is("sink.delivery-guarantee", "exactly-once")
}

// Sets reports whether an option may be set.
func (t *Table) Sets(key string) bool { return t.has(key) }

// LeavesNothing reports whether planning surely adds no operator to the environment of the DataStream API.
// A connector that builds its part with that API may.
func (p Plan) LeavesNothing() bool {
	other := func(t *Table) bool { return t != nil && !selfContained[t.Connector()] }
	return !p.Partial && !slices.ContainsFunc(p.Tables, other) && !other(p.Sink)
}
