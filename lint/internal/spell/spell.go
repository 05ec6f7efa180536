// Package spell words the complaint about a misspelt name.
package spell

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns an error such as `unknown rule "kryo"; the nearest is "kryo-fallback"`.
func Unknown(what, name string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q", what, name)
	}
	nearest := valid[0]
	for _, candidate := range valid[1:] {
		if distance(name, candidate) < distance(name, nearest) {
			nearest = candidate
		}
	}
	return fmt.Errorf("unknown %s %q; the nearest is %q", what, name, nearest)
}

// distance is the share of the longer name that must be edited, so that a short name is not near to everything.
func distance(a, b string) float64 {
	return float64(levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))) / float64(max(len(a), len(b), 1))
}
