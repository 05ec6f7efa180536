package gradle

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/gradle/internal/script"
	"flinklint/lint/project/internal/paths"
	"flinklint/lint/source"
)

// This file finds the projects of a build in its settings script.

// readSettings finds the projects that a settings script includes, and where they are.
func (r *gradleRun) readSettings(body []script.Statement) {
	for _, s := range body {
		left, right, assigns := assignment(s)
		switch {
		case s[0].Is("include") || s[0].Is("settings.include"):
			for _, v := range r.list(arguments(s)) {
				if v.Known() && len(v.Text) < longestPath {
					r.include(v.Text)
				} else {
					r.dynamic = true
				}
			}
		case assigns && s[0].Is("rootProject.name"):
			if v := r.one(right); v.Known() {
				r.name = v.Text
			}
		case assigns && s[0].Is("project") && left[len(left)-1].Is(".projectDir"):
			if path, dir := r.one(left[:len(left)-1]), r.file(right, r.top.Path); r.dirs[path.Text] != "" && dir != "" {
				r.dirs[path.Text] = dir
			}
		case assigns && len(left) == 3 && s[0].Is("project") && left[2].Is(".name"):
			if path, name := r.one(left[:2]).Text, r.one(right); r.dirs[path] != "" && path != ":" && name.Known() {
				dir := r.dirs[path]
				delete(r.dirs, path)
				r.dirs[path[:strings.LastIndexByte(path, ':')+1]+name.Text] = dir
			}
		case s[0].Is("version") && len(s) == 2 && len(r.list(s[1].Items)) == 2:
			pair := r.list(s[1].Items)
			r.shared["libs.versions."+accessor(pair[0].Text)] = pair[1:]
		case s[0].Is("id") && len(s) > 1 && isShadow(r.one(s[1:2]).Text):
			r.noteShadowVersion(s)
			r.pinnedShadow = r.shadowVersion
		case s[0].Is("apply"):
			r.applySettings(arguments(s))
		default:
			for _, n := range s {
				r.readSettings(n.Body)
			}
		}
	}
}

// applySettings reads a script that the settings apply. Anything else that they apply may include any project.
func (r *gradleRun) applySettings(args []script.Node) {
	path := ""
	if len(args) > 2 && args[0].Is("from") {
		path = r.file(args[2:], r.top.Path)
	}
	if path == "" || !source.IsFile(r.FS, path) {
		r.dynamic = true
	} else if !r.applied[appliedScript{path: path}] {
		r.applied[appliedScript{path: path}] = true
		r.readSettings(r.script(path).body)
	}
}

// adopts reports whether a folder under the settings is one of their projects.
func (b *gradleBuild) adopts(dir *build.Dir) bool {
	if slices.Contains(slices.Collect(maps.Values(b.dirs)), dir.Path) {
		return true
	}
	if b.dynamic && filepath.Base(dir.Path) != "buildSrc" {
		b.include(strings.ReplaceAll(paths.Relative(b.top.Path, dir.Path), "/", ":"))
		return true
	}
	return false
}

// include adds a project, with those on the way to it.
func (b *gradleBuild) include(path string) {
	at, dir := "", b.top.Path
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == ':' }) {
		at, dir = at+":"+name, filepath.Join(dir, name)
		b.dirs[at] = cmp.Or(b.dirs[at], dir)
	}
}
