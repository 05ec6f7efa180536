package sql

import (
	_ "embed"
	"strings"
	"sync"

	"flinklint/lint/release"
)

// This file says which words each release reserves.

//go:embed reserved.tsv
var reservedTable string

// reservation says in which releases a word is reserved, and what it then is in an expression.
type reservation struct {
	from, to        release.Version
	value, function bool
}

var reservations = sync.OnceValue(func() map[string][]reservation {
	all := map[string][]reservation{}
	for line := range strings.Lines(reservedTable) {
		if fields := strings.Fields(line); fields[0] != "#" {
			first, last, _ := strings.Cut(fields[0], "-")
			r := reservation{value: strings.Contains(fields[2], "value"), function: strings.Contains(fields[2], "function")}
			r.from, _ = release.Parse(first)
			r.to, _ = release.Parse(last)
			all[fields[1]] = append(all[fields[1]], r)
		}
	}
	return all
})

func reservedIn(v release.Version, key string) (reservation, bool) {
	for _, r := range reservations()[key] {
		if r.from <= v && v <= r.to {
			return r, true
		}
	}
	return reservation{}, false
}

// IsKeyword reports whether the parser itself gives a meaning to a call of a word in upper case.
func IsKeyword(v release.Version, word string) bool {
	_, reserved := reservedIn(v, word)
	return reserved || specialFunctions[word]
}
