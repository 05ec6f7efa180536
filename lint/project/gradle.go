package project

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/internal/script"
	"flinklint/lint/source"
)

// longestPath bounds the path of a project, and that of a block in a script.
const longestPath = 1 << 10

// gradleScript is a parsed script. The file is nil when it could not be read.
type gradleScript struct {
	file   *source.File
	body   []script.Statement
	broken bool
}

// gradleBuild is the projects under one settings script, or a lone project that has none.
type gradleBuild struct {
	*loader
	top     *buildDir
	name    string
	scripts map[string]*gradleScript
	// dirs holds the folder of each project, by its path such as :a:b.
	dirs map[string]string
	// dynamic reports that the settings may include more projects than can be seen.
	dynamic bool
	// shared holds the variables that all projects see: version catalogs, and the constants of buildSrc.
	shared variables
	// catalogs holds the paths of the version catalogs.
	catalogs []string
}

func (l *loader) readGradle() {
	builds := map[*buildDir]*gradleBuild{}
	var order []*gradleBuild
	for _, dir := range l.builds {
		if dir.script == "" && dir.settings == "" || dir.pom != nil && dir.enclosingRoot == nil {
			continue
		}
		// The walk has met the settings before the projects under them.
		if b := builds[dir.enclosingRoot]; b != nil && b.adopts(dir) {
			continue
		}
		builds[dir] = l.newGradleBuild(dir)
		order = append(order, builds[dir])
	}
	for _, b := range order {
		b.addModules()
	}
}

func (l *loader) newGradleBuild(top *buildDir) *gradleBuild {
	b := &gradleBuild{
		loader: l, top: top, name: filepath.Base(top.dir),
		scripts: map[string]*gradleScript{}, dirs: map[string]string{":": top.dir}, shared: variables{},
	}
	catalogs, _ := filepath.Glob(filepath.Join(globEscape(top.dir), "gradle", "*.versions.toml")) // The pattern is well-formed.
	for _, path := range catalogs {
		b.readCatalog(path)
	}
	constants, _ := filepath.Glob(filepath.Join(globEscape(top.dir), "buildSrc", "src", "main", "*", "*.kt"))
	for _, path := range constants {
		b.newRun(":").readConstants(b.script(path).body, "")
	}
	if top.settings != "" {
		b.newRun(":").readSettings(b.script(top.settings).body)
	}
	return b
}

// globEscape makes a pattern that matches just the path, on every system.
func globEscape(path string) string {
	return strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(path)
}

// adopts reports whether a folder under the settings is one of their projects.
func (b *gradleBuild) adopts(dir *buildDir) bool {
	if slices.Contains(slices.Collect(maps.Values(b.dirs)), dir.dir) {
		return true
	}
	if b.dynamic && filepath.Base(dir.dir) != "buildSrc" {
		b.include(strings.ReplaceAll(relative(b.top.dir, dir.dir), "/", ":"))
		return true
	}
	return false
}

// include adds a project, with those on the way to it.
func (b *gradleBuild) include(path string) {
	at, dir := "", b.top.dir
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == ':' }) {
		at, dir = at+":"+name, filepath.Join(dir, name)
		b.dirs[at] = cmp.Or(b.dirs[at], dir)
	}
}

func (b *gradleBuild) script(path string) *gradleScript {
	if s := b.scripts[path]; s != nil {
		return s
	}
	s := &gradleScript{broken: true}
	b.scripts[path] = s
	data, ok := b.read(path, MaxBuildSize)
	if !ok {
		return s
	}
	s.file = source.Decode(path, data, nil)
	var fault *script.Error
	switch s.body, fault = script.Parse(s.file); {
	case fault == nil:
		s.broken = false
	case errors.Is(fault, script.ErrTooDeep):
		b.problem(OverLimit, fault.At, "the script is read only up to here: %v", fault)
	default:
		b.problem(BrokenBuild, fault.At, "the script does not parse: %v", fault)
	}
	return s
}

func (b *gradleBuild) addModules() {
	found := map[string]*buildDir{}
	for _, dir := range b.builds {
		found[dir.dir] = dir
	}
	runs := map[string]*gradleRun{}
	paths := slices.Sorted(maps.Keys(b.dirs))
	for _, path := range paths {
		// Where there is a pom too, that counts.
		if dir := b.dirs[path]; b.moduleOfDir[dir] == nil && b.walked[dir] {
			runs[path] = b.newRun(path)
			b.addModule(runs[path].build(found))
		}
	}
	for _, path := range paths {
		if run := runs[path]; run != nil {
			for _, used := range run.uses {
				if other := runs[used]; other != nil {
					run.module.direct = append(run.module.direct, other.module)
				} else {
					run.module.DependenciesComplete = false
				}
			}
		}
	}
}

