package settings

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"flinklint/lint/release"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func keyOf(o *Option) string {
	if o == nil {
		return ""
	}
	return o.Key
}

func everyRelease() (all []release.Version) {
	for v := release.Oldest; v <= release.Newest; v++ {
		if v.Nearest() == v {
			all = append(all, v)
		}
	}
	return all
}

// keysOf returns every key that a release reads, old names too, sorted.
func keysOf(v release.Version) []string {
	var keys []string
	for key, rows := range rowsByKey() {
		if anyHoldsIn(rows, v) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestNamesByRelease(t *testing.T) {
	for _, v := range everyRelease() {
		want := oldDir
		if v >= release.V1_20 {
			want = newDir
		}
		what := "on " + v.String()
		equal(t, "the constant "+what, keyOf(OptionOfField(v, "org.apache.flink.configuration.CheckpointingOptions", "CHECKPOINTS_DIRECTORY")), want)
		equal(t, "the old key "+what, keyOf(OptionOfKey(v, oldDir)), want)
		equal(t, "the new key is read "+what, OptionOfKey(v, newDir) != nil, v >= release.V1_20)
		equal(t, "the equivalent "+what, keyOf(Equivalent(v, newDir)), want)
		equal(t, "the backend "+what, Equivalent(v, "state.backend.type"), OptionOfKey(v, "state.backend"))
		equal(t, "a key that others fall back on "+what, keyOf(OptionOfKey(v, "rest.port")), "rest.port")
		equal(t, "a user's key "+what, Equivalent(v, "timeout"), nil)
		for _, key := range keysOf(v) {
			if !slices.Contains(Releases(key), v) {
				t.Errorf("Releases(%s) lacks %s", key, v)
			}
		}
	}
	equal(t, "no storage before 1.13", Equivalent(release.V1_12, "execution.checkpointing.storage"), nil)
	equal(t, "releases", fmt.Sprint(Releases(newDir)), "[1.20 2.0 2.1 2.2 2.3]")
	equal(t, "part of a key", len(Releases("checkpointing.dir")), 0)
	equal(t, "an entry of a map", keyOf(MapOfKey(release.V1_20, "pipeline.global-job-parameters.a.b")), "pipeline.global-job-parameters")
	equal(t, "no map", MapOfKey(release.V1_20, "rest.port.x"), nil)
}

func TestEveryDefaultParses(t *testing.T) {
	for _, v := range everyRelease() {
		for i := range table() {
			o := table()[i].option(v)
			if o == nil {
				continue
			}
			if err := o.Check(o.Default); o.HasDefault && err != nil {
				t.Errorf("%s on %s: %v", o.Key, v, err)
			}
		}
	}
}

func TestEnum(t *testing.T) {
	mode := OptionOfKey(release.V1_20, "execution.checkpointing.mode")
	name, err := mode.ParseEnum("at_least_once")
	equal(t, "any case", fmt.Sprintln(name, err), "AT_LEAST_ONCE <nil>\n")
	equal(t, "a hyphen", fmt.Sprint(mode.Check("exactly-once")), `"exactly-once" is none of EXACTLY_ONCE, AT_LEAST_ONCE`)
}

// TestParsesAsFlinkDoes replays what each release made of the generator's probes.
func TestParsesAsFlinkDoes(t *testing.T) {
	rows, err := os.ReadFile("testdata/verdicts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range everyRelease() {
		count := 0
		for _, r := range parseRows(string(rows)) {
			if !r.holdsIn(v) {
				continue
			}
			count++
			columns := strings.Split(r.text, "\t")
			kind, text, verdict := Type(columns[0]), columns[1][1:len(columns[1])-1], columns[2]
			what := fmt.Sprintf("%s %q on %s", kind, text, v)
			o := &Option{Type: kind, Release: v, Constants: []Constant{{"NEW", "NEW"}, {"TIMED_WAITING", "TIMED_WAITING"}}}
			err := o.Check(text)
			equal(t, what+" is refused", err != nil, verdict == "refused")
			if err == nil && verdict != "refused" {
				got, want := bothValues(o, text, verdict)
				equal(t, what, fmt.Sprint(got), fmt.Sprint(want))
			}
		}
		if count < 100 {
			t.Errorf("%s has only %d verdicts", v, count)
		}
	}
}

// bothValues returns what the parsers make of a text, and the value that Java has printed.
func bothValues(o *Option, text, verdict string) (got, want any) {
	switch o.Type {
	case Enum:
		got, _ = o.ParseEnum(text)
	case Bool:
		got, _ = ParseBool(text)
	case Int, Long:
		got, _ = ParseLong(text)
	case Memory:
		got, _ = ParseMemory(text)
	case Duration:
		got, _ = ParseDuration(o.Release, text)
		d, err := time.ParseDuration(strings.ToLower(strings.TrimPrefix(verdict, "PT")))
		if err != nil {
			d = math.MaxInt64
		}
		return got, d
	default:
		f, _ := ParseFloat(text)
		printed, _ := strconv.ParseFloat(verdict, 64)
		return float32(f), float32(printed)
	}
	return got, strings.TrimSuffix(verdict, " b")
}
