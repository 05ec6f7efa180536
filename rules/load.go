package rules

import "flinklint/lint"

// load lists the rules about back pressure, memory and the use of state.
func load() []*lint.Rule {
	return []*lint.Rule{}
}
