package client

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/table"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/flink/value"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
)

// This file hands the calls of the Table API to package table, and records the plans and the faults that come back.

const (
	tableAPI     = job.TablePackage + "api."
	tableEnvName = tableAPI + "TableEnvironment"
	stateTTL     = "table.exec.state.ttl"
)

// tableEnv is a TableEnvironment.
type tableEnv struct {
	env *job.Env
	// catalog is a variable that holds a Const with a *table.Catalog.
	catalog *eval.Cell
	// streaming reports that it is surely not in batch mode, and lent that code which was not followed has had it.
	streaming, lent bool
}

// tableValue is a Table, or a step on the way to one.
type tableValue struct {
	*tableEnv
	*table.Relation
}

// inserts is a StatementSet or a TablePipeline. Flink plans what it holds only when it is run.
type inserts struct {
	*tableEnv
	faults []job.TableFault
	plans  []*job.Plan
}

// tableState is what the client keeps for the Table API.
type tableState struct {
	// faults holds those of the call that is running, which may be followed once for each path.
	faults []job.TableFault
	// unnamed counts the tables that have been made strings. rows holds the columns of the streams that come from tables.
	unnamed int
	rows    map[*typeinfo.Info]*table.Relation
	// inline holds the functions that call(..) has been given.
	inline map[*eval.Call]table.Function
	// splits counts the parts of the running statement that are followed once for each value that they may have.
	splits int
}

// tableCall models a call in the package of the Table API. It returns nil for one that has no model.
func (b *client) tableCall(c *eval.Call) eval.Value {
	var model func(*eval.Call, eval.Value) eval.Value
	switch {
	case c.Recv == nil && c.Name == "create" && c.On(tableEnvName) && !c.On(tableAPI+"bridge.java.BatchTableEnvironment"):
		return value.Tagged(c, b.createTableEnv(c))
	case c.Recv == nil && c.Name == "call":
		b.inlineFunction(c)
		return c.Returned()
	case c.Recv == nil || c.Name == types.Constructor:
		return nil
	case c.On(tableAPI + "TableConfig"):
		return b.tableSetting(c)
	case c.On(tableEnvName):
		model = b.environmentCall
	case c.On(tableAPI+"StatementSet", tableAPI+"TablePipeline"):
		model = b.insertsCall
	case strings.HasSuffix(c.Class.Name, "Table") || strings.HasSuffix(c.Class.Name, "TableImpl"):
		model = b.relationCall
	default:
		return nil
	}
	outer := b.tables.faults
	b.tables.faults = nil
	result := b.m.Each(c.Recv, func(recv eval.Value) eval.Value {
		if eval.IsNull(recv) == types.Yes {
			return c.Returned()
		}
		return model(c, recv)
	})
	for _, f := range b.tables.faults {
		// Which tables exist on a path that only a gap opens is too uncertain even for a warning.
		if f.Kind == table.Syntax || !f.When.Within(c.Where.Path).ByDefault().DependsOn(paths.Gap|paths.Input) {
			b.TableFaults = append(b.TableFaults, f)
		}
	}
	b.tables.faults = outer
	return result
}

// tableEnvOf returns the environment that a value is or belongs to. One from unseen code may know any table.
func (b *client) tableEnvOf(v eval.Value) *tableEnv {
	o := eval.AsObject(v)
	if o != nil {
		switch data := o.Data.(type) {
		case *tableEnv:
			return data
		case tableValue:
			return data.tableEnv
		case *inserts:
			return data.tableEnv
		}
	}
	t := &tableEnv{env: b.unseenEnv(v, "a table environment"), catalog: eval.NewCell(eval.Const{V: table.Forgotten()}), lent: true}
	for _, env := range b.Envs { // it may belong to any of them
		env.TableOperators = true
	}
	if o.Is(tableEnvName) {
		o.Data = t
	}
	return t
}

// tableEscaped accounts for unseen code that gets an object of the Table API.
func (b *client) tableEscaped(o *eval.Object, g eval.Gap) {
	t := b.tableEnvOf(o)
	t.env.TableOperators = true
	if o.Data != t {
		b.Add(g, job.Affects{})
		return
	}
	t.lent = true
	b.m.Set(t.catalog, eval.Const{V: table.Forgotten()}, g.At)
	b.Add(g, job.Affects{Env: t.env})
}

