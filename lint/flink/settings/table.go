package settings

//go:generate go run -tags generate ./internal/genoptions

import (
	"cmp"
	_ "embed" // for the table of options
	"iter"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/release"
)

const flinkPackage = "org.apache.flink."

//go:embed options.tsv
var optionRows string

// row is a line of a generated file, which holds in a run of releases.
type row struct {
	first, last release.Version
	// text holds the other columns.
	text string
}

// The columns of options.tsv, after the releases.
const (
	keyColumn = iota
	typeColumn
	defaultColumn
	oldNamesColumn
	constantsColumn
	fieldColumn
)

func (r *row) holdsIn(v release.Version) bool { return r.first <= v && v <= r.last }

func (r *row) column(i int) string {
	text := r.text
	for range i {
		_, text, _ = strings.Cut(text, "\t")
	}
	text, _, _ = strings.Cut(text, "\t")
	return text
}

// parseRows reads the lines of a generated file. Each starts with a run of releases such as 1.12-1.19, or is a comment.
func parseRows(text string) []row {
	rows := make([]row, 0, strings.Count(text, "\n"))
	runs := map[string]row{}
	for line := range strings.Lines(text) {
		run, columns, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		r, ok := runs[run]
		if !ok {
			from, to, _ := strings.Cut(run, "-")
			r.first, _ = release.Parse(from)
			r.last, _ = release.Parse(to)
			runs[run] = r
		}
		r.text = columns
		if r.first != 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

// A run asks for few options, but of several releases. So the indexes serve all releases, each is built
// when it is first needed, and a row is decoded only when it is found.
var (
	table = sync.OnceValue(func() []row { return parseRows(optionRows) })

	// rowsByKey has each row under its key and its old names.
	rowsByKey = index(func(r *row, add func(string)) {
		add(r.column(keyColumn))
		for name := range commaList(r.column(oldNamesColumn)) {
			add(strings.TrimPrefix(name, "?"))
		}
	})

	// rowsByField has each row under the name of its constant, without the class.
	rowsByField = index(func(r *row, add func(string)) { add(r.text[strings.LastIndexByte(r.text, '#')+1:]) })

	// rowsByRoot has each row under the first words of its names.
	rowsByRoot = sync.OnceValue(func() map[string][]*row {
		byRoot := map[string][]*row{}
		for key, rows := range rowsByKey() {
			root, _, _ := strings.Cut(key, ".")
			byRoot[root] = append(byRoot[root], rows...)
		}
		return byRoot
	})
)

// index returns the function that lists the rows of the table, in order, under the names that are added for them.
func index(names func(r *row, add func(name string))) func() map[string][]*row {
	return sync.OnceValue(func() map[string][]*row {
		rows := table()
		byName := make(map[string][]*row, len(rows))
		var r *row
		add := func(name string) { byName[name] = append(byName[name], r) }
		for i := range rows {
			r = &rows[i]
			names(r, add)
		}
		return byName
	})
}

func anyHoldsIn(rows []*row, v release.Version) bool {
	return slices.ContainsFunc(rows, func(r *row) bool { return r.holdsIn(v.Nearest()) })
}

// searched holds the answers of inTable.
var searched sync.Map

// inTable reports whether a text fills a column in any row.
func inTable(text string) bool {
	found, ok := searched.Load(text)
	if !ok {
		found, _ = searched.LoadOrStore(text, strings.Contains(optionRows, "\t"+text+"\t"))
	}
	return found.(bool)
}

// decoded holds the Option of each row and release, so that options can be compared as pointers.
var decoded sync.Map

// option returns what a row declares in a release, or nil if it does not hold there.
func (r *row) option(v release.Version) *Option {
	v = v.Nearest()
	if !r.holdsIn(v) {
		return nil
	}
	type key struct {
		*row
		release.Version
	}
	o, ok := decoded.Load(key{r, v})
	if !ok {
		o, _ = decoded.LoadOrStore(key{r, v}, r.decode(v))
	}
	return o.(*Option)
}

func (r *row) decode(v release.Version) *Option {
	o := &Option{Key: r.column(keyColumn), Release: v}
	var typeName, constant string
	typeName, o.List = strings.CutSuffix(r.column(typeColumn), "[]")
	o.Type = Type(typeName)
	o.Default, o.HasDefault = strings.CutPrefix(r.column(defaultColumn), "=")
	for name := range commaList(r.column(oldNamesColumn)) {
		o.OldNames = append(o.OldNames, strings.TrimPrefix(name, "?"))
	}
	for c := range commaList(r.column(constantsColumn)) {
		text, name, _ := strings.Cut(c, "/")
		o.Constants = append(o.Constants, Constant{Text: text, Name: cmp.Or(name, text)})
	}
	constant, o.Deprecated = strings.CutPrefix(r.column(fieldColumn), "!")
	o.Class, o.Field, _ = strings.Cut(flinkPackage+strings.ReplaceAll(constant, "$", "."), "#")
	return o
}

func commaList(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' })
}
