package typing

import (
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/refactor"
)

const operatorName = "org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator"

// typeFixer writes the TypeInformation that one call lacks.
type typeFixer struct {
	fix.Editor
	job  *job.Job
	unit *types.Unit
	call *types.Call
}

// returnsFix gives Flink the type that the compiler has inferred.
func returnsFix(m *job.Model, j *job.Job, u job.Untyped) []lint.Fix {
	fixes := giveType(j, u)
	for i, one := range fixes {
		switch {
		case servesOthers(m, u):
			fixes[i].Risk = "other functions reach this call too, and the given type replaces the one that Flink extracts for them"
		case (strings.Contains(one.Title, "Types.MAP") || strings.Contains(one.Title, "Types.SET")) && makesOrdered(j):
			fixes[i].Risk = "the serializer turns each map or set into a hash table, which loses its order and its comparator"
		}
	}
	return fixes
}

// servesOthers reports whether the call may also get a function whose type Flink does extract, as in a shared helper.
func servesOthers(m *job.Model, u job.Untyped) bool {
	at := u.At.Unwrap()
	if types.IsFunction(at) || at.Kind() == syntax.ObjectCreationExpression {
		return false
	}
	if !u.Where.Path.Implies(u.When) {
		return true
	}
	given := u.Call.Unit.Ref(at).Local
	if given != nil && slices.Contains(u.Call.Unit.Params(refactor.Member(at)), given) && !refactor.AllInSight(m) {
		return true
	}
	return m.AnyJob(func(j *job.Outline) bool { return slices.Contains(j.Typed, u.Call.Node) })
}

// makesOrdered reports whether a job creates a map or a set that is more than a hash table.
func makesOrdered(j *job.Job) bool {
	ordered := func(c *eval.Call) bool {
		return c.Name == types.Constructor && (hasOwnEquality(c.Class) || c.Class.Has("java.util.LinkedHashMap", "java.util.LinkedHashSet"))
	}
	return slices.ContainsFunc(j.Calls, ordered) || slices.ContainsFunc(j.Tasks(), func(op *job.Operator) bool {
		return slices.ContainsFunc(op.Task.Calls, func(c *job.Call) bool { return ordered(c.Call) })
	})
}

// giveType goes by the call as it is written, and not by the values of one job, as the call may be in a helper.
func giveType(j *job.Job, u job.Untyped) []lint.Fix {
	if u.Call.Unit == nil || !u.Call.Node.Field(syntax.AsArguments).Valid() {
		return nil
	}
	f := &typeFixer{job: j, unit: u.Call.Unit, call: u.Call.Unit.Call(u.Call.Node)}
	m := f.call.Method
	switch {
	case m == nil:
		return nil
	case u.Cause == typeinfo.NoSubclass:
		return f.tag()
	case f.call.Name == types.Constructor || !slices.Contains(f.call.Args, u.At):
		return nil
	case u.Call.In(job.JoinName) && (m.Name == "where" || m.Name == "equalTo"):
		return nil // a join takes the type of its key, and then extracts it again
	case u.Rescuable && m.Result.Named(operatorName):
		return f.returns(u)
	}
	return f.arguments()
}

func (f *typeFixer) tag() []lint.Fix {
	n := f.call.Node
	t := f.unit.TypeAt(n.Field(syntax.AsType)).Arg(0)
	if target, known := targetOf(f.unit, n); t == nil && known {
		t = target.Arg(0)
	}
	if len(f.call.Args) != 1 || n.Kind() != syntax.ObjectCreationExpression {
		return nil
	}
	// `{}` would do too, but makes the tag hold the instance around it.
	info := f.information(t, true)
	f.AddArgument(n, info)
	return f.Safe("pass " + info)
}

func (f *typeFixer) returns(u job.Untyped) []lint.Fix {
	m := f.call.Method
	t := f.pin(m.Result.Arg(0))
	var info string
	if late := u.Operator.Returns; late != nil {
		info = f.takeLate(late.Node)
	} else {
		info = f.information(t, slices.ContainsFunc(f.job.Operators, func(op *job.Operator) bool { return op.Kind == job.Union }))
	}
	f.Chain(f.call.Node, ".returns("+info+")")
	return f.Safe("add .returns(" + strings.Join(strings.Fields(info), " ") + ")")
}

