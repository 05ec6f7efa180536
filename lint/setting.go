package lint

import (
	"cmp"
	"maps"

	"flinklint/lint/release"
)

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

// onFor returns the settings with the rules turned on that a Flink release has on by default.
func (s Settings) onFor(rules []*Rule, v release.Version) Settings {
	all := Settings{}
	for _, rule := range rules {
		if rule.OnFrom != 0 && v >= rule.OnFrom {
			all[rule.Name] = Setting{}
		}
	}
	maps.Copy(all, s)
	return all
}

// level returns the level at which f is shown.
func (s Settings) level(f Finding) Level { return cmp.Or(s[f.Rule.Name].Level, f.Level) }
