//go:build conformance

package linttest_test

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/release"
	"flinklint/rules"
)

var versions = flag.String("flink", "1.12.7,1.20.3,2.3.0", "the Flink versions to run on, separated by commas")

const (
	kryoRule     = "kryo-fallback"
	shippingFail = `NotSerializableException|not serializable|no valid constructor|InaccessibleObjectException|NullPointerException.*this\$0`
)

// symptoms holds what Flink says of each rule's faults, so that a fixture cannot pass by throwing for another reason.
var symptoms = map[string]string{
	"nonserializable-capture":      shippingFail,
	"nonserializable-field":        shippingFail,
	"missing-returns":              `InvalidTypesException|TypeHint`,
	kryoRule:                       `Generic types have been disabled|can't get field offset on a record|KryoException|kryo.Registration`,
	"unsafe-collection":            `UnsupportedOperationException|KryoException|ClassCastException|NullPointerException`,
	"invalid-key":                  `cannot be used as (a )?key|InvalidFieldReference|field expression|cannot be summed|[kK]ey group|Specifying keys|out of (range|bounds)`,
	"keyed-state-without-keyby":    `(?i)keyed (state|stream)|No key set|key must not be null|not supported in rich async|key serializer`,
	"missing-timestamps":           `Long.MIN_VALUE timestamp|NullPointerException.*timestamp\(\)`,
	"runtime-context-too-early":    `runtime context has not been initialized`,
	"uninitialized-transient":      `NullPointerException`,
	"open-never-called":            `NullPointerException`,
	"static-set-in-main":           `NullPointerException`,
	"duplicate-uid":                `Hash collision on user-specified ID`,
	"invalid-parallelism":          `(?i)parallelism`,
	"rich-window-function":         `can ?not be a RichFunction`,
	"conflicting-output-tag":       `matching id|ClassCastException`,
	"sql-syntax":                   `SqlParser|only single statement|Unsupported SQL query|exceeds precision`,
	"sql-unknown-name":             `not found|is ambiguous|not being grouped|Cannot resolve field|Aliasing more fields|Unknown identifier|No match found for function`,
	"sql-sink-mismatch":            `Column types of query result and sink`,
	"sql-connector-option":         `Unsupported options|required|PRIMARY KEY`,
	"sql-updates-refused":          `doesn't support consuming update|please declare primary key`,
	"sql-time-attribute":           `time.attribute|watermark definition`,
	"invalid-udf":                  `Function class|type inference|matching method|Invalid function call|retract|merge`,
	"empty-job":                    `No operators defined`,
	"unregistered-broadcast-state": `requested state does not exist`,
	"kafka-transaction":            `transactionalIdPrefix`,
	"invalid-config":               refusedValue,
	"checkpoint-config":            `larger than or equal to 10 ms|maxConcurrentCheckpoints can't be > 1`,
	"memory-config":                `IllegalConfigurationException`,
	"insufficient-slots":           `NoResourceAvailableException`,
	"null-state":                   `NullPointerException`,
	"null-record":                  `NullPointerException|must not be null`,
	"invalid-state":                `ClassCastException|TTL is expected to be positive`,
	"invalid-window":               `must satisfy|lowerBound <= upperBound|does not support merging|Per-window state is not allowed`,
	"invalid-pattern":              `MalformedPatternException|NullPointerException.*Map.get`,
	"invalid-stream":               `Cannot union streams of different types|Detected an UNBOUNDED source`,
	"local-env-on-cluster":         `LocalStreamEnvironment cannot be used`,
}

// TestConformance runs every fixture on real Flink. Its subtests are named VERSION/RULE/FIXTURE.
func TestConformance(t *testing.T) {
	fixtures, err := linttest.Load("../../testdata/rules")
	if err != nil {
		t.Fatal(err)
	}
	shapes, err := linttest.Load("../view/testdata")
	if err != nil {
		t.Fatal(err)
	}
	chains, err := linttest.Load("../flink/savepoint/testdata")
	if err != nil {
		t.Fatal(err)
	}
	fixtures = slices.Concat(fixtures, shapes, chains)
	for version := range strings.SplitSeq(*versions, ",") {
		t.Run(version, func(t *testing.T) { conform(t, version, fixtures) })
	}
}

