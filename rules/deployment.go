package rules

import (
	"flinklint/lint"
	"flinklint/rules/checkpoint"
	"flinklint/rules/config"
	"flinklint/rules/local"
	"flinklint/rules/packaging"
	"flinklint/rules/upgrade"
)

// deployment lists the rules about builds, settings and deployment files.
func deployment() []*lint.Rule {
	return []*lint.Rule{
		config.Invalid,
		config.Memory,
		config.InsufficientSlots,
		checkpoint.Config,
		packaging.MissingDependency,
		packaging.MissingLogBinding,
		packaging.UnmergedServices,
		local.MissingAddOpens,
		local.OnCluster,
		upgrade.Removed,
	}
}
