// Package table models what Flink does with a statement of SQL: its catalog, the names and the types of a query, the
// options of connectors, changelogs and time attributes. It knows no Java. What it cannot tell gives no fault.
package table

//go:generate go run -tags generate ./internal/genfacts

import (
	"slices"

	"flinklint/lint/source"
	"flinklint/lint/sql"
)

// Kind is the sort of a fault. Each is the name of the rule that reports it.
type Kind string

// The kinds.
const (
	Syntax          Kind = "sql-syntax"
	UnknownName     Kind = "sql-unknown-name"
	SinkMismatch    Kind = "sql-sink-mismatch"
	ConnectorOption Kind = "sql-connector-option"
	UpdatesRefused  Kind = "sql-updates-refused"
	TimeAttribute   Kind = "sql-time-attribute"
	UnboundedState  Kind = "sql-unbounded-state"
	InvalidFunction Kind = "invalid-udf"
)

// Harm is what comes of a fault.
type Harm uint8

// The harms. Flink runs a job whose fault Misleads, and one whose fault MayCost.
const (
	Throws Harm = iota
	Misleads
	MayCost
)

// Fault is something wrong with a statement, or with the use of a table.
type Fault struct {
	Kind Kind
	Harm Harm
	// At is no place where the text is not written in the source.
	At            source.Span
	Message, Help string
	Steps         []Step
	// ByRelease marks a fault that other releases of Flink do not have.
	ByRelease bool
	// Unless holds the keys of settings that let Flink take it.
	Unless []string
	Fix    *Fix
}

// Step is one line of explanation.
type Step struct {
	At   source.Span
	Text string
}

// Fix replaces a part of the SQL. Text is SQL too.
type Fix struct {
	At                source.Span
	Text, Title, Risk string
}

// Time says whether a column is a time attribute.
type Time uint8

// The answers. Joined is an event time that has passed a regular join, and Derived one that was shifted or aggregated.
// Only a window function surely refuses those.
const (
	MaybeTime Time = iota
	NoTime
	EventTime
	ProcessingTime
	Joined
	Derived
)

// Column is a column of a table or of a result.
type Column struct {
	Name string
	// Type is nil if it may be anything. One with no name is no ROW.
	Type *sql.Type
	Time Time
	At   source.Span

	// given is false for a column that takes no value in an INSERT.
	given bool
	// metadata is the key of a METADATA column.
	metadata string
	// bound is window_start or window_end for those of a window.
	bound string
	// unique marks a part of a unique key, which lets Flink drop an aggregate. padded marks one that an outer join may fill with null.
	unique, padded bool
	rank           *rank
	// pending is what Flink throws if the column is not left out of the plan.
	pending *Fault
}

// Relation is the result of a query. It does not change.
type Relation struct {
	Columns []Column
	// Open reports that the columns are not known, and Unordered that their order is not.
	Open, Unordered bool
	Lineage

	// unsortable is what Flink throws for its ORDER BY, which it may drop once the result is the input of another query.
	unsortable *Fault
}

// Lineage is what has gone into a result.
type Lineage struct {
	// Tables holds those that are read, Streams what stands for the streams that are, and Functions for the user's functions.
	Tables             []*Table
	Streams, Functions []any
	// Partial reports that there may be more of those.
	Partial bool
	// Endless reports that some input surely never ends.
	Endless bool
	// Stateful reports that an operation keeps state.
	Stateful bool
	// Uses holds the calls of the user's aggregate functions that need more than accumulate.
	Uses []Use

	// updates says why the result surely has updates. So does padding, unless a filter turns its outer join into an inner one.
	updates, padding *Step
	// prunable reports that Flink 2 may drop that join if none of the columns that it pads is used, and dated that it has no such updates.
	prunable, dated bool
	// mayBeEmpty reports that Flink may find that it has no rows, and so drop what reads it.
	mayBeEmpty bool
	// pending holds the faults that show when the result is planned.
	pending []Fault
}

// Use is a call of an aggregate function that needs a method, and why.
type Use struct {
	Function    any
	Method, Why string
	At          source.Span
}

// With returns the lineage of a result that is made of two.
func (l Lineage) With(other Lineage) Lineage {
	l.Tables, l.Streams, l.Functions = merged(l.Tables, other.Tables), merged(l.Streams, other.Streams), merged(l.Functions, other.Functions)
	l.Uses, l.pending = merged(l.Uses, other.Uses), slices.Clip(l.pending)
	for _, f := range other.pending {
		if !slices.ContainsFunc(l.pending, func(old Fault) bool { return old.At == f.At && old.Message == f.Message }) {
			l.pending = append(l.pending, f)
		}
	}
	l.Partial, l.Endless, l.Stateful = l.Partial || other.Partial, l.Endless || other.Endless, l.Stateful || other.Stateful
	l.mayBeEmpty = l.mayBeEmpty || other.mayBeEmpty
	if l.updates == nil {
		l.updates, l.dated = other.updates, other.dated
	}
	if l.padding == nil {
		l.padding, l.prunable = other.padding, other.prunable
	}
	return l
}

// Appending returns the lineage of a result that may have no updates, whatever its input has.
func (l Lineage) Appending() Lineage {
	l.updates, l.padding = nil, nil
	return l
}

func merged[T comparable](a, b []T) []T {
	a = slices.Clip(a)
	for _, item := range b {
		if !slices.Contains(a, item) {
			a = append(a, item)
		}
	}
	return a
}

// Unknown returns a result of which nothing is known.
func Unknown() *Relation { return &Relation{Open: true, Lineage: Lineage{Partial: true}} }

// Filtered returns a result after a filter that is not known.
func (r *Relation) Filtered() *Relation {
	filtered := *r
	filtered.padding, filtered.unsortable = nil, nil
	return &filtered
}

// Keyed returns a result in which any column may be part of a unique key.
func (r *Relation) Keyed() *Relation {
	keyed := *r
	keyed.Columns = slices.Clone(r.Columns)
	for i := range keyed.Columns {
		keyed.Columns[i].unique = true
	}
	return &keyed
}

// Names returns those of the columns.
func (r *Relation) Names() []string { return namesOf(r.Columns) }

func namesOf(columns []Column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.Name
	}
	return names
}

// Renamed returns a result whose first columns have other names. With none, they are not known.
func (r *Relation) Renamed(names []string) *Relation {
	renamed := *r
	if r.Open || names == nil || len(names) > len(r.Columns) || r.Unordered && len(names) < len(r.Columns) {
		renamed.Open, renamed.Columns = true, nil
		return &renamed
	}
	renamed.Columns, renamed.Unordered = slices.Clone(r.Columns), false
	for i, name := range names {
		if r.Unordered {
			renamed.Columns[i] = Column{unique: true}
		}
		renamed.Columns[i].Name = name
	}
	return &renamed
}

// Table is what a CREATE TABLE defines.
type Table struct {
	Name    string
	At      source.Span
	Columns []Column
	// Open reports that its columns and its options are not known.
	Open bool

	options map[string]option
	// key is the place of its primary key, if it has one.
	key *source.Span
}

// option is the value of an option, with the places of its key and of that.
type option struct {
	value          string
	keyAt, valueAt source.Span
}
