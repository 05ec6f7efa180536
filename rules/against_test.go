package rules_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/rules/restore"
)

// sampled picks one in so many of the rules' fixtures.
const sampled = 4

// Each job, of those fixtures and of the pairs, is compared with itself in another spelling.
func TestHowCodeIsWrittenBreaksNoSavepoint(t *testing.T) {
	pairs, err := linttest.LoadPairs("../testdata/savepoints")
	if err != nil {
		t.Fatal(err)
	}
	compare := func(f *linttest.Fixture, name string) {
		t.Run(f.Rule+"/"+f.Name+"/"+name, func(t *testing.T) {
			t.Parallel()
			result, err := lint.Run(t.Context(), lint.Options{
				Paths: []string{rewritten(f, rewrites[name], rand.New(rand.NewPCG(1, 2))).Write(t)}, Against: lint.Against{Revision: f.Write(t)},
				Rules: []*lint.Rule{restore.Incompatible, restore.LosesState},
			})
			if err != nil {
				t.Fatal(err)
			}
			for _, found := range result.Findings {
				t.Errorf("line %d: %s", found.At.Line(), found.Message)
			}
			for _, failure := range result.Failures {
				if failure.Internal {
					t.Error(failure.Cause)
				}
			}
		})
	}
	names := slices.Sorted(maps.Keys(rewrites))
	for i, f := range fixtures(t) {
		if i%sampled == 0 {
			compare(f, names[i/sampled%len(names)])
		}
	}
	for _, p := range pairs {
		for _, name := range names {
			compare(p.Fixture, name)
		}
	}
}
