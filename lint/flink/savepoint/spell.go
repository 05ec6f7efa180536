package savepoint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file writes code and values as text that can be compared between two revisions.

// code returns the text of a node without its comments and its layout.
func code(n syntax.Node) string { return rewritten(n, nil) }

// shape is code, with a number for the name of each local variable, and with the methods of each class in one order.
func shape(u *types.Unit, n syntax.Node) string {
	numbers, names := map[*types.Local]string{}, map[syntax.Node]string{}
	n.Walk(func(id syntax.Node) bool {
		if id.Kind() == syntax.ClassBody {
			names[id] = "{" + shapeOfMembers(u, slices.Collect(id.Children())) + "}"
			return false
		}
		if id.Kind() != syntax.Identifier || !types.Declares(id) && !types.IsVariableUse(id) {
			return true
		}
		if local := u.LocalAt(id); local != nil {
			numbers[local] = cmp.Or(numbers[local], "#"+strconv.Itoa(len(numbers)))
			names[id] = numbers[local]
		}
		return true
	})
	return rewritten(n, names)
}

// shapeOfMembers keeps the order of fields and initializers, which run in that order, and not that of methods.
func shapeOfMembers(u *types.Unit, members []syntax.Node) string {
	var ordered, methods []string
	for _, member := range members {
		if member.Kind() == syntax.MethodDeclaration || member.Kind() == syntax.ConstructorDeclaration {
			methods = append(methods, shape(u, member))
		} else {
			ordered = append(ordered, shape(u, member))
		}
	}
	slices.Sort(methods)
	return strings.Join(append(ordered, methods...), "")
}

// rewritten is code, with other texts for some of its nodes.
func rewritten(n syntax.Node, names map[syntax.Node]string) string {
	if !n.Valid() {
		return ""
	}
	at, parts := n.Span(), slices.Collect(maps.Keys(names))
	for _, comment := range n.File().Comments() {
		if comment.Start() >= at.Start && comment.Start() < at.End {
			parts = append(parts, comment)
		}
	}
	slices.SortFunc(parts, func(a, b syntax.Node) int { return a.Start() - b.Start() })
	var text strings.Builder
	for _, part := range parts {
		if part.Start() < at.Start { // a comment in a node that has another text
			continue
		}
		text.WriteString(at.File.Text[at.Start:part.Start()] + names[part])
		at.Start = part.Span().End
	}
	return strings.Join(strings.Fields(text.String()+at.Text()), "")
}

// speller writes a value as text that is equal in two revisions if the same code has made it of the same constants.
type speller struct {
	strings.Builder
	job  *job.Job
	left int
}

// maxSpelt bounds the values in one spelling, and maxNesting their depth.
const (
	maxSpelt   = 200
	maxNesting = 4
)

func spell(j *job.Job, values ...eval.Value) string {
	s := &speller{job: j, left: maxSpelt}
	s.values(values, maxNesting)
	return s.String()
}

func (s *speller) values(values []eval.Value, depth int) {
	for _, v := range values {
		if v == nil || depth == 0 {
			continue
		}
		for _, alternative := range eval.Alternatives(v) {
			s.left--
			if s.left < 0 {
				return
			}
			if text, known := job.Text(alternative); known {
				fmt.Fprintf(s, "%q", text)
			} else if o := eval.AsObject(alternative); o != nil {
				s.object(o, depth-1)
			} else if symbol := eval.SymbolOf(alternative); symbol != nil {
				s.WriteString(symbol.Name)
			}
		}
	}
}

func (s *speller) object(o *eval.Object, depth int) {
	s.WriteString(nameOf(o) + "(")
	for _, slot := range o.Slots() {
		s.values([]eval.Value{slot.Value()}, depth)
	}
	if o.HasContents() {
		for _, e := range o.Contents().Entries {
			s.values([]eval.Value{e.Key, e.Value}, depth)
		}
	} else if o.MadeBy != nil && o.Data == nil && depth > 0 {
		s.values(o.MadeBy.Args, depth)
		for _, c := range s.job.History(o) {
			s.values(c.Args, depth)
		}
	}
	s.WriteString(")")
}

// nameOf returns the class of an object or, if that has no name, its code.
func nameOf(o *eval.Object) string {
	switch {
	case o == nil:
		return ""
	case o.Function != nil:
		return shape(o.Function.Unit, o.Function.Node)
	case o.Denotes != nil:
		return o.Denotes.String()
	case o.Class == nil:
		return ""
	case o.Class.IsAnonymous():
		return shape(o.Class.Unit, o.Class.Decl)
	}
	return o.Class.Simple
}
