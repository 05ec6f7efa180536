// Package settings models Flink's configuration: the options of each release, the files that set
// them, and which value a job ends up with. It knows nothing of Java; values set in code are handed in.
package settings

//go:generate go run -tags generate ./internal/genoptions

import (
	"cmp"
	_ "embed" // for the table of options
	"maps"
	"slices"
	"strings"
	"sync"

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
	OldNames []OldName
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

// OldName is another key for an option.
type OldName struct {
	Key string
	// Deprecated is false for a fallback key, which may be the current key of another option.
	Deprecated bool
}

// Constant is a value of an enum.
type Constant struct {
	// Text is how a file writes it, in any case. Name is how Java does.
	Text, Name string
}

// Names returns the keys that Flink reads for the option, in the order in which it tries them.
func (o *Option) Names() []string {
	names := []string{o.Key}
	for _, old := range o.OldNames {
		names = append(names, old.Key)
	}
	return names
}

// OptionOfField returns the option that a constant such as CheckpointingOptions.CHECKPOINTS_DIRECTORY
// holds in a release, or nil. The class name is qualified.
func OptionOfField(v release.Version, class, field string) *Option {
	if !strings.HasPrefix(class, flinkPackage) {
		return nil
	}
	return tableOf(v).byField[[2]string{strings.ReplaceAll(class, "$", "."), field}]
}

// OptionOfKey returns the option that a release reads under a current, fallback or deprecated key, or nil.
func OptionOfKey(v release.Version, key string) *Option { return tableOf(v).byKey[key] }

// MapOfKey returns the Map option of which a key such as pipeline.global-job-parameters.x sets one entry, or nil.
func MapOfKey(v release.Version, key string) *Option {
	for i := strings.LastIndexByte(key, '.'); i > 0; i = strings.LastIndexByte(key[:i], '.') {
		if o := OptionOfKey(v, key[:i]); o != nil && o.Type == Map {
			return o
		}
	}
	return nil
}

// Keys returns every key that a release reads, old names too, sorted.
func Keys(v release.Version) []string { return slices.Sorted(maps.Keys(tableOf(v).byKey)) }

// Releases returns the releases that read a key, oldest first. It decodes no table.
func Releases(key string) []release.Version {
	found, ok := releasesOf.Load(key)
	if !ok {
		found, _ = releasesOf.LoadOrStore(key, slices.Clip(scanReleases(key)))
	}
	return found.([]release.Version)
}

// releasesOf holds the answers of Releases, each of which takes a pass over the whole table.
var releasesOf sync.Map

func scanReleases(key string) []release.Version {
	var found []release.Version
	for rest := optionRows; key != ""; {
		i := strings.Index(rest, key)
		if i < 0 {
			break
		}
		row, after, _ := strings.Cut(rest[strings.LastIndexByte(rest[:i], '\n')+1:], "\n")
		rest = after
		columns := strings.Split(row, "\t")
		first, last := parseRun(columns[0])
		if first == 0 || !slices.Contains(decodeOption(first, columns[1:]).Names(), key) {
			continue
		}
		for v := first; v <= last; v++ {
			if v.Nearest() == v {
				found = append(found, v)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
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

const flinkPackage = "org.apache.flink."

//go:embed options.tsv
var optionRows string

// table holds the options of one release.
type table struct {
	byKey   map[string]*Option
	byField map[[2]string]*Option
	// roots holds the first words of the keys.
	roots map[string]bool
}

// tables holds, by release, the function that decodes its table once.
var tables sync.Map

func tableOf(v release.Version) *table {
	v = v.Nearest()
	decode, ok := tables.Load(v)
	if !ok {
		decode, _ = tables.LoadOrStore(v, sync.OnceValue(func() *table { return decodeTable(v) }))
	}
	return decode.(func() *table)()
}

// parseRun reads a run of releases such as 1.12-1.19. The start of a comment gives zeros.
func parseRun(run string) (first, last release.Version) {
	from, to, _ := strings.Cut(run, "-")
	first, _ = release.Parse(from)
	last, _ = release.Parse(to)
	return first, last
}

// rowsOf calls visit with the columns of each row of a generated file that holds in a release.
func rowsOf(rows string, v release.Version, visit func(columns []string)) {
	covers := map[string]bool{}
	for line := range strings.Lines(rows) {
		run, row, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		covered, ok := covers[run]
		if !ok {
			first, last := parseRun(run)
			covered = first <= v && v <= last
			covers[run] = covered
		}
		if covered {
			visit(strings.Split(row, "\t"))
		}
	}
}

func decodeTable(v release.Version) *table {
	const expected = 1024
	t := &table{byKey: make(map[string]*Option, expected), byField: make(map[[2]string]*Option, expected), roots: map[string]bool{}}
	rowsOf(optionRows, v, func(columns []string) {
		o := decodeOption(v, columns)
		t.byField[[2]string{o.Class, o.Field}] = o
		for _, name := range o.Names() {
			if other := t.byKey[name]; other == nil || o.claim(name) > other.claim(name) {
				t.byKey[name] = o
			}
			root, _, _ := strings.Cut(name, ".")
			t.roots[root] = true
		}
	})
	return t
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

func decodeOption(v release.Version, columns []string) *Option {
	o := &Option{Key: columns[0], Release: v}
	var typeName, constant string
	typeName, o.List = strings.CutSuffix(columns[1], "[]")
	o.Type = Type(typeName)
	o.Default, o.HasDefault = strings.CutPrefix(columns[2], "=")
	isComma := func(r rune) bool { return r == ',' }
	for name := range strings.FieldsFuncSeq(columns[3], isComma) {
		key, fallback := strings.CutPrefix(name, "?")
		o.OldNames = append(o.OldNames, OldName{Key: key, Deprecated: !fallback})
	}
	for c := range strings.FieldsFuncSeq(columns[4], isComma) {
		text, name, _ := strings.Cut(c, "/")
		o.Constants = append(o.Constants, Constant{Text: text, Name: cmp.Or(name, text)})
	}
	constant, o.Deprecated = strings.CutPrefix(columns[5], "!")
	o.Class, o.Field, _ = strings.Cut(flinkPackage+strings.ReplaceAll(constant, "$", "."), "#")
	return o
}
