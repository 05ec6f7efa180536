package maven

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// isDynamic reports whether a version stands for several: a range, a prefix such as 1.+, or the latest.
func isDynamic(version string) bool {
	return strings.ContainsAny(version, "[]()") || strings.HasSuffix(version, "+") || strings.HasPrefix(version, "latest.") ||
		version == "LATEST" || version == "RELEASE"
}

// allows reports whether a dynamic version stands for a version.
func allows(dynamic, version string) bool {
	if prefix, ok := strings.CutSuffix(dynamic, "+"); ok {
		return strings.HasPrefix(version, prefix)
	}
	if !strings.ContainsAny(dynamic, "[]()") {
		return dynamic == "LATEST" || dynamic == "latest.integration" || !strings.HasSuffix(version, "-SNAPSHOT")
	}
	low, high, ranged := strings.Cut(strings.Trim(dynamic, "[]()"), ",")
	low, high = strings.TrimSpace(low), strings.TrimSpace(high)
	if !ranged {
		return version == low
	}
	above, below := compareVersions(version, low), compareVersions(high, version)
	return (low == "" || above > 0 || above == 0 && dynamic[0] == '[') && (high == "" || below > 0 || below == 0 && strings.HasSuffix(dynamic, "]"))
}

// compareVersions orders versions by their parts. Numbers go by value, and a qualifier such as rc1 comes before any number.
func compareVersions(a, b string) int {
	split := func(version string) []string {
		return strings.FieldsFunc(version, func(r rune) bool { return r == '.' || r == '-' || r == '_' })
	}
	x, y := split(a), split(b)
	longest := max(len(x), len(y))
	x, y = append(x, slices.Repeat([]string{"0"}, longest-len(x))...), append(y, slices.Repeat([]string{"0"}, longest-len(y))...)
	return slices.CompareFunc(x, y, func(p, q string) int {
		m, pErr := strconv.Atoi(p)
		n, qErr := strconv.Atoi(q)
		switch {
		case pErr == nil && qErr == nil:
			return cmp.Compare(m, n)
		case pErr == nil:
			return 1
		case qErr == nil:
			return -1
		}
		return strings.Compare(p, q)
	})
}

// fits reports whether a pom of a version stands for a reference to another. What is unknown, or a range, may.
func fits(version, wanted string) bool {
	return version == wanted || version == "" || wanted == "" || wanted == "LATEST" || wanted == "RELEASE" || strings.ContainsAny(version+wanted, "$[(")
}
