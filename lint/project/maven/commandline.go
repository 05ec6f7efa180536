package maven

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"flinklint/lint/project/build"
	"flinklint/lint/project/internal/paths"
	"flinklint/lint/source"
)

// This file reads what a project adds to the command line of Maven.

// commandLine is what .mvn/maven.config gives to every run of Maven.
type commandLine struct {
	// profiles says of each profile that it names whether that is on.
	profiles   map[string]bool
	properties map[string]build.Value
	// settings is the file that -s names, or empty.
	settings string
}

// settingsDir returns the .mvn folder that Maven finds for the pom, which is the nearest above it, or "".
func (m *model) settingsDir() string {
	for dir := range paths.Upward(filepath.Dir(m.pom.path)) {
		has, asked := m.hasSettings[dir]
		if !asked {
			has = source.Exists(m.FS, filepath.Join(dir, ".mvn"))
			m.hasSettings[dir] = has
		}
		if has {
			return filepath.Join(dir, ".mvn")
		}
		if dir == m.root {
			break
		}
	}
	return ""
}

// argument matches a comment, or an option that names profiles or settings or defines a property, with its value.
var argument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*#.*|(?:^|\s)"?(-P|-D|-s|--activate-profiles|--define|--settings)(?:=|\s*)([^\s"]*="[^"\n]*"|\S+)`)
})

// parseCommandLine reads a maven.config, which may be nil.
func parseCommandLine(file *source.File) commandLine {
	line := commandLine{profiles: map[string]bool{}, properties: map[string]build.Value{}}
	if file == nil || file.Text == "" {
		return line
	}
	for _, at := range argument().FindAllStringSubmatchIndex(file.Text, -1) {
		if at[2] < 0 {
			continue
		}
		option, word := file.Text[at[2]:at[3]], file.Text[at[4]:at[5]]
		if option == "-s" || option == "--settings" {
			line.settings = strings.Trim(word, `"`)
			continue
		}
		if option == "-D" || option == "--define" {
			name, text, given := strings.Cut(word, "=")
			v := build.Value{Text: strings.Trim(text, `"`), At: source.Span{File: file, Start: at[5] - len(text), End: at[5]}}
			if !given {
				v.Text = "true"
			}
			line.properties[strings.Trim(name, `"`)] = v
			continue
		}
		for id := range strings.SplitSeq(strings.Trim(word, `"`), ",") {
			name := strings.TrimLeft(id, "!-+?")
			on, named := line.profiles[name]
			line.profiles[name] = (on || !named) && !strings.HasPrefix(id, "!") && !strings.HasPrefix(id, "-")
		}
	}
	return line
}
