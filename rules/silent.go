package rules

import "flinklint/lint"

// silent lists the rules about faults that Flink says nothing of.
func silent() []*lint.Rule {
	return []*lint.Rule{}
}
