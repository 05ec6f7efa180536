// Package tabletest holds statements of SQL with what Flink does with them. The model's tests and the conformance test share them.
package tabletest

import (
	_ "embed"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"flinklint/lint/flink/table"
	"flinklint/lint/release"
	"flinklint/lint/source"
	"flinklint/lint/sql"
)

var (
	//go:embed cases.txt
	cases string
	//go:embed grammar.txt
	grammar string
)

// Case is a few statements after those of Given. They may create a table t and a view v.
type Case struct {
	Line       int
	Statements []string
	Batch      bool
	// Want is "ok", the rule that reports an error, that after "warning:" or "note:", or "missed" for a fault that the model does not see.
	Want string
}

// Throws reports whether Flink does.
func (c Case) Throws() bool { return c.Want != "ok" && !strings.Contains(c.Want, ":") }

func lines(text string) (all []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") {
			line = ""
		}
		all = append(all, strings.ReplaceAll(line, `\n`, "\n"))
	}
	return all
}

// Cases returns the statements that come first, and the cases for a release.
func Cases(v release.Version) (given []string, all []Case) {
	for i, line := range lines(cases) {
		head, text, found := strings.Cut(line, " | ")
		if !found {
			continue
		}
		words := strings.Fields(head)
		c, holds := Case{Line: i + 1, Statements: strings.Split(text, " ;; "), Want: words[0], Batch: slices.Contains(words, "batch")}, true
		for _, word := range words[1:] {
			if bound, ok := release.Parse(strings.TrimLeft(word, "<>=")); ok {
				holds = holds && v < bound == strings.HasPrefix(word, "<")
			}
		}
		if holds && c.Want == "given" {
			given = append(given, text)
		} else if holds {
			all = append(all, c)
		}
	}
	return given, all
}

// Faults returns what the model finds in a case.
func (c Case) Faults(given []string, v release.Version) []table.Fault {
	s := &table.Session{Version: v, Streaming: !c.Batch, Catalog: table.NewCatalog()}
	for _, text := range slices.Concat(given, c.Statements) {
		file := &source.File{Text: text}
		span := func(start, end int) source.Span { return source.Span{File: file, Start: start, End: end} }
		s.Run(table.ExecuteSQL, table.Text{String: text, Span: span}, sql.Parse(text, v))
	}
	return s.Faults
}

// Verdict words the gravest of some faults as Want does.
func Verdict(faults []table.Fault) string {
	if len(faults) == 0 {
		return "ok"
	}
	worst := slices.MinFunc(faults, func(a, b table.Fault) int { return int(a.Harm) - int(b.Harm) })
	return map[table.Harm]string{table.Misleads: "warning:", table.MayCost: "note:"}[worst.Harm] + string(worst.Kind)
}

// Grammar returns statements that the parser of the newest releases takes, and that cover the forms which package sql knows.
func Grammar() []string {
	return slices.DeleteFunc(lines(grammar), func(line string) bool { return line == "" })
}

var piece = regexp.MustCompile("'[^']*'|`[^`]*`|\\w+|/\\*\\+|\\*/|[<>=|]+|\\S")

// Mutants returns seeded variants of the statements of Grammar, each with a token removed, moved, replaced or added.
func Mutants(seed uint64, count int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	var statements [][]string
	for _, text := range Grammar() {
		statements = append(statements, piece.FindAllString(text, -1))
	}
	pool := slices.Concat(statements...)
	slices.Sort(pool)
	pool = append(slices.Compact(pool), strings.Fields(`user result method count time table value order "a" != == , , ( )`)...)
	mutants := make([]string, count)
	for n := range mutants {
		tokens := slices.Clone(statements[random.IntN(len(statements))])
		i, other := random.IntN(len(tokens)), pool[random.IntN(len(pool))]
		switch random.IntN(4) {
		case 0:
			tokens = slices.Delete(tokens, i, i+1)
		case 1:
			tokens[i], tokens[max(i-1, 0)] = tokens[max(i-1, 0)], tokens[i]
		case 2:
			tokens[i] = other
		default:
			tokens = slices.Insert(tokens, i, other)
		}
		mutants[n] = strings.Join(tokens, " ")
	}
	return mutants
}
