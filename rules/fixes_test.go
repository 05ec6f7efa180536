package rules_test

import (
	"testing"

	"flinklint/lint/linttest"
	"flinklint/rules"
)

func TestFixes(t *testing.T) {
	linttest.RunFixes(t, fixtureDir, *update, rules.All()...)
}
