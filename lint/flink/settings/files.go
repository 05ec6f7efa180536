package settings

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project"
	"flinklint/lint/project/yamltree"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

const (
	legacyName   = "flink-conf.yaml"
	standardName = "config.yaml"
)

// read returns the deployments in a file.
func read(c *project.Config) []*Deployment {
	whole := source.Span{File: c.File, End: len(c.File.Text)}
	var found []*Deployment
	if c.Legacy() {
		d := &Deployment{Kind: FlinkConf}
		d.readLines(c.File.Text, whole, ClusterFile)
		found = append(found, d)
	}
	for _, document := range c.Documents {
		found = append(found, readDocument(c, document)...)
	}
	if c.Broken && (filepath.Base(c.File.Path) != standardName || strings.Contains(c.File.Text, "manager")) {
		found = append(found, &Deployment{Kind: Fragment, Open: true})
	}
	conditional, includes := templateLines(c.File.Text)
	for _, d := range found {
		d.config, d.File, d.Open = c, c.File, d.Open || includes
		if !d.At.Valid() {
			d.At = source.Span{File: c.File}
		}
		if conditional {
			d.Values, d.implied = maybe(d.Values), maybe(d.implied)
			for i := range d.Processes {
				d.Processes[i].Values = maybe(d.Processes[i].Values)
			}
		}
	}
	return found
}

// templateLines reports whether a template has lines that may leave others out, and lines that may add some.
func templateLines(text string) (conditional, includes bool) {
	if !yamltree.IsTemplate(text) {
		return false, false
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "{{") && !strings.HasPrefix(line, "{%") {
			continue
		}
		switch word, _, _ := strings.Cut(strings.TrimLeft(line, "{%- "), " "); strings.TrimRight(word, "-%}") {
		case "if", "else", "elif", "with", "range", "for":
			conditional = true
		case "end", "endif", "endfor", "/*":
		default:
			includes = true
		}
	}
	return conditional, includes
}

func readDocument(c *project.Config, document *yamltree.Node) []*Deployment {
	switch kind := document.Value("kind"); {
	case kind == "FlinkDeployment", kind == "FlinkSessionJob", kind == "FlinkBlueGreenDeployment":
		return []*Deployment{readManifest(document)}
	case kind == "ConfigMap":
		return readConfigMap(document)
	case kind == "" && document.Get("services") != nil:
		if d := readCompose(document, filepath.Dir(c.File.Path)); d != nil {
			return []*Deployment{d}
		}
	case kind == "" && filepath.Base(c.File.Path) == standardName:
		d := &Deployment{Kind: ConfigYAML}
		if d.readMapping("", document, ClusterFile); isFlinks(d.Values) {
			return []*Deployment{d}
		}
	}
	return readFragments(document)
}

// isFlinks tells Flink's config.yaml from the many other files of that name: most of its keys are in
// Flink's part of the key space, and some are Flink's own.
func isFlinks(values []Value) bool {
	known, near := 0, 0
	for _, v := range values {
		root, _, dotted := strings.Cut(v.Key, ".")
		switch isKey := OptionOfKey(release.V1_20, v.Key) != nil; {
		case isKey && (root == "jobmanager" || root == "taskmanager"):
			return true
		case dotted && (isKey || OptionOfKey(release.Newest, v.Key) != nil):
			known++
		case IsRoot(release.V1_20, root) || slices.Contains([]string{"s3", "gs", "kubernetes", "yarn", "python"}, root):
			near++
		}
	}
	return known > 0 && 2*(known+near) > len(values)
}

// readConfigMap returns the configuration files that a ConfigMap holds.
func readConfigMap(document *yamltree.Node) []*Deployment {
	var found []*Deployment
	name := document.Value("metadata", "name")
	if n := document.Get("data", legacyName); n != nil {
		d := &Deployment{Kind: FlinkConf, Name: name, At: n.Key.At, embedded: true}
		d.readLines(n.Text, n.At, ClusterFile)
		found = append(found, d)
	}
	if n := document.Get("data", standardName); n != nil {
		d := &Deployment{Kind: ConfigYAML, Name: name, At: n.Key.At, embedded: true}
		inner, fault := yamltree.ParseSpan(n.At)
		for _, mapping := range inner {
			d.readMapping("", mapping, ClusterFile)
		}
		if d.Open = d.Open || fault != nil; isFlinks(d.Values) || fault != nil && strings.Contains(n.Text, "taskmanager") {
			found = append(found, d)
		}
	}
	return found
}

