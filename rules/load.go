package rules

import (
	"flinklint/lint"
	"flinklint/rules/pressure"
	"flinklint/rules/state"
)

// load lists the rules about back pressure, memory and the use of state.
func load() []*lint.Rule {
	return []*lint.Rule{
		state.NeverWritten,
		state.WithoutTTL,
		state.SharedFormatter,
		pressure.BlockingCall,
		pressure.PerRecordSetup,
		pressure.UnboundedField,
	}
}
