package rules

import "flinklint/lint"

// deployment lists the rules about builds, settings and deployment files.
func deployment() []*lint.Rule {
	return []*lint.Rule{}
}