// build runs the scripts of the project and of those above it, and returns its module.
func (r *gradleRun) build(found map[string]*buildDir) *Module {
	m := r.module
	lineage := []string{":"}
	for i, c := range r.path + ":" {
		if c == ':' && i > 1 && r.dirs[r.path[:i]] != "" {
			lineage = append(lineage, r.path[:i])
		}
	}
	for _, path := range lineage {
		r.readProperties(filepath.Join(r.dirs[path], "gradle.properties"))
	}
	if r.top.settings != "" {
		m.Build, m.files = r.script(r.top.settings).file, append(m.files, r.top.settings)
	}
	for _, path := range lineage {
		if dir := found[r.dirs[path]]; dir != nil && dir.script != "" {
			r.runScript(dir.script, scope{owner: path, mine: path == r.path})
			if path == r.path {
				m.Build = r.script(dir.script).file
			}
		}
	}
	for _, name := range slices.Concat(versionProperties, []string{"versions.flink", "Versions.flink", "Versions.FLINK", "libs.versions.flink"}) {
		m.hints = append(m.hints, single(r.lookUp(name)))
	}
	if m.FatJar != nil {
		m.FatJar.MergesServices, m.FatJar.Unknown = r.merges, r.unseen
	}
	m.DependenciesComplete = m.DependenciesComplete && !r.unseen
	return m
}

// readProperties defines the variables of a gradle.properties.
func (r *gradleRun) readProperties(path string) {
	file := r.readOptional(path)
	if file == nil {
		return
	}
	r.note(file)
	end := 0
	for line := range strings.FieldsFuncSeq(file.Text, func(c rune) bool { return c == '\n' || c == '\r' }) {
		line = strings.TrimSpace(line)
		end += strings.Index(file.Text[end:], line) + len(line)
		if i := strings.IndexAny(line, "=: "); i > 0 && line[0] != '#' && line[0] != '!' {
			text := strings.TrimLeft(line[i:], "=: \t")
			r.vars[line[:i]] = []value{{text, source.Span{File: file, Start: end - len(text), End: end}}}
		}
	}
}

// readSettings finds the projects that a settings script includes, and where they are.
func (r *gradleRun) readSettings(body []script.Statement) {
	for _, s := range body {
		left, right, assigns := assignment(s)
		switch {
		case s[0].Is("include") || s[0].Is("settings.include"):
			for _, v := range r.list(arguments(s)) {
				if v.known() && len(v.text) < longestPath {
					r.include(v.text)
				} else {
					r.dynamic = true
				}
			}
		case assigns && s[0].Is("rootProject.name"):
			if v := r.one(right); v.known() {
				r.name = v.text
			}
		case assigns && s[0].Is("project") && left[len(left)-1].Is(".projectDir"):
			if path, dir := r.one(left[:len(left)-1]), r.file(right, r.top.dir); r.dirs[path.text] != "" && dir != "" {
				r.dirs[path.text] = dir
			}
		case assigns && len(left) == 3 && s[0].Is("project") && left[2].Is(".name"):
			if path, name := r.one(left[:2]).text, r.one(right); r.dirs[path] != "" && path != ":" && name.known() {
				dir := r.dirs[path]
				delete(r.dirs, path)
				r.dirs[path[:strings.LastIndexByte(path, ':')+1]+name.text] = dir
			}
		case s[0].Is("version") && len(s) == 2 && len(r.list(s[1].Items)) == 2:
			pair := r.list(s[1].Items)
			r.shared["libs.versions."+accessor(pair[0].text)] = pair[1:]
		case s[0].Is("apply"):
			r.dynamic = true
		default:
			for _, n := range s {
				r.readSettings(n.Body)
			}
		}
	}
}

// readConstants defines the constants of Kotlin's objects in buildSrc, such as Versions.flink.
func (r *gradleRun) readConstants(body []script.Statement, prefix string) {
	for _, s := range body {
		if left, right, ok := assignment(s); ok {
			if name := declaredName(left); name != "" {
				r.vars[name] = r.eval(right)
				r.shared[prefix+name] = r.vars[name]
			}
		} else if len(s) == 3 && s[0].Is("object") {
			r.readConstants(s[2].Body, prefix+s[1].Text+".")
		}
	}
}
