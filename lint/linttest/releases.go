package linttest

import (
	"fmt"
	"regexp"
	"strings"

	"flinklint/lint/release"
)

// Releases is a range of Flink releases. The zero value holds them all.
type Releases struct {
	// from is the first release in the range, and until the first one after it, or zero.
	from, until release.Version
}

var bound = regexp.MustCompile(`^(<=|>=|<|>|=|)(\d+\.\d+)$`)

// ParseReleases reads bounds that must all hold, such as "<2.0", ">=1.19 <2.0" or "1.20".
func ParseReleases(text string) (Releases, error) {
	var r Releases
	for _, word := range strings.Fields(text) {
		m := bound.FindStringSubmatch(word)
		if m == nil {
			return r, fmt.Errorf("%q is not a bound such as >=1.19 or <2.0", word)
		}
		v, ok := release.Parse(m[2])
		if !ok {
			return r, fmt.Errorf("%q is not a Flink release", m[2])
		}
		switch m[1] {
		case ">=":
			r.from = v
		case ">":
			r.from = v + 1
		case "<":
			r.until = v
		case "<=":
			r.until = v + 1
		default:
			r.from, r.until = v, v+1
		}
	}
	if r.until != 0 && r.from >= r.until {
		return r, fmt.Errorf("no release is %s", strings.TrimSpace(text))
	}
	return r, nil
}

// Has reports whether v is in the range.
func (r Releases) Has(v release.Version) bool {
	return v >= r.from && (r.until == 0 || v < r.until)
}

// sample returns the releases of the range to lint for: one from each era of Flink's API, or else its first.
func (r Releases) sample() []release.Version {
	var picked []release.Version
	for _, v := range []release.Version{release.V1_14, release.V1_18, release.V1_20, release.Newest} {
		if r.Has(v) {
			picked = append(picked, v)
		}
	}
	if picked == nil {
		return []release.Version{r.from.Nearest()}
	}
	return picked
}
