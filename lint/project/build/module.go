package build

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"flinklint/lint/project/internal/paths"
	"flinklint/lint/project/jars"
	"flinklint/lint/source"
)

// FlinkGroup is the Maven group of Flink's artifacts.
const FlinkGroup = "org.apache.flink"

// Module is one Maven or Gradle module. Java files outside any build get a module with no Build.
type Module struct {
	// Name is the artifact id, the name of the Gradle project, or the name of the folder.
	Name string
	Dir  string
	// Root is the repository or, outside one, the outermost build that holds the module.
	// Modules with different roots have nothing to do with each other.
	Root string
	// Outermost is the module of the build furthest up that holds this one, or else this one.
	Outermost *Module
	// Build is the pom or Gradle script, or nil. A Gradle project with no script of its own has
	// the settings script that includes it.
	Build *source.File
	Flink Flink
	// Uses lists the modules of this project that it depends on, directly or not, nearest first.
	Uses []*Module
	// JavaRelease is the Java version that it is compiled for, such as 8 or 17, or 0 when unknown.
	JavaRelease int
	// JavaReleaseAt is where the build says so.
	JavaReleaseAt source.Span
	// Dependencies lists what the build declares, inherited declarations too, but not what those bring.
	Dependencies []Dependency
	// DependenciesComplete is false when a parent, plugin or script that cannot be seen may declare
	// more, here or in a module of Uses.
	DependenciesComplete bool
	// FatJar is how the build packs the dependencies into the job's jar, or nil when it does not.
	FatJar *FatJar
	// MainClass is the entry class that the build names, or empty.
	MainClass string
	// AddOpens is where the build passes --add-opens to a JVM or puts Add-Opens in a manifest, or zero.
	AddOpens source.Span

	// Generators is what it says of classes that are generated from schemas.
	Generators Generators

	// Classpath finds classes in its jars. It may be nil.
	Classpath *jars.Classpath

	// Repository has its dependencies, or is nil. Fetch is the command that fills that, and MissingPoms names the
	// parents and the BOMs that it lacks.
	Repository  Repository
	Fetch       string
	MissingPoms []string
	// Managers prescribe the versions of what its dependencies bring.
	Managers []Manager
	// LocalJars holds the paths, or the patterns, of the jars that it depends on by their place.
	LocalJars []string
	// Group is its Maven group, or empty.
	Group string
	// Direct lists the modules that it declares itself, from which Link makes Uses.
	Direct []Use
	// Tested lists those that only its tests depend on, while tests are skipped.
	Tested []*Module
	// NearestWins reports that the nearest declaration of a library gives its scope and version, as in Maven. In Gradle
	// all count, and the highest version wins.
	NearestWins bool
	// Encoding is that of its Java files, or nil when the build names none.
	Encoding encoding.Encoding
	// Hints are the versions that the build gives Flink other than by a dependency, best first.
	Hints []Value
	// Files holds the paths of the build files that it was read from.
	Files []string
	// MainDirs, TestDirs and OutputDirs hold the source roots and the output folders that the build declares.
	MainDirs, TestDirs, OutputDirs []string

	// listed holds the Libraries, once they have been asked for.
	listed  []Dependency
	listing sync.Once
	// exported holds its own libraries that its users get, likewise.
	exported  []Dependency
	exporting sync.Once
}

// The scopes of a dependency. Gradle's configurations are mapped to Maven's scopes.
const (
	ScopeCompile  = "compile"
	ScopeProvided = "provided"
	ScopeRuntime  = "runtime"
	ScopeTest     = "test"
)

// Dependency is one declared dependency.
type Dependency struct {
	Group, Artifact string
	// Version is empty when it is unknown.
	Version    string
	Scope      string
	Classifier string
	// Exclusions holds, between blanks, the patterns of what it is not to bring.
	Exclusions string
	// At is the artifact id, or Gradle's notation.
	At source.Span
	// VersionAt is where the version is written, which is often a property.
	VersionAt source.Span
	// Conditional reports that only some builds have it: it is in a profile that is off by default,
	// or under a condition of a script.
	Conditional bool
	// Optional reports that it is not passed on to the users of its module.
	Optional bool
	// Unpacked reports that a fat jar does not take in its scope, or its Gradle configuration.
	Unpacked bool
}

