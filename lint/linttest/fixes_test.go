//go:build conformance

package linttest_test

import (
	"maps"
	"slices"
	"testing"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/release"
	"flinklint/rules"
)

// conformFixes adds a subtest for the fixture after its safe fixes, and one for it after all, where they change it.
// The fixed job must compile, and finish unless flinklint still reports an error in it. submit runs a job.
func conformFixes(t *testing.T, f *linttest.Fixture, v release.Version, agreed *tally, submit func(*testing.T, realflink.Job) realflink.Outcome) {
	if len(f.WantsOn(v)) == 0 {
		return
	}
	safe, unsafe := f.Fix(t, v, rules.All())
	check := func(suffix string, before map[string]string, fixed linttest.Fixed) {
		if maps.Equal(before, fixed.Files) {
			return
		}
		t.Run(f.Rule+"/"+f.Name+suffix, func(t *testing.T) {
			got, want := submit(t, fixed.Files), realflink.Finished
			if slices.ContainsFunc(fixed.Remaining, func(got lint.Finding) bool { return got.Level == lint.Error }) {
				want = realflink.Threw
			}
			if agreed.add(got.Status == want); got.Status != want {
				t.Errorf("the fixed job %s, but flinklint expects that it %s:\n%s", got.Status, want, got.Detail)
			}
		})
	}
	check(".fixed", f.Files, safe)
	check(".unsafe", safe.Files, unsafe)
}
