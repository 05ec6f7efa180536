package job

import (
	"strings"

	"flinklint/lint/flink/closure"
	"flinklint/lint/java/eval"
)

// This file checks a function where the client hands it to Flink.

// ship takes an argument as a function, and cleans it where Flink does.
func (b *builder) ship(c *eval.Call, i int, env *Env) *Function {
	f := &Function{Value: c.Args[i], Call: c, At: c.ArgNode(i), Base: c.Param(i).Decl()}
	// Flink cleans a source, but not its watermark strategy, and CEP cleans whatever the configuration says.
	if uncleaned[c.Name] && (c.Name != "fromSource" || f.Base.Has(strategyName)) {
		for _, part := range heldByLibrary(f.Value) {
			if c.Name == "sinkTo" { // a connector's builder may have cleaned what it was given
				b.Serializer.Clean(b.m, part.Value)
			}
		}
		return f
	}
	var failure *closure.Failure
	if f.cleaned = env == nil || b.cleans(env); f.cleaned {
		failure = b.Serializer.Clean(b.m, f.Value)
	} else {
		failure = b.Serializer.Check(f.Value)
	}
	if failure != nil && failure.NoConstructor == nil {
		b.unshippable(f, failure, false)
	}
	return f
}

func heldByLibrary(v eval.Value) []closure.Part {
	var parts []closure.Part
	for _, o := range eval.Objects(v) {
		parts = append(parts, closure.Held(o)...)
	}
	return parts
}

func (b *builder) unshippable(f *Function, failure *closure.Failure, late bool) {
	f.failed, failure.Sure = true, failure.Sure && (late || !f.Call.Where.Expected)
	b.Unshippable = append(b.Unshippable, Unshippable{At: f.At, Call: f.Call, Cleaned: f.cleaned, Late: late, Failure: failure})
}

// cleans reports whether the closure cleaner may be on.
func (b *builder) cleans(env *Env) bool {
	for _, o := range []*eval.Object{env.setters, env.keys} {
		if level, known := text(b.m.Lookup(o, eval.Const{V: cleanerLevel})); known {
			return !strings.EqualFold(level, "NONE")
		}
	}
	return true
}
