// Package settings models Flink's configuration: the options of each release, the files that set
// them, and which value a job ends up with. It knows nothing of Java; values set in code are handed in.
package settings

import (
	"slices"
	"strings"

	"flinklint/lint/release"
)

// Type is the type of an option's value, by the name of its Java class.
type Type string

// The types of option.
const (
	Bool     Type = "Boolean"
	Int      Type = "Integer"
	Long     Type = "Long"
	Float    Type = "Float"
	Double   Type = "Double"
	String   Type = "String"
	Duration Type = "Duration"
	Memory   Type = "MemorySize"
	Enum     Type = "Enum"
	Map      Type = "Map"
)

// Option is one of Flink's ConfigOptions, as one release declares it.
type Option struct {
	Key string
	// OldNames holds the keys that Flink tries, in this order, when Key is not set.
	OldNames []string
	Type     Type
	// List reports that the value is a list of Type.
	List bool
	// Constants holds the values of an Enum.
	Constants []Constant
	// Default is written as in a file. It counts only with HasDefault.
	Default    string
	HasDefault bool
	// Class is the qualified name of the class that declares it, and Field the name of the constant.
	Class, Field string
	// Deprecated reports that the constant is marked so. Flink may still read the key, or ignore it.
	Deprecated bool
	Release    release.Version
}

// Constant is a value of an enum.
type Constant struct {
	// Text is how a file writes it, in any case. Name is how Java does.
	Text, Name string
}

// Names returns the keys that Flink reads for the option, in the order in which it tries them.
func (o *Option) Names() []string { return append([]string{o.Key}, o.OldNames...) }

// OptionOfField returns the option that a constant such as CheckpointingOptions.CHECKPOINTS_DIRECTORY
// holds in a release, or nil. The class name is qualified.
func OptionOfField(v release.Version, class, field string) *Option {
	if !strings.HasPrefix(class, flinkPackage) {
		return nil
	}
	class = strings.ReplaceAll(class, "$", ".")
	for _, r := range rowsByField()[field] {
		if o := r.option(v); o != nil && o.Class == class {
			return o
		}
	}
	return nil
}

// OptionOfKey returns the option that a release reads under a current, fallback or deprecated key, or nil.
func OptionOfKey(v release.Version, key string) *Option {
	var best *Option
	for _, r := range rowsByKey()[key] {
		if o := r.option(v); o != nil && (best == nil || o.claim(key) > best.claim(key)) {
			best = o
		}
	}
	return best
}

// claim ranks the options that read one key. A renamed option outranks the deprecated constant that
// is left under its old key, but an option that merely falls back on a key does not outrank its owner.
func (o *Option) claim(key string) int {
	rank := 0
	if !o.Deprecated {
		rank += 2
	}
	if o.Key == key {
		rank++
	}
	return rank
}

// MapOfKey returns the Map option of which a key such as pipeline.global-job-parameters.x sets one entry, or nil.
func MapOfKey(v release.Version, key string) *Option {
	for i := strings.LastIndexByte(key, '.'); i > 0; i = strings.LastIndexByte(key[:i], '.') {
		if o := OptionOfKey(v, key[:i]); o != nil && o.Type == Map {
			return o
		}
	}
	return nil
}

// Releases returns the releases that read a key, oldest first.
func Releases(key string) []release.Version {
	var found []release.Version
	rows := rowsByKey()[key]
	for v := release.Oldest; v <= release.Newest && rows != nil; v++ {
		if v.Nearest() == v && anyHoldsIn(rows, v) {
			found = append(found, v)
		}
	}
	return found
}

// Equivalent returns the option of a release that a key of any release stands for, or nil. For
// execution.checkpointing.dir, which Flink 1.18 does not read, it returns that release's state.checkpoints.dir.
func Equivalent(v release.Version, key string) *Option {
	if o := OptionOfKey(v, key); o != nil {
		return o
	}
	// Of the releases that read the key, the nearest one on each side may know the other name too.
	others := Releases(key)
	i, _ := slices.BinarySearch(others, v)
	for _, other := range others[max(i-1, 0):min(i+1, len(others))] {
		o := OptionOfKey(other, key)
		for _, name := range o.Names() {
			if same := OptionOfKey(v, name); same != nil && OptionOfKey(other, same.Key) == o {
				return same
			}
		}
	}
	return nil
}