// takeLate removes a returns() that comes too late, as Flink would throw on it, and returns its argument. It must be
// called on the variable that the stream initializes, and on every path.
func (f *typeFixer) takeLate(late syntax.Node) string {
	stream, object, argument := f.call.Node.Parent(), late.Field(syntax.AsObject), late.Field(syntax.AsArguments).First()
	if stream.Kind() != syntax.VariableDeclarator || statementOf(late).Parent() != stream.Parent().Parent() || object.Text() != stream.Name() ||
		refactor.Any(argument, func(n syntax.Node) bool { return types.IsVariableUse(n) && f.unit.Ref(n).Local != nil }) {
		f.Abandon()
		return ""
	}
	if at := late.Span(); late.Parent().Kind() == syntax.ExpressionStatement {
		f.Remove(late.Parent())
	} else {
		at.Start = object.Span().End
		f.Replace(at, "")
	}
	return argument.Text()
}

// arguments calls the overload that takes, after the same arguments, the TypeInformation of type parameters.
func (f *typeFixer) arguments() []lint.Fix {
	m := f.call.Method
	for _, other := range f.call.Class.Visible(m.Name) {
		if len(other.Params) <= len(m.Params) || !other.Public() || len(other.TypeParams) != len(m.TypeParams) || f.call.Spread ||
			!slices.EqualFunc(m.Params, other.Params[:len(m.Params)], func(a, b *types.Type) bool { return types.Same(a.Erasure(), b.Erasure()) == types.Yes }) ||
			slices.ContainsFunc(other.Params[len(m.Params):], func(p *types.Type) bool { return !p.Named(typeinfo.InformationName) }) {
			continue
		}
		var infos []string
		for _, param := range other.Params[len(m.Params):] {
			if i := slices.IndexFunc(other.TypeParams, param.Mentions); i >= 0 {
				infos = append(infos, f.information(f.pin(&types.Type{Kind: types.Variable, Param: m.TypeParams[i]}), true))
			} else { // the receiver has fixed it, as where() does for equalTo()
				infos = append(infos, f.information(f.unit.TypeOf(f.call.Node.Field(syntax.AsObject)).MemberType(other.Owner, param).Arg(0), true))
			}
		}
		f.AddArgument(f.call.Node, strings.Join(infos, ", "))
		return f.Safe("pass " + strings.Join(infos, ", "))
	}
	return nil
}

// pin returns the type that a type parameter of the call has. Where that does not follow from the arguments alone, it
// writes the type arguments out, so that the call keeps its type whatever comes after it.
func (f *typeFixer) pin(variable *types.Type) *types.Type {
	if !variable.Is(types.Variable) || !slices.Contains(f.call.Method.TypeParams, variable.Param) {
		return nil
	}
	t, evident := inferred(f.unit, f.call, variable.Param)
	if evident || t == nil {
		return t
	}
	var arguments []string
	for _, p := range f.call.Method.TypeParams {
		argument, _ := inferred(f.unit, f.call, p)
		arguments = append(arguments, refactor.Source(&f.Editor, f.unit, f.call.Node, argument))
	}
	if !f.call.Node.Field(syntax.AsObject).Valid() {
		f.Abandon()
	}
	f.Before(f.call.Node.Field(syntax.AsName), "<"+strings.Join(arguments, ", ")+">")
	return t
}

// information writes the TypeInformation of a type. Flink compares that of keys, tags and united streams with what it
// has extracted elsewhere, so with asExtracted it avoids Types.LIST and the like, which extraction never gives.
func (f *typeFixer) information(t *types.Type, asExtracted bool) string {
	if extracted, failure := f.job.Types.Of(t); failure != nil || !typeinfo.Concrete(t) || slices.ContainsFunc(extracted.KryoLeaves(), needsSchema) {
		f.Abandon()
		return ""
	}
	n := f.call.Node
	name := f.Namer(f.unit, n, t)
	plain := f.job.Types.Expression(t, typeinfo.SimpleName)
	var info string
	switch unextracted := slices.ContainsFunc([]string{"Types.LIST", "Types.MAP", "Types.SET", "Types.LOCAL_"}, func(s string) bool { return strings.Contains(plain, s) }); {
	case !asExtracted || !unextracted:
		info = f.job.Types.Expression(t, name)
	case len(t.Args) == 0:
		info = name(typeinfo.InformationName) + ".of(" + typeinfo.Source(t, name) + ".class)"
	default:
		info = name(typeinfo.InformationName) + ".of(new " + name(typeinfo.HintName) + "<" + typeinfo.Source(t, name) + ">() {})"
	}
	// An anonymous class makes a lambda around it capture `this`.
	if strings.Contains(info, "{}") && types.FunctionAround(n).Kind() == syntax.LambdaExpression && !types.InStaticContext(n) {
		f.Abandon()
	}
	return info
}

// needsSchema reports whether the class of a type does not say what its values hold, as for a Row or a GenericRecord.
func needsSchema(l typeinfo.Leaf) bool {
	return l.Field == nil && (breaks(l.Info, typeinfo.IsRow) || breaks(l.Info, typeinfo.IsInterface) && !l.Info.Class().InSource())
}
