package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file says where the data of a job comes from, so that rules can tell a job in production from a demo or a draft.
// Whether a stream ends is Time.Bounded.

// ReadsLiterals reports whether the records of op may be written out in the job, or made up by its own code. Such data
// is no input: it may never take a branch.
func (op *Operator) ReadsLiterals() bool { return emitsLiterals.Holds(op) || op.FedBy(emitsLiterals) }

// emitsLiterals holds for a source whose records are written out in the job, or that its own code or a generator makes.
var emitsLiterals = &Trait{func(op *Operator) bool {
	if op.Kind != Source {
		return false
	}
	source := eval.AsObject(op.Call.Arg(0))
	switch op.Method() {
	case "fromSource", "addSource":
		return source != nil && (source.Class.InSource() || source.Class != nil && (source.Class.Simple == "DataGeneratorSource" || source.Class.Simple == "NumberSequenceSource"))
	case "socketTextStream", "readTextFile", "readFile", "createInput":
		return false
	}
	return true
}}

// ReadsDemoData reports whether all that op reads is made up by the job, or typed into a socket.
func (op *Operator) ReadsDemoData() bool { return !bringsData.Holds(op) && !op.FedBy(bringsData) }

// bringsData holds for an operator that may bring in data from outside the job.
var bringsData = &Trait{func(op *Operator) bool {
	switch {
	case op.Kind != Source:
		return op.Kind == Unseen
	case op.Method() == "socketTextStream":
		return false
	case !emitsLiterals.Holds(op):
		return true
	}
	source := eval.AsObject(op.Call.Arg(0))
	if !op.TakesSource() || !source.Class.InSource() {
		return false
	}
	// A source of the project is a generator if it only computes.
	return op.Method() == "fromSource" || op.mayReachOut()
}}

// mayReachOut reports whether the functions of op may do more than compute and log.
func (op *Operator) mayReachOut() bool {
	return op.Task == nil || op.Task.Unseen || slices.ContainsFunc(op.Task.Calls, func(c *Call) bool {
		return c.In("java.util.concurrent.Blocking", "java.util.concurrent.Linked", "java.util.concurrent.Array", "java.util.Scanner") ||
			c.In("org.apache.flink.api.common.accumulators.") || // the client reads those
			!c.In(selfContained...) && !c.In(logs...)
	})
}

// selfContained holds the libraries that only compute, and logs those that write to the console or a log.
var (
	selfContained = strings.Fields(`java.lang. java.util. java.time. java.math. java.text. org.joda.time. org.apache.commons.lang
		org.apache.commons.math com.google.common.base. com.google.common.collect. com.google.gson. com.alibaba.fastjson
		org.apache.flink.api. org.apache.flink.streaming.api. org.apache.flink.util.Collector org.apache.flink.runtime.state.`)
	logs = strings.Fields("java.io.PrintStream java.util.logging. org.slf4j. org.apache.log4j. org.apache.logging.log4j.")
)

// standsIn holds for a source of Flink's own that makes up records, or has them written out. It marks the place of a real
// source in a job that is still being written, and the print then marks that of a real sink.
var standsIn = &Trait{func(op *Operator) bool {
	switch {
	case !emitsLiterals.Holds(op):
		return false
	case op.Method() == "fromCollection":
		contents := eval.AsObject(op.Call.Arg(0)).Contents()
		return contents != nil && !contents.Open()
	}
	return !op.TakesSource() || !eval.AsObject(op.Call.Arg(0)).Class.InSource()
}}

// RealInputEnds reports whether op works through data that ends, such as a file, and that stands in for no other.
func (op *Operator) RealInputEnds() bool {
	return op.Time.Bounded == types.Yes && !standsIn.Holds(op) && !op.FedBy(standsIn)
}

// AllRealSources reports whether the graph of env is all in sight, has no stand-in for a source, and its sources pass a test.
func (j *Job) AllRealSources(env *Env, test func(*Operator) bool) bool {
	graph := j.Graph(env)
	return len(graph) > 0 && !slices.ContainsFunc(graph, func(op *Operator) bool {
		return op.Kind == Unseen || op.Kind == Source && (standsIn.Holds(op) || !test(op))
	})
}
