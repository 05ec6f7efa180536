package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"flinklint/lint"
	"flinklint/lint/internal/spell"
	"flinklint/lint/release"
)

// maxValues bounds the work that aliases can ask for. A real configuration has a few hundred values.
const maxValues = 100_000

// parser reads a YAML tree into a config. It keeps the first error, and reads nothing after it.
type parser struct {
	path   string
	rules  []*lint.Rule
	values int
	err    error
}

// fields maps the keys of a YAML mapping to what reads their values.
type fields map[string]func(*yaml.Node)

// parse reads the text of the configuration file at path.
func parse(path, text string, rules []*lint.Rule) (*config, error) {
	c := &config{path: path, dirs: []string{filepath.Dir(path)}}
	p := &parser{path: path, rules: rules}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for seen := false; ; seen = true {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return c, p.err
		case err != nil:
			cause := strings.TrimPrefix(err.Error(), "yaml: ")
			if strings.Contains(text, "\n\t") {
				cause += " (YAML is indented with spaces, not tabs)"
			}
			return nil, fmt.Errorf("%s: not valid YAML: %s", path, cause)
		case !seen:
			p.config(c, doc.Content[0])
		case doc.Content[0].ShortTag() != "!!null":
			p.fail(&doc, errors.New("a second YAML document starts here; a configuration is one document"))
		}
	}
}

func (p *parser) config(c *config, root *yaml.Node) {
	p.object(root, fields{
		"flink-version": func(n *yaml.Node) { c.flinkVersion = p.version(n) },
		"classpath": func(n *yaml.Node) {
			p.list(n, func(item *yaml.Node) { c.classpath = append(c.classpath, p.place(item)) })
		},
		"rules":   func(n *yaml.Node) { c.rules = p.settings(n) },
		"exclude": func(n *yaml.Node) { c.exclude = p.patterns(n) },
		"overrides": func(n *yaml.Node) {
			p.list(n, func(item *yaml.Node) { c.overrides = append(c.overrides, p.override(item)) })
		},
		"types": func(n *yaml.Node) {
			p.object(n, fields{
				"serializable":     func(n *yaml.Node) { p.classes(n, &c.facts.Serializable, true) },
				"not-serializable": func(n *yaml.Node) { p.classes(n, &c.facts.Serializable, false) },
				"kryo-accepted":    func(n *yaml.Node) { p.classes(n, &c.facts.KryoAccepted, true) },
			})
		},
		"platform": func(n *yaml.Node) {
			p.object(n, fields{
				"cluster-config":        func(n *yaml.Node) { c.facts.ClusterConfig = p.file(n) },
				"managed-checkpointing": func(n *yaml.Node) { c.facts.ManagedCheckpointing = p.boolean(n) },
			})
		},
	})
	if stated := c.stated(); stated != new(config).stated() {
		c.premises = stated
	}
}

// stated spells out what a configuration takes for granted about the jobs.
func (c *config) stated() string { return fmt.Sprint(c.flinkVersion, c.classpath, c.facts) }

func (p *parser) override(n *yaml.Node) (o override) {
	p.object(n, fields{
		"paths": func(n *yaml.Node) { o.paths = p.patterns(n) },
		"rules": func(n *yaml.Node) { o.rules = p.settings(n) },
	})
	if len(o.paths) == 0 {
		p.fail(n, errors.New("this override has no paths"))
	}
	return o
}

func (p *parser) settings(n *yaml.Node) lint.Settings {
	settings := lint.Settings{}
	p.mapping(n, func(key, value *yaml.Node) {
		if _, err := lint.FindRule(p.rules, key.Value); err != nil {
			p.fail(key, err)
		}
		name := p.text(value)
		level, ok := lint.ParseLevel(name)
		valid := []string{"off", "on", "note", "warning", "error"}
		if !ok && !slices.Contains(valid, name) {
			p.fail(value, fmt.Errorf("%w (the levels are %s)", spell.Unknown("level", name, valid), strings.Join(valid, ", ")))
		}
		settings[key.Value] = lint.Setting{Off: name == "off", Level: level}
	})
	return settings
}

func (p *parser) patterns(n *yaml.Node) (globs patterns) {
	p.list(n, func(item *yaml.Node) {
		g, err := glob(p.text(item))
		p.fail(item, err)
		globs = append(globs, g)
	})
	return globs
}