// readFragments returns the settings at any depth of a document that is of no known kind.
func readFragments(n *yamltree.Node) []*Deployment {
	d := &Deployment{Kind: Fragment, At: n.At}
	switch {
	case n.Key != nil && n.Key.Text == "flinkConfiguration" && (n.Kind == yamltree.Mapping || n.Text != ""):
		if n.Kind == yamltree.Mapping {
			d.readMapping("", n, Manifest)
		} else {
			d.readLines(n.Text, n.At, Manifest)
		}
	case n.Key != nil && n.Key.Text == properties && n.Text != "":
		d.readLines(n.Text, n.At, Compose)
	case n.Value("name") == properties && n.Get("value") != nil:
		d.readLines(n.Value("value"), n.Get("value").At, Compose)
	case n.Value("name") == properties:
		d.Open = true // It comes from a secret or a ConfigMap.
	default:
		var found []*Deployment
		for _, item := range n.Items {
			found = append(found, readFragments(item)...)
		}
		return found
	}
	return []*Deployment{d}
}

// readMapping adds the settings of a YAML mapping, with nested keys joined by dots.
func (d *Deployment) readMapping(prefix string, mapping *yamltree.Node, origin Origin) {
	if mapping == nil || mapping.Kind != yamltree.Mapping {
		d.Open = d.Open || mapping != nil && yamltree.HasPlaceholder(mapping.Text)
		return
	}
	for _, n := range mapping.Items {
		switch key := prefix + n.Key.Text; {
		case yamltree.HasPlaceholder(key):
			d.Open = true
		case n.Kind == yamltree.Mapping:
			d.readMapping(key+".", n, origin)
		case n.Kind == yamltree.Sequence || n.At.End > n.At.Start:
			v := field(n, origin)
			v.Key = key
			d.Values = append(d.Values, v)
		}
	}
}

// field returns a scalar or a list, which may be absent, as a value.
func field(n *yamltree.Node, origin Origin) Value {
	if n == nil {
		return Value{}
	}
	v := Value{Text: n.Text, At: n.At, Origin: origin}
	if n.Kind == yamltree.Sequence {
		var items []string
		for _, item := range n.Items {
			items = append(items, item.Text)
		}
		v.Text = "[" + strings.Join(items, ", ") + "]"
	}
	if n.Key != nil {
		v.Key, v.KeyAt = n.Key.Text, n.Key.At
	}
	if v.Known = n.Kind != yamltree.Mapping && !yamltree.HasPlaceholder(v.Text); strings.Contains(v.Text, yamltree.Hole) {
		v.Text = n.At.Text()
	}
	return v
}

// readLines adds settings in the format of flink-conf.yaml, and returns them. That is not YAML: a #
// starts a comment anywhere, quotes are part of the value, and indentation means nothing. The text is
// written at a place, where it may be indented or escaped.
func (d *Deployment) readLines(text string, at source.Span, origin Origin) []Value {
	written, cursor := yamltree.Mask(at.Text()), 0
	find := func(part string) source.Span {
		i := strings.Index(written[cursor:], part)
		if i < 0 {
			cursor = len(written)
			return at
		}
		cursor += i + len(part)
		return source.Span{File: at.File, Start: at.Start + cursor - len(part), End: at.Start + cursor}
	}
	first := len(d.Values)
	for line := range strings.FieldsFuncSeq(yamltree.Mask(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, comment, _ := strings.Cut(line, "#")
		line = trim(line)
		key, value, ok := strings.Cut(line, ": ")
		// From 1.19 the image also takes key:value in FLINK_PROPERTIES, and reads a quoted value as YAML.
		lenient := !ok && origin == Compose
		if lenient {
			key, value, _ = strings.Cut(line, ":")
		}
		switch key, value = trim(key), trim(value); {
		case line == "" || line == "---":
		case yamltree.HasPlaceholder(key) && (ok || !strings.Contains(key, ":")):
			d.Open = true
			find(line)
		case key == "" || value == "":
			d.Malformed = append(d.Malformed, find(line))
		default:
			v := Value{Key: key, Text: value, KeyAt: find(key), At: find(value), Origin: origin, Maybe: lenient}
			v.Known = !yamltree.HasPlaceholder(value) && (origin == ClusterFile || !strings.ContainsAny(value[:1], `"'`))
			if strings.Contains(value, yamltree.Hole) {
				v.Text = v.At.Text()
			}
			d.Values = append(d.Values, v)
		}
		find(trim(comment))
	}
	return slices.Clip(d.Values[first:])
}

// readPlatform reads the configuration that the platform supplies, whatever its name and format.
func readPlatform(c *project.Config) *Deployment {
	whole := source.Span{File: c.File, End: len(c.File.Text)}
	d := &Deployment{Kind: PlatformConfig, File: c.File, At: source.Span{File: c.File}, config: c}
	if c.Legacy() || c.Broken {
		d.readLines(c.File.Text, whole, Platform)
	} else if len(c.Documents) > 0 {
		document := c.Documents[0]
		d.readMapping("", cmp.Or(document.Get("spec", "flinkConfiguration"), document), Platform)
	}
	_, includes := templateLines(c.File.Text)
	d.Open = d.Open || c.Broken || includes
	return d
}
