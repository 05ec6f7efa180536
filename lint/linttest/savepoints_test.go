//go:build conformance

package linttest_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/savepoint"
	"flinklint/lint/linttest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/release"
)

// restoredOn holds the last release of 1.x and the newest of 2.x.
var restoredOn = []string{"1.20.3", "2.3.0"}

// lost is what a pair throws when it does not find its state.
const lost = "the state was lost"

// refusals holds what Flink says when it cannot restore, so that a pair cannot pass by throwing for another reason.
var refusals = regexp.MustCompile(`Cannot map checkpoint/savepoint state|Max parallelism mismatch|maximum parallelism .* is lower|StateMigrationException|` +
	`Could not restore (keyed|operator) state backend|Incompatible key/value state types|Incompatible state assignment modes|` +
	`Error while migrating|does not exist in the NFA|ArrayIndexOutOfBoundsException`)

// TestRestores takes a savepoint of each pair on real Flink, and restores it. Its subtests are named RULE/PAIR/VERSION.
func TestRestores(t *testing.T) {
	pairs, err := linttest.LoadPairs("../../testdata/savepoints")
	if err != nil {
		t.Fatal(err)
	}
	var (
		edits    []realflink.Edit
		agreed   tally
		versions = map[release.Version]string{}
	)
	one, _ := release.Parse(restoredOn[0])
	two, _ := release.Parse(restoredOn[1])
	versions[one], versions[two] = restoredOn[0], restoredOn[1]
	// As in conform, each subtest that -run selects adds its edit and pauses.
	run := sync.OnceValue(func() []string {
		thrown, err := realflink.Restore(t.Context(), restoredOn, edits)
		if err != nil {
			t.Error(err)
		}
		return thrown
	})
	t.Cleanup(func() { t.Logf("%s restores end as expected", &agreed) })
	for _, p := range pairs {
		for _, sides := range p.Releases(one, two) {
			t.Run(p.Rule+"/"+p.Name+"/"+versions[sides[1]], func(t *testing.T) {
				i := len(edits)
				edits = append(edits, realflink.Edit{Before: p.Before.Files, After: p.Files, From: versions[sides[0]], To: versions[sides[1]]})
				t.Parallel()
				thrown := run()
				if thrown == nil {
					t.Skip("Flink did not run")
				}
				checkRestore(t, p, sides[1], thrown[i])
				agreed.add(!t.Failed())
			})
		}
	}
}

func checkRestore(t *testing.T, p *linttest.Pair, v release.Version, thrown string) {
	t.Helper()
	switch {
	case p.Throws(v) || p.Restore == "fails":
		if !refusals.MatchString(thrown) {
			t.Errorf("the restore should fail, but Flink says %q", thrown)
		}
	case len(p.WantsOn(v)) > 0 && p.Restore == "":
		if !strings.Contains(thrown, lost) {
			t.Errorf("the job should start and miss its state, but Flink says %q", thrown)
		}
	case thrown != "":
		t.Errorf("the job should restore, but it throws:\n%s", thrown)
	}
	t.Log(thrown[strings.LastIndexByte(thrown, '\n')+1:])
}

// operatorIDs counts how far the ids agree with Flink's. One that rests on something unseen is counted apart.
type operatorIDs struct{ equal, known tally }

func (s *operatorIDs) String() string {
	return fmt.Sprintf("%s equal Flink's; flinklint is sure of %s", &s.equal, &s.known)
}

// defaultParallelism is that of realflink.
const defaultParallelism = 2

// check compares the ids of a fixture with those in the graphs that its run has left.
func (s *operatorIDs) check(t *testing.T, f *linttest.Fixture, v release.Version, got realflink.Outcome) {
	t.Helper()
	var graphs []*savepoint.Graph
	collect := lint.NewRule("ids", lint.Note, "collects the graphs", func(pass *analysis.Pass) (any, error) {
		for _, j := range job.Of(pass).Jobs {
			if j.IsMain {
				graphs = append(graphs, savepoint.Graphs(j)...)
			}
		}
		return nil, nil
	}, job.Analyzer)
	if _, err := linttest.Lint(t.Context(), f.Write(t), v, []*lint.Rule{collect}); err != nil {
		t.Error(err)
	}
	for i, built := range got.Graphs[:min(len(got.Graphs), len(graphs))] {
		if len(built) == 0 || built[0].OperatorID == "" {
			continue
		}
		for _, n := range graphs[i].Nodes {
			if n.Aside() {
				continue
			}
			s.known.add(n.Unsure == "")
			if n.Unsure != "" {
				t.Logf("the id of `%s` at line %d rests on %s", n.Op.Method(), n.Op.At().Span().Line(), n.Unsure)
				continue
			}
			id := n.IDAt(defaultParallelism).String()
			equal := slices.ContainsFunc(built, func(node realflink.Node) bool { return node.OperatorID == id })
			s.equal.add(equal)
			if !equal {
				t.Errorf("Flink has no operator with the id %s, that of `%s` at line %d", id, n.Op.Method(), n.Op.At().Span().Line())
			}
		}
	}
}
