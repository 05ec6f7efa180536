// Package upgrade holds the rules about moving to another release of Flink.
package upgrade

import (
	_ "embed"
	"slices"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/removed"
	"flinklint/lint/flink/settings"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

const removedName = "removed-in-flink2"

//go:embed removed.md
var removedPage string

// Removed reports the APIs and the settings that Flink 2.x has removed.
var Removed = func() *lint.Rule {
	rule := say.ProjectRule(removedName, lint.Warning, removedPage, removedInFlink2)
	rule.Off, rule.OnFrom = true, release.V2_0
	return rule
}()

func removedInFlink2(m *job.Model, report say.Report) {
	gone := func(at source.Span, what, instead string) {
		report(lint.Fault{At: at, Message: "Flink 2 has removed " + what, Help: instead})
	}
	units := slices.DeleteFunc(slices.Clone(m.Units), func(u *types.Unit) bool {
		return !u.Source.Named || !m.Program.Enabled(removedName, u.Source.Path)
	})
	uses := removed.In(m.Program.Java, units)
	fixes := moveFixes(uses)
	for _, use := range uses {
		report(lint.Fault{
			At: use.At.Span(), Cause: use.Name + use.Instead, Message: "Flink 2 has removed `" + use.Name + "`", Help: use.Instead, Fixes: fixes[use.From],
			Alike: use.Name + use.Instead + " in " + m.Program.Part.Source(use.At.Span().File.Path).Module.Outermost.Dir,
		})
	}
	leftBehind(m, report)
	// On 2.x a value that throws, and a file that is not read, are for invalid-config to report.
	check := func(values []settings.Value, version release.Version, calls []*eval.Call) {
		for _, v := range values {
			if instead := removed.Value(v); instead != "" && version < release.V2_0 {
				gone(v.At, "the value "+v.Text+" of `"+v.Key+"`", instead)
			} else if v.Origin != settings.Setter && settings.RemovedIn2(v.Key) && !fromConstant(v, calls) {
				f := lint.Fault{At: say.Key(v), Message: "Flink 2 has removed the key `" + v.Key + "`", Help: removed.Key(v.Key), Alike: v.Key}
				if f.Help == removed.NoSuccessor && version >= release.V2_0 {
					f = say.Note(f, "Flink ignores it, and there is nothing to set in its place")
				}
				report(f)
			}
		}
	}
	for _, c := range m.Written() {
		if c.Kind == settings.FlinkConf && c.Version < release.V2_0 && c.Rival == nil && len(c.Values) > 0 {
			gone(say.Key(c.Values[0]), "flink-conf.yaml", removed.LegacyFile)
		}
		if c.Kind == settings.FlinkConf && c.Rival == nil { // 2.x does not read it, so invalid-config leaves its values alone
			c.Version = min(c.Version, release.V1_20)
		}
		check(c.Written(), c.Version, nil)
	}
	for _, j := range m.Jobs {
		for _, env := range j.Envs {
			check(slices.Concat(env.Initial, env.Code), j.Version, j.Calls)
		}
	}
}

// fromConstant reports whether one of the calls names the key as Flink's `Options.CONSTANT`, whose removal is a finding of its own.
func fromConstant(v settings.Value, calls []*eval.Call) bool {
	return v.KeyAt.Valid() && slices.ContainsFunc(calls, func(c *eval.Call) bool {
		key := c.ArgNode(0)
		if key.Span() != v.KeyAt || key.Unwrap().Kind() != syntax.FieldAccess {
			return false
		}
		field := c.Unit.Ref(key.Unwrap()).Field
		return field != nil && !field.Owner.InSource() && !field.Type.Named(types.StringName)
	})
}
