package rules_test

import (
	"cmp"
	"os"
	"testing"

	"flinklint/lint"
	"flinklint/rules"
)

// BenchmarkProject lints the demo, or the project that FLINKLINT_BENCH names. Use it with -cpuprofile.
func BenchmarkProject(b *testing.B) {
	options := lint.Options{Paths: []string{cmp.Or(os.Getenv("FLINKLINT_BENCH"), "../testdata/demo")}, Rules: rules.All(), Tests: true}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := lint.Run(b.Context(), options); err != nil {
			b.Fatal(err)
		}
	}
}
