package linttest

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/release"
)

// sourceRoot is where a fixture's loose Java files lie in its project.
const sourceRoot = "src/main/java"

// Fixture is one job, with the findings that its comments expect.
type Fixture struct {
	// Rule is the name of the folder that holds the fixture.
	Rule string
	// Name is the name of its file without ".java", or of its folder.
	Name string
	// Files holds the text of each file, by its slash-separated path in the fixture's project.
	Files map[string]string
	Wants []Want

	// Flink holds the releases on which it compiles: "// flink: >=1.19".
	Flink Releases
	// NotRun says why it cannot be run as a bounded job: "// not run: reason".
	NotRun string
	// GraphOnly says why it is run only until its job graph is built: "// graph only: reason".
	GraphOnly string
	// KryoChosen reports that it uses Kryo on purpose: "// kryo: chosen".
	KryoChosen bool
	// OwnCluster reports that it runs on a cluster that its deployment file configures: "// cluster: own".
	OwnCluster bool

	// throws holds the releases on which it throws with no error expected: "// throws: [range] reason".
	throws []Releases
}

// Want is an expected finding: "// want [range] level rule `regexp`".
type Want struct {
	// File is a key of Fixture.Files.
	File     string
	Line     int
	Releases Releases
	Level    lint.Level
	Rule     string
	// Message is nil when any message will do.
	Message *regexp.Regexp
}

// Load reads the fixtures in dir, which has a folder for each rule.
func Load(dir string) ([]*Fixture, error) {
	root := os.DirFS(dir)
	entries, err := fs.Glob(root, "*/*")
	if err != nil {
		return nil, err
	}
	var fixtures []*Fixture
	for _, entry := range entries {
		files, err := readFiles(root, entry)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			continue
		}
		f, err := Parse(path.Dir(entry), strings.TrimSuffix(path.Base(entry), ".java"), files)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Join(dir, entry), err)
		}
		fixtures = append(fixtures, f)
	}
	if fixtures == nil {
		return nil, fmt.Errorf("%s has no fixture: expected RULE/Name.java or RULE/Name/", dir)
	}
	return fixtures, nil
}

// readFiles reads a Java file or a folder. Any other file, such as a golden file, is no fixture.
func readFiles(root fs.FS, entry string) (map[string]string, error) {
	files := map[string]string{}
	err := fs.WalkDir(root, entry, func(name string, d fs.DirEntry, err error) error {
		java := path.Ext(name) == ".java"
		if err != nil || d.IsDir() || name == entry && !java {
			return err
		}
		text, err := fs.ReadFile(root, name)
		if java && (name == entry || path.Dir(name) == entry) {
			files[path.Join(sourceRoot, path.Base(name))] = string(text)
		} else {
			files[strings.TrimPrefix(name, entry+"/")] = string(text)
		}
		return err
	})
	return files, err
}

var (
	headerComment = regexp.MustCompile(`^// (flink|throws|not run|graph only|kryo|cluster):\s*(.*)`)
	wantComment   = regexp.MustCompile(`//\s*want\b`)
	wantItem      = regexp.MustCompile("^(?://\\s*want\\b|,)?\\s*(?:\\[(.*?)\\]\\s*)?(note|warning|error)\\s+([a-z0-9-]+)\\s*(?:`(.*?)`\\s*)?")
	leadingRange  = regexp.MustCompile(`^(?:\[(.*?)\])?`)
)

// asJava holds, by the extension of a file, what turns its comments into Java's.
var asJava = map[string]*strings.Replacer{
	".java": strings.NewReplacer(), ".gradle": strings.NewReplacer(), ".kts": strings.NewReplacer(),
	".yaml": strings.NewReplacer("# ", "// "), ".yml": strings.NewReplacer("# ", "// "),
	".sql": strings.NewReplacer("-- ", "// "),
	".xml": strings.NewReplacer("<!--", "//", "-->", ""),
}

// Parse makes a fixture of files, reading the header and want comments of its sources, builds and YAML files.
func Parse(rule, name string, files map[string]string) (*Fixture, error) {
	f := &Fixture{Rule: rule, Name: name, Files: files}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		comments := asJava[path.Ext(file)]
		if comments == nil {
			continue
		}
		for i, line := range strings.Split(files[file], "\n") {
			line = strings.TrimRight(comments.Replace(line), " \t\r")
			if err := errors.Join(f.readHeader(line), f.readWants(file, i+1, line)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path.Base(file), i+1, err)
			}
		}
	}
	return f, nil
}

func (f *Fixture) readHeader(line string) (err error) {
	m := headerComment.FindStringSubmatch(line)
	if m == nil {
		return nil
	}
	switch key, value := m[1], m[2]; key {
	case "flink":
		f.Flink, err = ParseReleases(value)
	case "throws":
		var r Releases
		r, err = ParseReleases(leadingRange.FindStringSubmatch(value)[1])
		f.throws = append(f.throws, r)
	case "not run":
		f.NotRun = value
		if value == "" {
			err = errors.New(`"not run:" needs a reason`)
		}
	case "graph only":
		f.GraphOnly = value
		if value == "" {
			err = errors.New(`"graph only:" needs a reason`)
		}
	case "cluster":
		f.OwnCluster = value == "own"
		if !f.OwnCluster {
			err = errors.New(`"cluster:" takes only "own"`)
		}
	case "kryo":
		f.KryoChosen = value == "chosen"
		if !f.KryoChosen {
			err = errors.New(`"kryo:" takes only "chosen"`)
		}
	}
	return err
}

func (f *Fixture) readWants(file string, number int, line string) error {
	at := wantComment.FindStringIndex(line)
	if at == nil {
		return nil
	}
	for rest := line[at[0]:]; rest != ""; {
		m := wantItem.FindStringSubmatch(rest)
		if m == nil {
			return fmt.Errorf("cannot read %q: expected // want [range] level rule `regexp`", rest)
		}
		w := Want{File: file, Line: number, Rule: m[3]}
		w.Level, _ = lint.ParseLevel(m[2])
		var err error
		if w.Releases, err = ParseReleases(m[1]); err != nil {
			return err
		}
		if m[4] != "" {
			if w.Message, err = regexp.Compile(m[4]); err != nil {
				return err
			}
		}
		f.Wants = append(f.Wants, w)
		rest = rest[len(m[0]):]
	}
	return nil
}

// WantsOn returns the findings that are expected on release v.
func (f *Fixture) WantsOn(v release.Version) []Want {
	return slices.DeleteFunc(slices.Clone(f.Wants), func(w Want) bool { return !w.Releases.Has(v) })
}

// Throws reports whether the job is expected to throw on release v.
func (f *Fixture) Throws(v release.Version) bool {
	return slices.ContainsFunc(f.throws, func(r Releases) bool { return r.Has(v) }) ||
		slices.ContainsFunc(f.WantsOn(v), func(w Want) bool { return w.Level == lint.Error })
}
