package project

import (
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/internal/paths"
	"flinklint/lint/project/kustomize"
	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

// overlays builds the Kustomize overlays of the projects.
type overlays struct {
	*loader
	// files holds each file that has been read, by path. It is nil for one that cannot be.
	files map[string]*Config
}

// addRenamed reads the files that a generator of Kustomize turns into Flink's configuration file.
func (l *loader) addRenamed() {
	for _, k := range slices.Clone(l.Configs) {
		for _, entry := range k.Generated() {
			if entry.Key != legacyConfig && entry.Key != "config.yaml" || filepath.Base(entry.Path) == entry.Key || !paths.Within(k.Root, entry.Path) {
				continue
			}
			data, err := source.Read(l.FS, entry.Path, MaxYAMLSize)
			if err != nil {
				continue // The kustomization then has a gap.
			}
			file := source.Decode(entry.Path, data, nil)
			if !mayBeFlinks(entry.Key, file.Text) {
				continue
			}
			c, _ := parseAs(file, entry.Key) // One that is broken is a gap too.
			c.Module, c.Root, c.Test, c.Sample = k.Module, k.Root, k.Test, k.Sample
			l.Configs = append(slices.DeleteFunc(l.Configs, func(other *Config) bool { return other.File.Path == entry.Path }), c)
		}
	}
}

// Generated returns the keys of the ConfigMaps and the Secrets that the file generates, if it is a kustomization.
func (c *Config) Generated() []kustomize.Entry {
	if !slices.Contains(kustomize.FileNames, c.Name()) || len(c.Documents) == 0 {
		return nil
	}
	return kustomize.Generated(c.Documents[0], filepath.Dir(c.File.Path))
}

// buildOverlays gives each kustomization that is no part of another its Resources, and marks the files that it is made of.
// Those of an overlay that deploys Flink become Configs, so that a finding can be suppressed where it stands.
func (l *loader) buildOverlays() {
	o := overlays{l, map[string]*Config{}}
	for _, c := range l.Configs {
		o.files[c.File.Path] = c
	}
	var tops []*Config
	results := map[*Config]kustomize.Result{}
	for _, f := range l.yaml {
		if f.config == nil && !slices.Contains(kustomize.FileNames, filepath.Base(f.path)) {
			continue
		}
		c := o.open(f.path, f.root)
		if c == nil {
			continue
		}
		l.locate(c, f.found)
		result := o.build(c)
		if result.TooLarge || slices.ContainsFunc(result.Resources, func(r *kustomize.Resource) bool { return deploysFlink(r.Node) }) {
			tops, results[c] = append(tops, c), result
		}
		for _, path := range result.Parts {
			// What a test makes of a base does not say that the base is not deployed as it is.
			forTests := (c.Test || c.Sample != "") && !paths.Within(filepath.Dir(filepath.Dir(f.path)), path)
			inCircle := result.Circular && slices.Contains(kustomize.FileNames, filepath.Base(path))
			if part := o.files[path]; part != nil && !forTests && !inCircle {
				part.Part = true
			}
		}
	}
	for _, c := range tops {
		if c.Part {
			continue
		}
		if results[c].TooLarge {
			l.builds.Record(Problem{Path: c.File.Path, At: source.Span{File: c.File}, Kind: OverLimit,
				Message: "not built: its bases, resources and patches together pass the limit for one overlay"})
		}
		c.Resources = results[c].Resources
		for _, path := range append(results[c].Parts, c.File.Path) {
			o.keep(o.files[path], c)
		}
	}
	slices.SortFunc(l.Configs, func(a, b *Config) int { return strings.Compare(a.File.Path, b.File.Path) })
}

// build builds a kustomization, or those in the resources of Flux and Argo CD. Any other file has an empty result.
func (o overlays) build(c *Config) (all kustomize.Result) {
	read := func(path string) ([]*yamltree.Node, bool) {
		part := o.open(path, c.Root)
		if part == nil {
			return nil, false
		}
		return part.Documents, !part.Broken
	}
	for _, document := range c.Documents {
		if inline := kustomize.Inline(document); inline != nil {
			result := kustomize.Build(inline, c.Root, read)
			all.Resources, all.Parts = append(all.Resources, result.Resources...), append(all.Parts, result.Parts...)
			all.TooLarge = all.TooLarge || result.TooLarge
		} else if slices.Contains(kustomize.FileNames, filepath.Base(c.File.Path)) {
			return kustomize.Build(document, filepath.Dir(c.File.Path), read)
		}
	}
	return all
}

// open returns a file under a root, or nil.
func (o overlays) open(path, root string) *Config {
	c, read := o.files[path]
	if read || !paths.Within(root, path) {
		return c
	}
	if data, err := source.Read(o.FS, path, MaxYAMLSize); err == nil {
		c, _ = parseConfig(source.Decode(path, data, nil))
	}
	o.files[path] = c
	return c
}

// keep makes a file of an overlay, which may be nil, one of the project's Configs.
func (o overlays) keep(c, overlay *Config) {
	if c == nil || slices.Contains(o.Configs, c) {
		return
	}
	if c.Root == "" {
		c.Root, c.Module = overlay.Root, overlay.Module
	}
	o.Configs = append(o.Configs, c)
}

// deploysFlink reports whether a resource has one of the marks of a deployment.
func deploysFlink(n *yamltree.Node) bool {
	key := n.Key.Value()
	isFile := key == legacyConfig || key == "config.yaml" && containsAny(n.Text, configMarks)
	return isFile || slices.Contains(deploymentMarks, key) || slices.Contains(deploymentMarks, n.Text) || slices.ContainsFunc(n.Items, deploysFlink)
}