// Name returns the artifact without a Scala suffix such as _2.12.
func (d Dependency) Name() string { return withoutScala(d.Artifact) }

func withoutScala(artifact string) string {
	name, suffix, _ := strings.Cut(artifact, "_")
	if strings.HasPrefix(suffix, "2.") || strings.HasPrefix(suffix, "$") {
		return name
	}
	return artifact
}

// NewDependency makes a Dependency, with no version when that is not known.
func NewDependency(group, artifact string, version Value, scope string, at source.Span) Dependency {
	d := Dependency{Group: group, Artifact: artifact, Scope: scope, At: at}
	if version.Known() {
		d.Version, d.VersionAt = version.Text, version.At
	}
	return d
}

// Nest fills in Outermost.
func Nest(modules []*Module) {
	builds := map[string]*Module{}
	for _, m := range modules {
		if m.Build != nil {
			builds[m.Dir] = m
		}
	}
	for _, m := range modules {
		m.Outermost = m
		for dir := range paths.Upward(m.Dir) {
			if around := builds[dir]; around != nil && around.Root == m.Root {
				m.Outermost = around
			}
		}
	}
}

// Link fills in Uses and Outermost, and lets what is unknown in a used module count for its users.
func Link(modules []*Module) {
	Nest(modules)
	seenFrom := make(map[*Module]*Module, len(modules))
	var queue []*Module
	for _, m := range modules {
		seenFrom[m], queue = m, append(queue[:0], m)
		for i := 0; i < len(queue); i++ {
			for k := range queue[i].Direct {
				if next := queue[i].Direct[k].Module; seenFrom[next] != m {
					seenFrom[next], queue = m, append(queue, next)
				}
			}
		}
		m.Uses = append(m.Uses, queue[1:]...)
	}
	for _, m := range modules {
		for _, used := range m.Uses {
			m.DependenciesComplete = m.DependenciesComplete && used.DependenciesComplete
		}
	}
}

// SetJavaRelease takes the Java version from a text such as 1.8 or 17, unless the module has one.
func (m *Module) SetJavaRelease(v Value) {
	if n, err := strconv.Atoi(strings.TrimPrefix(v.Text, "1.")); err == nil && n > 1 && m.JavaRelease == 0 {
		m.JavaRelease, m.JavaReleaseAt = n, v.At
	}
}

// SetEncoding takes the encoding of the module's Java files from its name, unless the module has one.
func (c *Context) SetEncoding(m *Module, name Value) {
	if !name.Known() || !name.At.Valid() || m.Encoding != nil {
		return
	}
	var err error
	if m.Encoding, err = htmlindex.Get(name.Text); err != nil {
		c.Problem(BrokenBuild, name.At, "the encoding %q is not known, so the sources are read as UTF-8", name.Text)
	}
}

// testKinds are the words that conventionally stand before or after "test" in the name of a source set.
var testKinds = strings.Fields(`integration integ int it functional func unit acceptance smoke e2e system contract component
	performance perf arch architecture common shared fixtures fixture utils util support`)

// IsTestSet reports whether a source set has a conventional name for tests, such as test, it, integrationTest or
// test-fixtures. Names such as latest or ab-test are not.
func IsTestSet(name string) bool {
	name = strings.ToLower(name)
	before, after, found := strings.Cut(name, "test")
	if !found {
		return name == "it" || name == "its" || name == "e2e"
	}
	if after == "s" {
		after = ""
	}
	kind := strings.Trim(before+after, "-_")
	return kind == "" || name == "itest" || slices.Contains(testKinds, kind)
}