// session runs a part of a call with each catalog that an environment may have, and records what comes of it. If into
// is not nil, that takes the plans and their faults.
func (b *client) session(c *eval.Call, t *tableEnv, into *inserts, run func(*table.Session) eval.Value) eval.Value {
	return b.m.Each(b.m.Now(t.catalog.Value()), func(v eval.Value) eval.Value {
		catalog, known := eval.As[*table.Catalog](v)
		if !known {
			catalog = table.Forgotten()
		} else if (t.lent || b.Skipped()) && !catalog.Open {
			catalog = catalog.Opened()
		}
		s := &table.Session{Version: b.Version, Streaming: t.streaming, Catalog: catalog, Load: func(class string, temporary bool) table.Function { return b.namedFunction(c, class, temporary) }}
		result := run(s)
		if s.Catalog != catalog {
			b.m.Set(t.catalog, eval.Const{V: s.Catalog}, c.Node)
		}
		if s.Unseen {
			b.Add(eval.Gap{At: c.NameNode(), Reason: job.NoTable}, job.Affects{})
		}
		if s.UnseenFunction {
			b.Add(eval.Gap{At: c.NameNode(), Reason: job.NoFunction}, job.Affects{})
		}
		for _, subject := range s.Unchecked {
			b.Add(eval.Gap{At: c.NameNode(), Reason: job.Connector, Subject: subject}, job.Affects{})
		}
		now := &inserts{tableEnv: t}
		later := now
		if into != nil {
			later = into
		}
		for _, p := range s.Plans {
			later.plans = append(later.plans, &job.Plan{Plan: p, Call: c, Env: t.env, Streaming: t.streaming})
			s.Faults = append(s.Faults, missingMethods(p.Uses)...)
		}
		for _, f := range s.Faults {
			list := &later.faults
			if f.Kind == table.Syntax || f.Kind == table.UnknownName {
				list = &now.faults
			}
			*list = append(*list, job.TableFault{Fault: f, Call: c, When: b.m.Here().Path})
		}
		b.carryOut(c, now)
		return result
	})
}

// carryOut records the plans and the faults that a call comes to.
func (b *client) carryOut(c *eval.Call, in *inserts) {
	for _, f := range in.faults {
		if f.Kind == table.UnboundedState && b.expires(in.env) || b.setsAny(in.env, f.Unless) {
			continue
		}
		if !f.At.Valid() {
			f.At = f.Call.ArgNode(0).Span()
		}
		f.Call, f.When = c, f.When.And(b.m.Path())
		if i := slices.IndexFunc(b.tables.faults, func(old job.TableFault) bool { return old.At == f.At && old.Message == f.Message }); i >= 0 {
			b.tables.faults[i].When = b.tables.faults[i].When.Or(f.When)
		} else {
			b.tables.faults = append(b.tables.faults, f)
		}
	}
	for _, p := range in.plans {
		if strings.HasPrefix(c.Name, "explain") || strings.HasPrefix(c.Name, "compilePlan") || c.Name == "printExplain" {
			in.env.TableOperators = true
			continue
		}
		in.env.TableOperators = in.env.TableOperators || !p.LeavesNothing() || !job.RunsTableJob(c.Name)
		b.runFunctions(p)
		for _, stream := range p.Streams {
			p.Inputs = append(p.Inputs, stream.(*job.Operator))
		}
		if !slices.ContainsFunc(b.Plans, func(old *job.Plan) bool {
			return old == p || old.Call == p.Call && old.Text == p.Text && sinkName(old) == sinkName(p)
		}) { // once, on whichever path
			b.Plans = append(b.Plans, p)
		}
	}
}

func sinkName(p *job.Plan) string {
	if p.Sink == nil {
		return ""
	}
	return p.Sink.Name
}

// expires reports whether the state of tables may have a time to live.
func (b *client) expires(env *job.Env) (may bool) {
	b.settled(env, func() {
		_, may = env.Settings.Get(stateTTL)
		may = may || b.envs[env].expires || env.Settings.Open()
	})
	return may
}

func (b *client) setsAny(env *job.Env, keys []string) (set bool) {
	if keys != nil {
		b.settled(env, func() {
			set = slices.ContainsFunc(keys, func(key string) bool { _, ok := env.Settings.Get(key); return ok })
		})
	}
	return set
}

// otherTableCall records a call that is not followed.
func (b *client) otherTableCall(c *eval.Call, t *tableEnv) { b.tableGap(gapOf(c), t) }

func (b *client) tableGap(g eval.Gap, t *tableEnv) {
	t.env.TableOperators = true
	if g.Reason == job.SQL || !slices.ContainsFunc(b.Gaps, func(old job.Gap) bool { return old.Reason == g.Reason }) {
		b.Add(g, job.Affects{})
	}
}
