package lint

import "cmp"

// Setting is what a configuration says about a rule. The zero Setting turns it on, at its own levels.
type Setting struct {
	Off bool
	// Level, when set, is the level of every finding of the rule.
	Level Level
}

// Settings holds settings by the name of the rule. A rule that is absent keeps its default.
type Settings map[string]Setting

// On reports whether the rule runs.
func (s Settings) On(rule *Rule) bool {
	if setting, ok := s[rule.Name]; ok {
		return !setting.Off
	}
	return !rule.Off
}

// level returns the level at which f is shown.
func (s Settings) level(f Finding) Level { return cmp.Or(s[f.Rule.Name].Level, f.Level) }
