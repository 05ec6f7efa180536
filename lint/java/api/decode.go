package api

import (
	"strconv"
	"strings"

	"flinklint/lint/java/api/internal/layout"
	"flinklint/lint/release"
)

// line is one line of an entry. The files are generated, and a test decodes all of them strictly,
// so nothing here reports errors.
type line struct {
	kind, releases, rest string
}

func splitLine(text string) (l line) {
	l.kind, text, _ = strings.Cut(strings.TrimRight(text, "\n"), " ")
	l.releases, l.rest, _ = strings.Cut(text, " ")
	return l
}

func (l line) isHeader() bool { return l.kind == layout.Class || l.kind == layout.Opaque }

// span returns the first and the last release in which the line holds.
func (l line) span() (first, last release.Version) {
	if l.releases == layout.Always {
		return release.Oldest, release.Newest
	}
	from, to, _ := strings.Cut(l.releases, "-")
	return decodeRelease(from), decodeRelease(to)
}

func (l line) holdsIn(v release.Version) bool {
	first, last := l.span()
	return first <= v && v <= last
}

// decodeRelease is release.Parse without the cost of a regular expression.
func decodeRelease(text string) release.Version {
	majorText, minorText, _ := strings.Cut(text, ".")
	major, _ := strconv.Atoi(majorText)
	minor, _ := strconv.Atoi(minorText)
	return release.Version(major*100 + minor)
}

// decodeClass returns the class that an entry describes in release v, or nil.
func decodeClass(name, entry string, v release.Version) *Class {
	for text := range strings.Lines(entry) {
		switch l := splitLine(text); {
		case !l.isHeader(): // the headers come first
			return nil
		case l.holdsIn(v):
			access, rest := cutAccess(l.rest)
			signature, annotation, _ := strings.Cut(rest, " ")
			return &Class{
				Name: name, Access: access, Signature: layout.Expand(signature), HasTypeInfo: annotation == layout.TypeInfo,
				Opaque: l.kind == layout.Opaque, entry: entry, release: v,
			}
		}
	}
	return nil
}

// members decodes the members of a kind in some lines of c's entry.
func (c *Class) members(kind, lines string) (found []Member) {
	for text := range strings.Lines(lines) {
		if !strings.HasPrefix(text, kind) {
			continue
		}
		if l := splitLine(text); l.holdsIn(c.release) {
			found = append(found, decodeMember(l.rest))
		}
	}
	return found
}

// memberName returns the fourth word of the line of a member.
func memberName(text string) string {
	start := 0
	for i, blanks := 0, 0; i < len(text); i++ {
		if text[i] != ' ' {
			continue
		}
		blanks++
		if blanks > 3 {
			return text[start:i]
		}
		start = i + 1
	}
	return ""
}

func decodeMember(text string) (m Member) {
	m.Access, text = cutAccess(text)
	m.Name, text, _ = strings.Cut(text, " ")
	signature, constant, _ := strings.Cut(text, " ")
	m.Signature = layout.Expand(signature)
	switch {
	case strings.HasPrefix(constant, `"`):
		m.Constant, _ = strconv.Unquote(constant)
	case constant != "":
		m.Constant, _ = strconv.ParseInt(constant, 10, 64)
	}
	return m
}

func cutAccess(text string) (access Access, rest string) {
	digits, rest, _ := strings.Cut(text, " ")
	flags, _ := strconv.ParseUint(digits, 16, 16)
	return Access(flags), rest
}
