// Package rules lists flinklint's own rules.
package rules

import (
	"flinklint/lint"
	"flinklint/rules/input"
)

// All returns every rule.
func All() []*lint.Rule {
	return []*lint.Rule{
		input.SyntaxError,
	}
}