func conform(t *testing.T, version string, fixtures []*linttest.Fixture) {
	v, ok := release.Parse(version)
	if !ok {
		t.Fatalf("%q is not a Flink version", version)
	}
	var (
		jobs                []realflink.Job
		faulty, clean, kryo tally
		shown               views
		fixed               tally
		ids                 operatorIDs
	)
	// Each subtest that -run selects adds its job and pauses. The first to resume runs them all on one cluster.
	run := sync.OnceValue(func() []realflink.Outcome {
		outcomes, err := realflink.Run(t.Context(), version, jobs)
		if err != nil {
			t.Error(err)
		}
		return outcomes
	})
	t.Cleanup(func() {
		t.Logf("Flink %s: %s faulty jobs throw, %s other jobs finish, %s Kryo verdicts agree", version, &faulty, &clean, &kryo)
		t.Logf("Flink %s, fixes: %s fixed jobs compile, end as expected, and keep their types and output", version, &fixed)
		t.Logf("Flink %s, views: %s", version, &shown)
		t.Logf("Flink %s, operator ids: %s", version, &ids)
	})
	// addAll puts jobs on the list, unless they are there, and waits for their outcomes.
	addAll := func(t *testing.T, wanted ...realflink.Job) (got []realflink.Outcome) {
		var places []int
		for _, job := range wanted {
			i := slices.IndexFunc(jobs, func(other realflink.Job) bool { return maps.Equal(job, other) })
			if i < 0 {
				i, jobs = len(jobs), append(jobs, job)
			}
			places = append(places, i)
		}
		t.Parallel()
		outcomes := run()
		if outcomes == nil {
			t.Skip("Flink did not run")
		}
		for _, i := range places {
			got = append(got, outcomes[i])
		}
		return got
	}
	add := func(t *testing.T, job realflink.Job) realflink.Outcome { return addAll(t, job)[0] }
	conformSettings(t, v, add)
	for _, f := range fixtures {
		if f.NotRun != "" || !f.Flink.Has(v) {
			continue
		}
		if f.GraphOnly == "" {
			conformFixes(t, f, v, &fixed, addAll)
		}
		t.Run(f.Rule+"/"+f.Name, func(t *testing.T) {
			got := add(t, jobOf(t, f, v))
			if f.Rule != "ids" { // those are about the nodes that Flink adds, which a view leaves out
				defer shown.check(t, f, v, got)
			}
			defer ids.check(t, f, v, got)
			if f.Throws(v) {
				faulty.add(checkThrew(t, f, v, got))
				return
			}
			clean.add(got.Status == realflink.Finished)
			if got.Status != realflink.Finished {
				t.Fatalf("the job should finish, but it %s:\n%s", got.Status, got.Detail)
			}
			kryo.add(checkKryo(t, f, v, got))
		})
	}
}

func checkThrew(t *testing.T, f *linttest.Fixture, v release.Version, got realflink.Outcome) bool {
	t.Helper()
	if got.Status != realflink.Threw {
		t.Errorf("the job should throw, but it %s\n%s", got.Status, got.Detail)
		return false
	}
	var expected []string
	for _, w := range f.WantsOn(v) {
		if w.Level == lint.Error && symptoms[w.Rule] != "" {
			expected = append(expected, symptoms[w.Rule])
		}
	}
	if symptom := regexp.MustCompile(strings.Join(expected, "|")); !symptom.MatchString(got.Detail) {
		t.Errorf("the job throws, but nothing like `%s`:\n%s", symptom, got.Detail)
		return false
	}
	t.Log(got.Detail[strings.LastIndexByte(got.Detail, '\n')+1:])
	return true
}

// checkKryo compares Flink's use of Kryo with the fixture's comments, where they speak of it, and with flinklint.
func checkKryo(t *testing.T, f *linttest.Fixture, v release.Version, got realflink.Outcome) bool {
	t.Helper()
	used, did := got.Kryo != "", "does not use Kryo"
	if used {
		did = "uses Kryo for " + got.Kryo
		t.Log("Flink " + did)
	}
	if f.KryoChosen && !used {
		t.Errorf("Flink %s, but the fixture says that Kryo is chosen", did)
	}
	fallback := used && !f.KryoChosen
	isKryo := func(w linttest.Want) bool { return w.Rule == kryoRule }
	if f.Rule == kryoRule || slices.ContainsFunc(f.Wants, isKryo) {
		if wanted := slices.ContainsFunc(f.WantsOn(v), isKryo); wanted != fallback {
			t.Errorf("Flink %s, but the fixture wants %s: %t", did, kryoRule, wanted)
		}
	}
	findings, err := linttest.Lint(t.Context(), f.Write(t), v, rules.All())
	if err != nil {
		t.Error(err)
	}
	if reported := slices.ContainsFunc(findings, func(got lint.Finding) bool { return got.Rule.Name == kryoRule }); reported != fallback {
		t.Errorf("Flink %s, but flinklint reports %s: %t", did, kryoRule, reported)
	}
	return !t.Failed()
}

// tally counts agreements.
type tally struct {
	mu            sync.Mutex
	agreed, total int
}

func (c *tally) add(agreed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total++
	if agreed {
		c.agreed++
	}
}

func (c *tally) String() string { return fmt.Sprintf("%d of %d", c.agreed, c.total) }
