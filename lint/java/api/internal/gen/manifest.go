package gen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"flinklint/lint/release"
)

// releases lists the known releases in order.
var releases = func() (all []release.Version) {
	for v := release.Oldest; v <= release.Newest; v++ {
		if v.Nearest() == v {
			all = append(all, v)
		}
	}
	return all
}()

// manifest says which jars to read and which of their classes to keep.
type manifest struct {
	modules []string // of the JDK
	jars    []jar
	rules   []rule
	classes prefixes // to keep whatever their access and package
	opaque  prefixes // to keep without members
}

// jar is an artifact, and the releases of Flink in which a job sees it.
type jar struct {
	coordinate  string
	first, last release.Version
	library     bool // independent of Flink
}

// rule keeps or drops a package, or with below also those under it. The last rule that matches decides.
type rule struct {
	pkg         string
	below, keep bool
}

// parseManifest reads the format that the head of manifest.txt describes.
func parseManifest(text string) (*manifest, error) {
	m := &manifest{}
	patches := map[release.Version]string{}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			if err := m.add(words[0], words[1:], patches); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	return m, nil
}

func (m *manifest) add(directive string, args []string, patches map[release.Version]string) error {
	if len(args) == 0 {
		return fmt.Errorf("%s needs arguments", directive)
	}
	switch directive {
	case "jdk":
		m.modules = append(m.modules, args...)
	case "releases":
		for _, patch := range args {
			v, err := knownRelease(patch)
			if err != nil {
				return err
			}
			patches[v] = patch
		}
	case "flink":
		return m.addFlink(args[0], args[1:], patches)
	case "library":
		for _, coordinate := range args {
			m.jars = append(m.jars, jar{coordinate, release.Oldest, release.Newest, true})
		}
	case "keep", "drop":
		for _, pattern := range args {
			pkg, below := strings.CutSuffix(pattern, ".**")
			m.rules = append(m.rules, rule{pkg, below, directive == "keep"})
		}
	case "classes":
		m.classes = append(m.classes, args...)
	case "opaque":
		m.opaque = append(m.opaque, args...)
	default:
		return fmt.Errorf("unknown directive %q", directive)
	}
	return nil
}

func (m *manifest) addFlink(span string, artifacts []string, patches map[release.Version]string) error {
	from, to, isRange := strings.Cut(span, "-")
	switch {
	case !isRange:
		to = from
	case to == "":
		to = release.Newest.String()
	}
	first, errFirst := knownRelease(from)
	last, errLast := knownRelease(to)
	if err := errors.Join(errFirst, errLast); err != nil {
		return err
	}
	if first > last {
		return fmt.Errorf("the range %s is empty", span)
	}
	for _, artifact := range artifacts {
		if strings.Count(artifact, ":") < 2 {
			artifact = "org.apache.flink:" + artifact
		}
		if strings.Count(artifact, ":") == 2 {
			m.jars = append(m.jars, jar{coordinate: artifact, first: first, last: last})
			continue
		}
		for _, v := range releases[slices.Index(releases, first) : slices.Index(releases, last)+1] {
			if patches[v] == "" {
				return fmt.Errorf("no releases line above names a patch release of %s", v)
			}
			m.jars = append(m.jars, jar{coordinate: artifact + ":" + patches[v], first: v, last: v})
		}
	}
	return nil
}

func knownRelease(text string) (release.Version, error) {
	v, _ := release.Parse(text)
	if !slices.Contains(releases, v) {
		return 0, fmt.Errorf("%q is not a known release of Flink", text)
	}
	return v, nil
}

// keepsPackage reports whether the public classes of a package are kept.
func (m *manifest) keepsPackage(pkg string) bool {
	for _, r := range slices.Backward(m.rules) {
		if rest, ok := strings.CutPrefix(pkg, r.pkg); ok && (rest == "" || r.below && rest[0] == '.') {
			return r.keep
		}
	}
	return false
}

// prefixes picks classes by the start of their binary names.
type prefixes []string

func (p prefixes) match(name string) bool {
	return slices.ContainsFunc(p, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
