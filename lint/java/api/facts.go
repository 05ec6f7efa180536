package api

import (
	_ "embed" // for the facts
	"strings"

	"flinklint/lint/java/api/internal/layout"
	"flinklint/lint/release"
)

//go:generate go run -tags generate ./internal/genfacts

// Strings, unlike an embed.FS, are searched where they lie in the binary, without a copy.
var (
	//go:embed facts/jdk.txt
	jdk string
	//go:embed facts/flink-core.txt
	flinkCore string
	//go:embed facts/flink-streaming.txt
	flinkStreaming string
	//go:embed facts/flink-table.txt
	flinkTable string
	//go:embed facts/flink-connectors.txt
	flinkConnectors string
	//go:embed facts/libraries-apache.txt
	apacheLibraries string
	//go:embed facts/libraries.txt
	libraries string

	files = [layout.FileCount]*string{
		layout.JDK:             &jdk,
		layout.FlinkCore:       &flinkCore,
		layout.FlinkStreaming:  &flinkStreaming,
		layout.FlinkTable:      &flinkTable,
		layout.FlinkConnectors: &flinkConnectors,
		layout.ApacheLibraries: &apacheLibraries,
		layout.Libraries:       &libraries,
	}
)

// Set is the classes that a job sees on one release of Flink. It is safe for concurrent use.
type Set struct {
	release release.Version
}

var sets = func() (all [release.Newest - release.Oldest + 1]Set) {
	for i := range all {
		all[i].release = release.Oldest + release.Version(i)
	}
	return all
}()

// For returns the facts for the known release that is nearest to v, always as the same pointer.
func For(v release.Version) *Set { return &sets[v.Nearest()-release.Oldest] }

// Class returns the class with a binary name such as java.util.Map$Entry, or nil if it is unknown or
// absent in this release. Each call decodes the class anew.
func (s *Set) Class(binaryName string) *Class {
	return decodeClass(binaryName, lookUp(binaryName), s.release, true)
}

// Header is Class without the members, which most classes that a signature mentions are never asked for.
func (s *Set) Header(binaryName string) *Class {
	return decodeClass(binaryName, lookUp(binaryName), s.release, false)
}

// HasPackage reports whether the facts describe the public classes of the package in this release.
// It is false for a package that only holds other packages, and for one of which they know just
// the classes that others mention. A jar that they do not cover may add classes to any package.
func (s *Set) HasPackage(name string) bool {
	for text := range strings.Lines(lookUp(name + layout.PackageSuffix)) {
		if splitLine(text).holdsIn(s.release) {
			return true
		}
	}
	return false
}

// Releases returns the first and the last release that have a class of Flink or of a connector.
// For a name that is unknown, or of the JDK or a library, ok is false. A connector's range is that of
// the builds in manifest.txt, so it may start too early or end too soon: see docs/api-facts.md.
func Releases(binaryName string) (first, last release.Version, ok bool) {
	for text := range strings.Lines(lookUp(binaryName)) {
		l := splitLine(text)
		if !l.isHeader() || l.releases == layout.Always {
			break
		}
		from, to := l.span()
		if !ok {
			first, ok = from, true
		}
		first, last = min(first, from), max(last, to)
	}
	return first, last, ok
}

// lookUp returns the lines of the entry with the given key, or "" if there is none.
func lookUp(key string) string {
	// data shrinks by whole entries.
	for data := *files[layout.FileOf(key)]; data != ""; {
		// Searching forwards is much the faster; where no entry starts in the second half, take the first.
		start := 0
		if i := strings.IndexByte(data[len(data)/2:], layout.EntryMark); i >= 0 {
			start = len(data)/2 + i
		}
		found, rest, _ := strings.Cut(data[start+1:], "\n")
		order := strings.Compare(key, found)
		if order < 0 {
			data = data[:start]
			continue
		}
		end := strings.IndexByte(rest, layout.EntryMark)
		if end < 0 {
			end = len(rest)
		}
		if order == 0 {
			return rest[:end]
		}
		data = rest[end:]
	}
	return ""
}
