// Package project finds the files to analyse, and the Maven or Gradle modules that they belong to.
package project

import (
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Project is everything around the paths that the user named.
type Project struct {
	// Root is the root of the repository or, outside one, of the outermost build.
	Root    string
	Modules []*Module
	// Sources holds every Java file that names may resolve to, sorted by path.
	Sources []*Source
}

// Module is one Maven or Gradle module. Java files outside any build get a module with no Build.
type Module struct {
	Dir string
	// Build is the pom or Gradle script, or nil.
	Build *source.File
	Flink Flink
	// Uses lists the modules of this project that it depends on, directly or not, nearest first.
	Uses []*Module
}

// Flink is the Flink version of a module.
type Flink struct {
	// Version lies in the known range.
	Version release.Version
	// Written is the version as the build or the user gives it, such as 1.7.1. It is empty when assumed.
	Written string
	// Assumed reports that nothing names a version.
	Assumed bool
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
	Generated bool
	// Named reports that it lies under the paths that the user named.
	Named bool
	// File is its text.
	File *source.File
}
