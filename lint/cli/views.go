package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"flinklint/lint/view"
)

// graph is `flinklint graph`.
func (c *command) graph(args []string) (int, error) {
	set := newFlagSet()
	format := set.String("format", "text", "")
	f, err := readSubcommand(set, viewFlags, args)
	if err == nil {
		err = oneOf("--format", *format, graphFormats...)
	}
	if err != nil {
		return 0, err
	}
	return c.show(f, func(jobs []*view.Job, dir string) string {
		switch *format {
		case "mermaid":
			return view.Mermaid(jobs)
		case "dot":
			return view.Dot(jobs)
		}
		return view.Text(jobs, dir)
	})
}

// types is `flinklint types`.
func (c *command) types(args []string) (int, error) {
	f, err := readSubcommand(newFlagSet(), viewFlags, args)
	if err != nil {
		return 0, err
	}
	return c.show(f, view.Types)
}

// viewFlags are the flags of a run that say how the project is read.
var viewFlags = []string{"config", "flink-version", "classpath", "tests", "select", "enable", "disable"}

// show analyses the paths, and writes a view of their jobs. Findings do not change its exit code.
func (c *command) show(f *flags, write func(jobs []*view.Job, dir string) string) (int, error) {
	var collector view.Collector
	rule := collector.Rule()
	c.rules, f.Enable = append(slices.Clip(c.rules), rule), append(f.Enable, rule.Name)
	r, err := c.analyze(f)
	if err != nil {
		return 0, err
	}
	jobs := collector.Jobs(r.Each)
	if len(jobs) > 0 {
		if _, err := io.WriteString(c.stdout, write(jobs, r.Dir)); err != nil {
			return 0, err
		}
	}
	if len(r.Failures) > 0 {
		return exitFailed, r.WriteSummary(c.stderr)
	}
	if len(jobs) == 0 {
		return 0, fmt.Errorf("no DataStream job in %s", strings.Join(f.Paths, ", "))
	}
	return exitClean, nil
}
