package settings

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/release"
)

// Keys of options whose value is a name.
const (
	backendKey  = "state.backend.type"
	storageKey  = "state.checkpoint-storage"
	strategyKey = "restart-strategy.type"
)

// shortName is a name that a string option takes, in a run of releases.
type shortName struct {
	text        string
	from, until release.Version
	// alias marks a spelling that advice leaves out.
	alias bool
}

var shortNames = map[string][]shortName{
	backendKey: {
		{text: "hashmap", from: release.V1_13}, {text: "rocksdb"}, {text: "forst", from: release.V2_0},
		{text: "filesystem", until: release.V2_0}, {text: "jobmanager", until: release.V2_0},
	},
	storageKey: {{text: "filesystem"}, {text: "jobmanager"}},
	strategyKey: {
		{text: "none"}, {text: "fixed-delay"}, {text: "failure-rate"}, {text: "exponential-delay", from: release.V1_13},
		{text: "off", alias: true}, {text: "disable", alias: true}, {text: "fixeddelay", alias: true}, {text: "failurerate", alias: true},
		{text: "exponentialdelay", from: release.V1_13, alias: true},
	},
}

// Reject returns why a release throws when it reads a setting, or nil.
func Reject(v release.Version, value Value) error {
	o := OptionOfKey(v, value.Key)
	if o == nil || !value.Known || value.Origin == Setter || value.retyped(o) {
		return nil
	}
	for key, names := range shortNames {
		if o.Type == String && o == Equivalent(v, key) {
			return checkName(v, value.Text, names)
		}
	}
	return o.Check(value.Text)
}

// retyped reports whether Flink may get something other than the text: a Java value, or what YAML makes of it.
func (v Value) retyped(o *Option) bool {
	text := strings.ToLower(v.Text)
	switch {
	case v.Origin == Code:
		return slices.ContainsFunc(o.Constants, func(c Constant) bool { return c.Name == v.Text }) ||
			o.Type == Duration && strings.HasPrefix(text, "-") && strings.Contains(text, " ")
	case v.At.Valid() && strings.HasSuffix(v.At.File.Path, legacyName):
		return false
	case v.Origin == Manifest && slices.Contains([]string{"yes", "no", "on", "off", "y", "n"}, text):
		return !strings.ContainsAny(v.At.File.Text[max(v.At.Start-1, 0):v.At.End], `"'`) // Kubernetes reads YAML 1.1.
	}
	return text == "null" || text == "~" || strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0o")
}

func checkName(v release.Version, text string, names []shortName) error {
	var valid []string
	removed := false
	for _, name := range names {
		current, same := v >= name.from && (name.until == 0 || v < name.until), strings.EqualFold(name.text, text)
		if current && same {
			return nil
		}
		if current && !name.alias {
			valid = append(valid, name.text)
		}
		removed = removed || same && name.until != 0
	}
	switch {
	case strings.Contains(text, ".") || text == "" || strings.EqualFold(text, "gemini"):
		return nil // The class of a factory, or a vendor's backend.
	case removed:
		return fmt.Errorf("%q was removed in 2.0, which leaves %s", text, strings.Join(valid, ", "))
	}
	return fmt.Errorf("%q is none of %s", text, strings.Join(valid, ", "))
}

// Reader says what is sure to read an option. A bad value throws only once it is read.
type Reader int

// The readers.
const (
	// NoReader is for an option that only some jobs or some setups read.
	NoReader Reader = iota
	// JobReader is the environment of a job, or the JobManager when it starts the job.
	JobReader
	// ClusterReader is a JobManager or a TaskManager, when it starts.
	ClusterReader
)

// Read describes an option that is sure to be read.
type Read struct {
	Key string
	By  Reader
	// If holds a key and the value that it must have for the option to be read, or is empty.
	If [2]string
}

// Reads lists the options that are sure to be read. The conformance test gives real Flink a bad value for each.
func Reads() []Read { return slices.Clone(reads()) }

var reads = sync.OnceValue(func() []Read {
	var all []Read
	add := func(by Reader, condition [2]string, prefix, keys string) {
		for key := range strings.FieldsSeq(keys) {
			all = append(all, Read{Key: prefix + key, By: by, If: condition})
		}
	}
	var always [2]string
	add(JobReader, always, "", `parallelism.default execution.runtime-mode state.backend.type state.checkpoint-storage restart-strategy.type
		pipeline.max-parallelism pipeline.object-reuse pipeline.auto-watermark-interval pipeline.auto-generate-uids pipeline.generic-types
		pipeline.force-kryo pipeline.force-avro pipeline.closure-cleaner-level pipeline.operator-chaining.enabled
		execution.buffer-timeout.interval metrics.latency.interval`)
	add(JobReader, always, "execution.checkpointing.", `interval timeout min-pause mode max-concurrent-checkpoints unaligned.enabled
		tolerable-failed-checkpoints externalized-checkpoint-retention aligned-checkpoint-timeout`)
	add(JobReader, [2]string{strategyKey, "fixed-delay"}, "restart-strategy.fixed-delay.", "attempts delay")
	add(JobReader, [2]string{strategyKey, "failure-rate"}, "restart-strategy.failure-rate.", "delay failure-rate-interval max-failures-per-interval")
	add(JobReader, [2]string{strategyKey, "exponential-delay"}, "restart-strategy.exponential-delay.", "initial-backoff max-backoff backoff-multiplier")
	add(JobReader, [2]string{backendKey, "rocksdb"}, "state.backend.", "incremental rocksdb.memory.managed")
	add(ClusterReader, always, "", `taskmanager.numberOfTaskSlots heartbeat.interval heartbeat.timeout
		state.checkpoints.num-retained jobmanager.scheduler`)
	add(ClusterReader, always, "taskmanager.memory.", `process.size flink.size task.heap.size task.off-heap.size managed.size managed.fraction
		framework.heap.size framework.off-heap.size network.min network.max network.fraction segment-size
		jvm-metaspace.size jvm-overhead.min jvm-overhead.max jvm-overhead.fraction`)
	add(ClusterReader, always, "jobmanager.memory.", `process.size flink.size heap.size off-heap.size
		jvm-metaspace.size jvm-overhead.min jvm-overhead.max jvm-overhead.fraction`)
	return all
})

// ReaderOf returns what is sure to read a key under this configuration.
func (s *Set) ReaderOf(key string) Reader {
	o := OptionOfKey(s.release, key)
	if _, sized := s.Get("taskmanager.memory.managed.size"); o == nil || sized && key == "taskmanager.memory.managed.fraction" {
		return NoReader
	}
	for _, read := range reads() {
		if Equivalent(s.release, read.Key) != o {
			continue
		}
		if read.If[0] == "" {
			return read.By
		}
		if other, _ := s.Get(read.If[0]); other.Certain() && strings.EqualFold(other.Text, read.If[1]) {
			return read.By
		}
	}
	return NoReader
}