// classes states a fact about each class in a list.
func (p *parser) classes(n *yaml.Node, facts *map[string]bool, fact bool) {
	p.list(n, func(item *yaml.Node) {
		name := p.text(item)
		foreign := func(c rune) bool {
			return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("._$", c)
		}
		if slices.Contains(strings.Split(name, "."), "") || strings.ContainsFunc(name, foreign) {
			p.fail(item, fmt.Errorf("%q is not the qualified name of a class, such as com.shop.Order", name))
		}
		name = strings.ReplaceAll(name, "$", ".") // as Flink's logs spell a nested class
		if stated, ok := (*facts)[name]; ok && stated != fact {
			p.fail(item, fmt.Errorf("%s is listed both as serializable and as not serializable", name))
		}
		if *facts == nil {
			*facts = map[string]bool{}
		}
		(*facts)[name] = fact
	})
}

// version reads the text as it is written: as a number, 1.20 would be 1.2.
func (p *parser) version(n *yaml.Node) string {
	text := p.text(n)
	if _, ok := release.Parse(text); !ok {
		p.fail(n, fmt.Errorf("%q is not a Flink version, such as 1.20", text))
	}
	return text
}

// place reads a path, which counts from the folder of the configuration.
func (p *parser) place(n *yaml.Node) string {
	path := filepath.FromSlash(p.text(n))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(p.path), path)
	}
	return path
}

func (p *parser) file(n *yaml.Node) string {
	path := p.place(n)
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no file %s, counted from the folder of this configuration", p.text(n))
	} else if err == nil && info.IsDir() {
		err = fmt.Errorf("%s is a folder, not a file", path)
	}
	p.fail(n, err)
	return path
}

func (p *parser) boolean(n *yaml.Node) (value bool) {
	if text := p.text(n); p.err == nil && n.Decode(&value) != nil {
		p.fail(n, fmt.Errorf("expected true or false, not %q", text))
	}
	return value
}

func (p *parser) text(n *yaml.Node) string {
	n = p.expect(n, yaml.ScalarNode, "a single value")
	if n != nil {
		return n.Value
	}
	return ""
}

// list reads a sequence. A single value stands for a list of one.
func (p *parser) list(n *yaml.Node, read func(item *yaml.Node)) {
	if n.Kind == yaml.ScalarNode && n.ShortTag() != "!!null" {
		read(n)
	} else if n = p.expect(n, yaml.SequenceNode, "a list"); n != nil {
		for _, item := range n.Content {
			read(item)
		}
	}
}

func (p *parser) object(n *yaml.Node, known fields) {
	p.mapping(n, func(key, value *yaml.Node) {
		if read := known[key.Value]; read != nil {
			read(value)
		} else {
			p.fail(key, spell.Unknown("key", key.Value, slices.Sorted(maps.Keys(known))))
		}
	})
}

func (p *parser) mapping(n *yaml.Node, read func(key, value *yaml.Node)) {
	n = p.expect(n, yaml.MappingNode, "keys with values")
	if n == nil {
		return
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		key := pair[0]
		if line, ok := lines[key.Value]; ok {
			p.fail(key, fmt.Errorf("%q is already set on line %d", key.Value, line))
		}
		lines[key.Value] = key.Line
		read(key, pair[1])
	}
}

// expect returns n, or what it is an alias of, if that is of the kind. An empty value is of no kind, and no error.
func (p *parser) expect(n *yaml.Node, kind yaml.Kind, what string) *yaml.Node {
	p.values++
	if p.values > maxValues {
		p.fail(n, fmt.Errorf("the configuration has more than %d values", maxValues))
	}
	value := n
	if n.Kind == yaml.AliasNode {
		value = n.Alias
	}
	if p.err != nil || value.ShortTag() == "!!null" {
		return nil
	}
	if value.Kind != kind {
		p.fail(n, errors.New("expected "+what))
		return nil
	}
	return value
}

// fail records err, which may be nil, as an error at n.
func (p *parser) fail(n *yaml.Node, err error) {
	if p.err == nil && err != nil {
		p.err = fmt.Errorf("%s:%d: %w", p.path, n.Line, err)
	}
}
