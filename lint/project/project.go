// Package project finds the files to analyse, and the Maven or Gradle modules that they belong to.
package project

import (
	"path/filepath"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// The limits on the size of a file, in bytes. A larger file is a Problem, and is not read.
const (
	MaxJavaSize  = 2 << 20
	MaxBuildSize = 2 << 20
	MaxYAMLSize  = 2 << 20
)

// Project is everything around the paths that the user named.
type Project struct {
	// Root is the root of the repository or, outside one, of the outermost build.
	// For paths in several projects it is the folder that holds them all.
	Root string
	// Base is what paths in the output are relative to: the root of the repository or, outside one,
	// the working directory. Like every path here, it is absolute and has its symbolic links resolved.
	Base string
	// Modules is sorted by folder.
	Modules []*Module
	// Sources holds every Java file that names may resolve to, sorted by path.
	Sources []*Source
	// Configs holds the YAML files that may configure or deploy a Flink job, sorted by path.
	Configs []*Config
	// Problems lists what could not be read, sorted by place.
	Problems []Problem
	Skipped  Skipped

	// forced is the version that the user gave, if any.
	forced  Flink
	paths   []string
	exclude func(string) bool
	// silent holds the files and folders in which nothing is reported.
	silent map[string]bool
}

// Reported reports whether findings in a file are shown: it lies under the named paths, and is not
// excluded, ignored, generated or a skipped test. The file need not exist.
func (p *Project) Reported(path string) bool {
	if !withinAny(p.paths, path) || p.exclude(path) {
		return false
	}
	for at := range upward(path) {
		if p.silent[at] {
			return false
		}
	}
	return true
}

// Skipped counts the Java files under the named paths that are not reported, by cause.
type Skipped struct {
	Tests int
	// Generated counts generated sources and build output.
	Generated int
	// Ignored counts what git ignores.
	Ignored  int
	Excluded int
}

// Total returns the sum of the counts.
func (s Skipped) Total() int { return s.Tests + s.Generated + s.Ignored + s.Excluded }

// ProblemKind says why a file could not be used.
type ProblemKind int

// The kinds of problem.
const (
	// Unreadable is a file or folder that the system does not hand over.
	Unreadable ProblemKind = iota + 1
	// BrokenBuild is a build or deployment file that does not parse, or that contradicts itself.
	BrokenBuild
	// OverLimit is a file that is larger, or nested more deeply, than flinklint reads.
	OverLimit
)

// Problem is a file that could not be used, in whole or in part.
type Problem struct {
	Path string
	// At is the place in the file, or zero.
	At source.Span
	// Message names the cause, and not the file.
	Message string
	Kind    ProblemKind
	// Named reports that the user must hear of it: the file is reported, or is part of the build of one that is.
	Named bool
}

// Flink is the Flink version of a module.
type Flink struct {
	// Version lies in the known range.
	Version release.Version
	// Written is the version as the build or the user gives it, such as 1.7.1. It is empty when assumed.
	Written string
	// Assumed reports that nothing names a version.
	Assumed bool
	// Forced reports that the user gave the version, as Options.FlinkVersion.
	Forced bool
	// Origin is where the build writes the version. It is zero when that is assumed or forced.
	Origin source.Span
}

// Source is one Java file.
type Source struct {
	// Path is absolute.
	Path   string
	Module *Module
	// Root is its source root, such as the module's src/main/java.
	Root string
	// Test reports that it is in a test source set.
	Test bool
	// Generated reports that it only serves to resolve names: no job starts and nothing is reported in it.
	// That holds for an excluded file too.
	Generated bool
	// Named reports that it lies under the paths that the user named, and is neither generated nor excluded.
	Named bool
	// File is its text.
	File *source.File
}

// Config is a YAML file that has the name of a Flink configuration, or that mentions a way to deploy Flink.
type Config struct {
	File *source.File
	// Documents is the parsed text. It is empty for a flink-conf.yaml, which Flink does not read as YAML.
	Documents []*yamltree.Node
	// Broken reports that the text does not parse to its end, so that it may hold anything.
	Broken bool
	// Module is the nearest build around it, or nil.
	Module *Module
	// Root is the root of the project that it belongs to, as in Module.
	Root string
	// Test reports that it is in a test source set.
	Test bool
	// Sample is the entry of a testdata folder that holds it, or empty. It has no bearing outside that entry.
	Sample string
}

// Legacy reports whether the file has the line-based format of flink-conf.yaml.
func (c *Config) Legacy() bool { return filepath.Base(c.File.Path) == legacyConfig }
