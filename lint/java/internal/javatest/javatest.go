// Package javatest makes a project from Java text, for the tests of the Java packages.
package javatest

import (
	"fmt"

	"flinklint/lint/java/types"
	"flinklint/lint/project"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Module returns a module on the default release of Flink.
func Module(uses ...*project.Module) *project.Module {
	return &project.Module{Flink: project.Flink{Version: release.Default}, Uses: uses}
}

// File returns a Java file of a module.
func File(m *project.Module, text string) *project.Source {
	return &project.Source{Module: m, Named: true, File: &source.File{Text: text}}
}

// Index indexes files.
func Index(files ...*project.Source) *types.Index {
	for i, f := range files {
		f.Path = fmt.Sprintf("/%d.java", i)
		f.File.Path = f.Path
	}
	return types.NewIndex((&project.Project{Sources: files}).Whole(), types.NewShared(nil))
}

// Texts indexes files of one module.
func Texts(texts ...string) *types.Index {
	m, files := Module(), make([]*project.Source, len(texts))
	for i, text := range texts {
		files[i] = File(m, text)
	}
	return Index(files...)
}
