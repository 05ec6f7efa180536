package savepoint

import (
	"cmp"
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// This file says which nodes Flink makes of a source or a sink, and what they keep.

var (
	// newSources are the methods that add a Source, and not a SourceFunction.
	newSources = words.Set("fromSource fromSequence fromData")
	// counting are the sources that keep their place in a sequence of numbers, in one format.
	counting = words.Set("fromSequence fromData NumberSequenceSource DataGeneratorSource")
	// keepers are the functions of libraries that are known to register operator state.
	keepers = words.Set(`FlinkKafkaConsumerBase FlinkKafkaConsumer FlinkKinesisConsumer RMQSource DebeziumSourceFunction MessageAcknowledgingSourceBase
		TwoPhaseCommitSinkFunction FlinkKafkaProducer StreamingFileSink`)
)

func readsFiles(op *job.Operator) bool {
	return op.Method() == "readTextFile" || op.Method() == "readFile"
}

func (n *Node) isLegacySource() bool {
	return n.Role == Monitor || n.Op.Kind == job.Source && !newSources[n.Op.Method()] && !readsFiles(n.Op)
}

// connector returns the class of the source or the sink that a call takes, or nil.
func (n *Node) connector() *types.Class {
	if o := n.graph.object(n.Op.Call.Arg(0)); o != nil {
		return o.Class
	}
	return nil
}

// hasLibraryType reports whether a class has a supertype from a library with one of the simple names, which stay as the packages change.
func hasLibraryType(c *types.Class, names ...string) bool {
	return slices.ContainsFunc(c.Ancestry(), func(a *types.Class) bool { return !a.InSource() && slices.Contains(names, a.Simple) })
}

// libraryBase returns the nearest class of a library that a class is or extends, or else the class itself.
func libraryBase(c *types.Class) *types.Class {
	lineage := c.Lineage()
	return lineage[max(slices.IndexFunc(lineage, func(c *types.Class) bool { return !c.InSource() }), 0)]
}

// isKnown reports whether a class is the very one of its objects, with all its supertypes in sight.
func isKnown(c *types.Class) bool { return c != nil && c.Complete() && !c.IsAbstract() }

// expandSink adds what follows the writer of a sink.
func (g *Graph) expandSink(writer *Node) {
	class := writer.connector()
	compacts := slices.ContainsFunc(g.Job.History(g.object(writer.Op.Call.Arg(0))), func(c *eval.Call) bool { return strings.HasSuffix(c.Name, "ableCompact") })
	ownTopology := hasLibraryType(class, "WithPreWriteTopology", "WithPreCommitTopology", "WithPostCommitTopology",
		"SupportsPreWriteTopology", "SupportsPreCommitTopology", "SupportsPostCommitTopology")
	unsure := ""
	if g.release < release.V1_15 || !g.streams() || !isKnown(class) || compacts || ownTopology && !hasLibraryType(class, "FileSink", "KafkaSink") {
		unsure = "the operators of the sink " + cmp.Or(nameOf(g.object(writer.Op.Call.Arg(0))), "that `sinkTo` gets")
		writer.addsNodes = cmp.Or(writer.addsNodes, unsure)
		for _, e := range writer.in {
			e.unsure = cmp.Or(e.unsure, unsure)
		}
		if !writer.hasUID || g.release < release.V1_15 {
			writer.doubt(unsure)
		}
	}
	if g.release >= release.V1_15 && hasLibraryType(class, "TwoPhaseCommittingSink", "SupportsCommitter") {
		if committer := g.node(writer.Op, Committer, []*edge{{from: writer}}, writer.aside); !committer.hasUID {
			committer.doubt(unsure)
		}
	}
}

// givenHashes returns the values that the code gives a node as its uid hash.
func (g *Graph) givenHashes(n *Node) (given []eval.Value) {
	if n.Op.UIDHash.Value != nil && n.Role == Main {
		given = append(given, n.Op.UIDHash.Value)
	}
	if n.Op.Method() != "sinkTo" || len(n.Op.Call.Args) < 2 {
		return given
	}
	calls, seen := g.Job.BuilderCalls(g.object(n.Op.Call.Arg(1)))
	if !seen {
		return append(given, eval.Unknown{})
	}
	for _, c := range calls {
		if c.Name == "setWriterUidHash" && n.Role == Main || c.Name == "setCommitterUidHash" && n.Role == Committer {
			given = append(given, c.Arg(0))
		}
	}
	return given
}

// addEndState adds what Flink or a connector keeps for a source or a sink.
func (n *Node) addEndState() {
	op, class := n.Op, n.connector()
	keep := func(name, label string) *state {
		s := n.keep(operatorState, name, label, listState)
		if class != nil && !class.InSource() && !class.IsAbstract() && (op.Method() == "fromSource" || op.Method() == "sinkTo") {
			s.owner = class.Simple
		}
		if counting[op.Method()] || counting[s.owner] {
			s.owner = "a source that counts"
		}
		if op.Kind == job.Source && op.Time.Bounded == types.Yes {
			s.unless = "the source had finished"
		}
		return s
	}
	switch method := op.Method(); {
	case n.Role == Committer:
		keep("streaming_committer_raw_states", "the pending commits")
	case method == "sinkTo" && hasLibraryType(class, "StatefulSink", "SupportsWriterState", "FileSink", "KafkaSink"):
		keep("writer_raw_states", "the state of the writer")
	case method == "sinkTo" && (!isKnown(class) || n.graph.release < release.V1_15):
		n.opaque = "the state of the sink"
	case newSources[method]:
		keep("SourceReaderState", "the position of the source")
	case readsFiles(op):
		keep("splits", "the position in the files")
	case method == "fromElements" || method == "fromCollection" || method == "generateSequence":
		keep("from-elements-state", "the position of the source")
	}
}

// addLibraryState accounts for a function whose class is a library's, or extends one that has state of its own.
func (n *Node) addLibraryState(o *eval.Object) {
	if o == nil || o.Function != nil || o.Class == nil || n.Op.Method() == "sinkTo" || newSources[n.Op.Method()] {
		return
	}
	lineage := o.Class.Lineage()
	if i := slices.IndexFunc(lineage, func(c *types.Class) bool { return !c.InSource() && keepers[c.Simple] }); i >= 0 {
		n.keep(operatorState, lineage[i].Simple, "the state of "+lineage[i].Simple, listState)
		return
	}
	library := libraryBase(o.Class)
	switch {
	case hasLibraryType(o.Class, "ListCheckpointed") && o.Class.InSource():
		n.keep(operatorState, "_default_", "the state of ListCheckpointed", listState)
	case hasLibraryType(library, "CheckpointedFunction", "ListCheckpointed"), !o.Class.InSource() && o.Class.IsAbstract() && n.Op.Kind != job.Transform,
		!o.Class.InSource() && n.Op.Method() == "transform":
		n.opaque = "the state of " + library.Simple
	}
}
