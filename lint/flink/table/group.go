package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/sql"
)

// This file models a SELECT that aggregates.

// group finishes the result of a SELECT, which may aggregate.
func (s *Session) group(q *sql.Query, sc *scope, r *Relation) {
	aggregates := sc.aggregate
	var keys []Column
	var window *sql.Expr
	for _, e := range q.GroupBy {
		keys = append(keys, s.expr(e, sc))
		if e.Form == sql.Call && windowFunctions[e.Op] && len(e.Args) > 0 {
			window = e
		}
	}
	r.Lineage = sc.Lineage
	grouped := q.GroupBy != nil || aggregates != nil
	if grouped {
		s.checkGrouped(q, sc)
		s.needMethods(r, sc, window, keys)
	}
	switch {
	case window != nil:
		r.Lineage = r.Appending()
		r.Stateful = true
		if window.Args[0].Form == sql.Reference {
			all, _ := sc.find(window.Args[0].Name)
			if len(all) == 1 && len(all[0].fields) == 0 {
				r.Lineage = r.With(s.deferred(func() { s.needTime(all[0].column, window.Args[0], "a window") }))
			}
		}
	case q.GroupBy != nil:
		s.aggregate(r, keys, q.GroupAt, "GROUP BY without a window", sc)
	case grouped:
		s.aggregate(r, nil, aggregates.Range, "an aggregate without a window", sc)
	case q.Distinct && !r.Open:
		s.aggregate(r, r.Columns, q.Range, "DISTINCT", sc)
	case q.Distinct || sc.overs || sc.ranked:
		r.Lineage = r.Appending()
	}
	if !grouped && !q.Distinct {
		return
	}
	for i, c := range r.Columns {
		r.Columns[i].unique = true
		if c.Time != NoTime && c.Time != Derived && window == nil && !boundsWindow(keys) {
			r.Columns[i].Time = MaybeTime
		}
	}
}

// checkGrouped reports a column that an aggregating query uses outside of its aggregates, and does not group by.
func (s *Session) checkGrouped(q *sql.Query, sc *scope) {
	if slices.ContainsFunc(sc.sources, func(in input) bool { return in.Open }) {
		return
	}
	// calls holds the keys that only the same call matches, mentioned the columns anywhere in the others, and bare those that are keys by themselves.
	mentioned, bare := map[string]bool{}, map[string]bool{}
	var calls []*sql.Expr
	for _, key := range q.GroupBy {
		if s.isPlainCall(key, sc) {
			calls = append(calls, key)
			continue
		}
		key.Walk(func(e *sql.Expr) bool {
			if e.Form == sql.Reference {
				id := sc.identify(e.Name)
				mentioned[id], bare[id] = true, bare[id] || e == key || key.Op == "ROW" || key.Op == "GROUPING SETS"
			}
			return true
		})
	}
	check := func(whole *sql.Expr) {
		whole.Walk(func(e *sql.Expr) bool {
			if e.Form != sql.Reference {
				return s.isScalar(e) && !slices.ContainsFunc(calls, func(key *sql.Expr) bool { return mayRepeat(e, key) })
			}
			if id := sc.identify(e.Name); id != "" && !mentioned[""] && (!mentioned[id] || e == whole && !bare[id]) {
				s.fault(UnknownName, s.at(e.Range), fmt.Sprintf("add it to GROUP BY, or write an aggregate such as MAX(%s)", e.Name), "the column `%s` is neither grouped nor aggregated", e.Name)
				mentioned[""] = true // one is enough
			}
			return false
		})
	}
	for _, item := range q.Items {
		check(item.Expr)
		if item.Expr.Form == sql.Star && len(sc.sources) == 1 && item.Expr.Name == nil {
			for _, name := range sc.sources[0].Names() {
				check(&sql.Expr{Range: item.Expr.Range, Form: sql.Reference, Name: sql.Name{{Text: name}}})
			}
		}
	}
	check(q.Having)
}

// rewritten holds the functions that are no keyword, and that Flink turns into EXTRACT or CASE before it compares keys.
var rewritten = words.Set("QUARTER WEEK DAYOFYEAR DAYOFMONTH DAYOFWEEK COALESCE NULLIF")

// isPlainCall reports a call on columns and literals, of a function that Flink does not rewrite into another form.
func (s *Session) isPlainCall(e *sql.Expr, sc *scope) bool {
	plain := len(e.Name) == 1 && e.Op != "." && !e.Irregular && !sql.IsKeyword(s.Version, e.Op) && !rewritten[e.Op] && s.isScalar(e)
	return e.Form == sql.Call && (plain || windowFunctions[e.Op]) &&
		!slices.ContainsFunc(e.Args, func(arg *sql.Expr) bool {
			return arg.Form != sql.Literal && (arg.Form != sql.Reference || sc.identify(arg.Name) == "")
		})
}

// mayRepeat reports whether an expression may be the plain call that a key is, or a property of its window.
func mayRepeat(e, key *sql.Expr) bool {
	if windowFunctions[key.Op] {
		return strings.HasPrefix(e.Op, key.Op)
	}
	return e.Op == key.Op && slices.EqualFunc(e.Args, key.Args, func(a, b *sql.Expr) bool {
		return a.Form != sql.Literal || b.Form != sql.Literal || a.Type.Name != "STRING" || a.Op == b.Op || strings.Contains(a.Op+b.Op, sql.Hole)
	})
}

// needMethods records what the user's aggregate functions must be able to do in a query.
func (s *Session) needMethods(r *Relation, sc *scope, window *sql.Expr, keys []Column) {
	for _, use := range sc.calls {
		switch {
		case !s.Streaming:
			continue
		case window != nil && window.Op != "TUMBLE":
			use.Method, use.Why = "merge", "a window of "+window.Op+" is put together from parts"
		case window == nil && boundsWindow(keys) && sc.slices != "":
			use.Method, use.Why = "merge", "a window of "+sc.slices+" is put together from parts"
		case window == nil && !boundsWindow(keys) && cmp.Or(sc.updates, sc.padding) != nil && !sc.prunable && !slices.ContainsFunc(keys, func(c Column) bool { return c.unique }):
			use.Method, use.Why = "retract", "its input has updates"
		default:
			continue
		}
		r.Uses = merged(r.Uses, []Use{use})
	}
}
