//go:build conformance

package linttest_test

import (
	"flag"
	"regexp"
	"strings"
	"testing"

	"flinklint/lint/flink/table/tabletest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/release"
	"flinklint/lint/sql"
)

var (
	sqlVersions = flag.String("sql.flink", "1.20.3,2.3.0", "the Flink versions to give statements to, separated by commas")
	mutants     = flag.Int("sql.mutants", 500, "the number of mutants that the parsers are compared on")
	mutantSeed  = flag.Uint64("sql.seed", 1, "the seed of the mutants")
)

// parseFailure is what Flink throws for a statement that it cannot parse. Whatever else it throws comes after that.
var parseFailure = regexp.MustCompile(`^\S*SqlParser(EOF)?Exception|^\S*IllegalArgumentException: only single statement`)

// TestSQL holds the parser to Flink's, and the cases of the table model to Flink's planner.
func TestSQL(t *testing.T) {
	for version := range strings.SplitSeq(*sqlVersions, ",") {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			v, _ := release.Parse(version)
			var statements []realflink.Statement
			var checks []func(thrown []string)
			add := func(mode realflink.Mode, texts []string, check func(thrown string)) {
				first := len(statements)
				for _, text := range texts {
					statements = append(statements, realflink.Statement{Mode: mode, Text: text})
				}
				checks = append(checks, func(thrown []string) { check(strings.TrimSpace(strings.Join(thrown[first:first+len(texts)], "\n"))) })
			}
			var parsed, planned tally
			unknown := 0
			for _, text := range append(tabletest.Grammar(), tabletest.Mutants(*mutantSeed, *mutants)...) {
				st := sql.Parse(text, v)
				if st.Verdict == sql.Unknown {
					unknown++
					continue
				}
				add(realflink.Parse, []string{text}, func(thrown string) {
					agrees := parseFailure.MatchString(thrown) == (st.Verdict == sql.Invalid)
					parsed.add(agrees)
					if !agrees {
						t.Errorf("%s\nour parser says %q at %d, and Flink says %.200q", text, st.Problem, st.At.Start, thrown)
					}
				})
			}
			given, cases := tabletest.Cases(v)
			for _, mode := range []realflink.Mode{realflink.Streaming, realflink.Batch} {
				add(mode, given, func(thrown string) {
					if thrown != "" {
						t.Errorf("the given tables: %s", thrown)
					}
				})
			}
			for _, c := range cases {
				mode := map[bool]realflink.Mode{false: realflink.Streaming, true: realflink.Batch}[c.Batch]
				add(mode, c.Statements, func(thrown string) {
					planned.add(c.Throws() == (thrown != ""))
					if c.Throws() != (thrown != "") {
						t.Errorf("cases.txt:%d wants %s, and Flink says %.400q", c.Line, c.Want, thrown)
					} else if thrown != "" {
						t.Logf("cases.txt:%d: %.150s", c.Line, thrown[strings.LastIndexByte(thrown, '\n')+1:])
					}
				})
				if strings.HasPrefix(c.Statements[0], "CREATE") {
					add(mode, []string{"DROP TEMPORARY TABLE IF EXISTS t", "DROP TABLE IF EXISTS t", "DROP VIEW IF EXISTS v"}, func(string) {})
				}
			}
			thrown, err := realflink.Plan(t.Context(), version, statements)
			if err != nil {
				t.Fatal(err)
			}
			for _, check := range checks {
				check(thrown)
			}
			t.Logf("Flink %s agrees with %s verdicts of the parser, which leaves %d more open, and with %s cases", version, &parsed, unknown, &planned)
		})
	}
}
