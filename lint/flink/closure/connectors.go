package closure

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file records what each connector does with the functions that it is given. docs/connectors.md has the same as a table.

// Handling is what a connector does with an argument.
type Handling uint8

// The handlings.
const (
	// Keeps puts it in a field that the closure cleaner reaches, if that runs on the connector. One that is not listed is taken to.
	Keeps Handling = iota
	// Cleans runs the cleaner on it at once, whatever the configuration says.
	Cleans
	// Hides serializes it as it is, or keeps it where no cleaner gets: in a lambda, in an inherited field, or in what only
	// fromSource or sinkTo takes.
	Hides
)

const (
	connectors       = "org.apache.flink.connector."
	legacyConnectors = "org.apache.flink.streaming.connectors."
)

// handlings is by the start of the name of the class that declares a call. The first row that fits counts, and one with no methods fits all.
var handlings = []struct {
	class, methods string
	Handling
}{
	{connectors + "kafka.sink.KafkaSinkBuilder", "setRecordSerializer", Cleans},
	{connectors + "kafka.source.KafkaSourceBuilder", "", Hides},
	{legacyConnectors + "kafka.FlinkKafkaProducer", types.Constructor, Cleans},
	{legacyConnectors + "kafka.FlinkKafkaConsumer", "assignTimestampsAndWatermarks", Cleans},
	{legacyConnectors + "kafka.FlinkKafkaConsumer", "", Hides},
	{connectors + "jdbc.", "", Hides},
	{connectors + "file.", "", Hides},
	{"org.apache.flink.cdc.connectors.mysql.source.", "", Hides},
	{"com.ververica.cdc.connectors.mysql.source.", "", Hides},
	{"org.apache.flink.streaming.api.functions.sink.filesystem.", "", Hides},
	{connectors + "datagen.source.DataGeneratorSource", types.Constructor, Cleans},
	{legacyConnectors + "kinesis.FlinkKinesisConsumer", "setShardAssigner setPeriodicWatermarkAssigner setWatermarkTracker", Cleans},
	{legacyConnectors + "kinesis.FlinkKinesis", "", Hides},
	{connectors + "elasticsearch.sink.", "setEmitter", Hides},
	{connectors + "opensearch.sink.", "setEmitter", Hides},
	{legacyConnectors + "elasticsearch", "", Hides},
	{legacyConnectors + "opensearch.", "", Hides},
	{connectors + "pulsar.source.PulsarSourceBuilder", "setDeserializationSchema", Hides},
	{connectors + "pulsar.sink.PulsarSinkBuilder", "setSerializationSchema", Hides},
}

func handlingOf(c *eval.Call) Handling {
	for _, row := range handlings {
		if c.In(row.class) && (row.methods == "" || slices.Contains(strings.Fields(row.methods), c.Name)) {
			return row.Handling
		}
	}
	return Keeps
}

func inConnector(c *eval.Call) bool {
	return c.In(connectors, legacyConnectors, "org.apache.flink.streaming.api.functions.sink.filesystem.", "org.apache.flink.cdc.", "com.ververica.")
}

func builds(c *eval.Call) bool { return strings.HasPrefix(c.Name, "build") }

// Give models a call of a connector on the client, which has returned a result. What a setter is given stays with the
// builder or the source, also where its result is dropped, and goes from a builder to what that builds.
func (s *Serializer) Give(m *eval.Machine, c *eval.Call, result eval.Value) {
	if !inConnector(c) {
		return
	}
	parts := partsOf(c)
	for _, part := range parts {
		if part.Handling == Cleans {
			s.Clean(m, part.Value) // A failure is found when the connector is shipped.
		}
	}
	owner := configured(eval.AsObject(c.Recv))
	switch built := eval.AsObject(result); {
	case owner == nil || c.Name == types.Constructor:
	case builds(c) && built != nil:
		for _, slot := range owner.Slots() {
			if slot.Setter != nil {
				m.Hold(built, slot.Setter, m.Now(slot.Value()), slot.At)
			}
		}
	case len(parts) == 1 && len(c.Args) == 1 && isSetter(c):
		m.Hold(owner, c.Method, parts[0].Value, parts[0].At)
	}
}

// isSetter reports whether a call changes its receiver, and returns that or nothing.
func isSetter(c *eval.Call) bool {
	result := c.Method.Result.Bound().Decl()
	return c.Recv != nil && !c.Method.Owner.IsInterface() && !builds(c) && !strings.HasPrefix(c.Name, "create") &&
		(c.Method.Result == types.Void || result != nil && (result.Has(c.Owner()) || c.Method.Owner.Has(result.Name)))
}

// configured returns the builder or the source that a chain of setters has returned as o.
func configured(o *eval.Object) *eval.Object {
	for o != nil && o.MadeBy != nil && o.MadeBy.Method != nil && o.MadeBy.Name != types.Constructor && inConnector(o.MadeBy) && isSetter(o.MadeBy) {
		o = eval.AsObject(o.MadeBy.Recv)
	}
	return o
}
