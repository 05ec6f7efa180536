package config

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"flinklint/lint"
	"flinklint/lint/source"
)

// Options are lint's options, and what the command line says about the configuration.
type Options struct {
	// Options has no say in Facts, Exclude, Listed, Settings and Covers: Run sets them. Its FlinkVersion wins over the file's.
	lint.Options
	// File is the configuration for every file. When it is empty, each file takes the nearest one above it.
	File string
	// Enable and Disable name the rules to turn on and off, whatever the configuration says.
	Enable, Disable []string
	// Select, unless it is empty, turns on the rules that it names, and off all others that Enable does not.
	Select []string
}

// VersionSetBy names what gives the Flink version, where the build does not.
func (o Options) VersionSetBy() string {
	if o.FlinkVersion != "" {
		return "--flink-version"
	}
	return "the configuration"
}

// Run lints the paths, each file under its configuration. It also returns the configuration files that it used.
//
// A file is judged the same whichever paths it is linted with. That takes one lint.Run, or one for each set of
// premises when configurations disagree about the Flink version, the class path, the types or the platform.
func Run(ctx context.Context, o Options) (*lint.Result, []string, error) {
	r := &run{Options: o, finder: newFinder(o.Rules)}
	if err := r.start(); err != nil {
		return nil, nil, err
	}
	var results []*lint.Result
	for i := 0; i < len(r.used); i++ { // a run may come across more configurations
		c := r.used[i]
		if slices.ContainsFunc(r.used[:i], func(earlier *config) bool { return earlier.premises == c.premises }) {
			continue
		}
		result, err := lint.Run(ctx, r.options(c))
		if err = cmp.Or(r.err, err); err != nil {
			return nil, nil, err
		}
		results = append(results, result)
	}
	var files []string
	for _, c := range r.used {
		if c.path != "" {
			files = append(files, c.path)
		}
	}
	slices.Sort(files)
	return lint.Join(results), files, nil
}

type run struct {
	Options
	finder *finder
	// used holds the configurations of the files under the paths, and err the first failure to read one.
	used []*config
	err  error
}

// start checks the command line, and finds the configuration of each path.
func (r *run) start() error {
	for _, name := range slices.Concat(r.Select, r.Enable, r.Disable) {
		if _, err := lint.FindRule(r.Rules, name); err != nil {
			return err
		}
	}
	if r.File != "" {
		path, err := filepath.Abs(r.File)
		if err != nil {
			return err
		}
		if r.finder.given, err = load(path, r.Rules); err != nil {
			return err
		}
		r.finder.given.dirs = []string{source.Resolve(filepath.Dir(path)), source.Resolve(".")}
	}
	paths := r.Paths
	if len(paths) == 0 {
		paths = []string{"."}
	}
	for _, path := range paths {
		dir := source.Resolve(path)
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			dir = filepath.Dir(dir)
		}
		r.use(dir)
	}
	return r.err
}

// use returns the configuration of dir, and records that the run depends on it.
func (r *run) use(dir string) *config {
	c, err := r.finder.in(dir)
	r.err = cmp.Or(r.err, err)
	if !slices.Contains(r.used, c) {
		r.used = append(r.used, c)
	}
	return c
}

// options returns the options for the files that share the premises of c.
func (r *run) options(c *config) lint.Options {
	o := r.Options.Options
	o.Against.Upgrade, o.Against.FlinkVersion = o.FlinkVersion != "", r.formerVersion(c)
	o.FlinkVersion, o.Facts = cmp.Or(o.FlinkVersion, c.flinkVersion), c.facts
	o.Classpath = slices.Concat(o.Classpath, c.classpath)
	o.Covers = func(path string) bool { return r.use(filepath.Dir(path)).premises == c.premises }
	o.Exclude = func(path string) bool {
		own, _ := r.finder.in(filepath.Dir(path)) // an error matters only if the file is under the paths
		return own.excludes(path)
	}
	o.Settings, o.Listed = r.settings, r.finder.listed
	return o
}

func (r *run) settings(path string) lint.Settings {
	c, err := r.finder.in(filepath.Dir(path))
	r.err = cmp.Or(r.err, err)
	settings := c.settings(path)
	if len(r.Select) > 0 {
		for _, rule := range r.Rules {
			settings[rule.Name] = lint.Setting{Off: true, Level: settings[rule.Name].Level}
		}
	}
	for _, name := range slices.Concat(r.Select, r.Enable) {
		settings[name] = lint.Setting{Level: settings[name].Level}
	}
	for _, name := range r.Disable {
		settings[name] = lint.Setting{Off: true}
	}
	return settings
}
