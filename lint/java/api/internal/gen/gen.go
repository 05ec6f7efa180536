// Package gen makes the API facts from the class files of the JDK and of the jars that a manifest names.
package gen

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"flinklint/lint/java/api/internal/layout"
	"flinklint/lint/java/api/jars"
	"flinklint/lint/release"
)

// Options holds the paths that the generator works with.
type Options struct {
	Manifest           string
	OlderJDK, NewerJDK string // home directories
	Output             string // a directory
}

// Run writes the files of facts.
func Run(ctx context.Context, o Options) error {
	text, err := os.ReadFile(o.Manifest)
	if err != nil {
		return err
	}
	m, err := parseManifest(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", o.Manifest, err)
	}
	cp, err := load(ctx, m, o)
	if err != nil {
		return err
	}
	for file, data := range selectClasses(m, cp).encode() {
		if err := os.WriteFile(filepath.Join(o.Output, layout.File(file).Name()), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func load(ctx context.Context, m *manifest, o Options) (classpath, error) {
	var coordinates []string
	for _, j := range m.jars {
		coordinates = append(coordinates, j.coordinate)
	}
	paths, err := jars.Fetch(ctx, coordinates...)
	if err != nil {
		return nil, err
	}
	older, err := readJDK(ctx, o.OlderJDK, m.modules)
	if err != nil {
		return nil, err
	}
	newer, err := readJDK(ctx, o.NewerJDK, m.modules)
	if err != nil {
		return nil, err
	}
	cp := classpath{}
	cp.add(jar{first: release.Oldest, last: release.Newest, library: true}, uniteJDKs(older, newer))
	for i, j := range m.jars {
		classes, err := readJar(paths[i])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", paths[i], err)
		}
		cp.add(j, classes)
	}
	return cp, nil
}
