package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"flinklint/lint"
	"flinklint/lint/config"
	"flinklint/lint/internal/spell"
	"flinklint/lint/release"
	"flinklint/lint/report"
)

// The values of --fail-on, of --color, and of the graph's --format.
var (
	failLevels   = []string{"error", "warning", "note", "never"}
	colorModes   = []string{"auto", "always", "never"}
	graphFormats = []string{"text", "mermaid", "dot"}
)

// flags is the command line of a run.
type flags struct {
	config.Options
	formats        []string
	failOn         string
	color          string
	baseline       string
	updateBaseline bool
	statistics     bool
	version        bool

	fix, diff, unsafeFixes bool
}

func (f *flags) define() *pflag.FlagSet {
	set := newFlagSet()
	set.StringArrayVar(&f.formats, "format", nil, "write the findings as `NAME[:FILE]`, by default as text to standard output; may be repeated: "+
		strings.Join(report.Names(), ", "))
	set.BoolVar(&f.statistics, "statistics", false, "count the findings of each rule, in place of listing them")
	set.StringVar(&f.failOn, "fail-on", "warning", "exit 1 on a finding of this `LEVEL` or above: error, warning, note or never")
	set.StringVar(&f.Against.Revision, "against", "", "report what a savepoint of the jobs at this git `REVISION`, or in this folder, does in today's")
	set.BoolVar(&f.fix, "fix", false, "apply the safe fixes, and report what remains")
	set.BoolVar(&f.diff, "diff", false, "print the fixes as a patch, and write nothing")
	set.BoolVar(&f.unsafeFixes, "unsafe-fixes", false, "include the fixes that change behaviour or break savepoints")
	set.StringVar(&f.File, "config", "", "read this `FILE`, not the nearest .flinklint.yml")
	set.StringSliceVar(&f.Select, "select", nil, "run these `RULES` alone, separated by commas")
	set.StringSliceVar(&f.Enable, "enable", nil, "turn on these `RULES`")
	set.StringSliceVar(&f.Disable, "disable", nil, "turn off these `RULES`")
	set.StringVar(&f.baseline, "baseline", "", "hide the findings that this `FILE` lists")
	set.BoolVar(&f.updateBaseline, "update-baseline", false, "write the findings to the --baseline file")
	set.StringVar(&f.FlinkVersion, "flink-version", "", "check against this `VERSION` of Flink, not the build's")
	set.StringArrayVar(&f.Classpath, "classpath", nil, "also read the jars and class folders on this `PATH`, written as for java, or in an @FILE; may be repeated")
	set.BoolVar(&f.Tests, "tests", false, "lint test source sets too")
	set.StringVar(&f.color, "color", "auto", "`WHEN` to use colours: auto, always or never")
	set.BoolVar(&f.version, "version", false, "print flinklint's version")
	return set
}

// readSubcommand parses the arguments of a subcommand, which takes its own flags and those of a run that are named.
func readSubcommand(own *pflag.FlagSet, shared, args []string) (*flags, error) {
	f := &flags{}
	all := f.define()
	for _, name := range shared {
		own.AddFlag(all.Lookup(name))
	}
	return f, f.read(own, args)
}

// read parses the flags of the set and the paths, and checks them.
func (f *flags) read(set *pflag.FlagSet, args []string) (err error) {
	if f.Paths, err = parse(set, args); err != nil {
		return err
	}
	if len(f.Paths) == 0 {
		f.Paths = []string{"."}
	}
	if set.Changed("select") && len(f.Select) == 0 {
		return errors.New("--select names no rule")
	}
	if set.Changed("against") && f.Against.Revision == "" { // as from a variable that CI has left unset
		return errors.New("--against names no revision or folder")
	}
	return f.check()
}

// check rejects what the flags' types do not.
func (f *flags) check() error {
	if err := oneOf("--fail-on", f.failOn, failLevels...); err != nil {
		return err
	}
	if err := oneOf("--color", f.color, colorModes...); err != nil {
		return err
	}
	if _, ok := release.Parse(f.FlinkVersion); f.FlinkVersion != "" && !ok {
		return fmt.Errorf("--flink-version: %q is not a Flink version, such as 1.20", f.FlinkVersion)
	}
	if f.updateBaseline && f.baseline == "" {
		return errors.New("--update-baseline needs --baseline FILE")
	}
	for _, names := range [][]string{f.Select, f.Enable, f.Disable} {
		for i := range names {
			names[i] = strings.TrimSpace(names[i])
		}
	}
	for _, name := range f.Disable {
		if slices.Contains(f.Enable, name) {
			return fmt.Errorf("%q is given to both --enable and --disable", name)
		}
		if slices.Contains(f.Select, name) {
			return fmt.Errorf("%q is given to both --select and --disable", name)
		}
	}
	return f.checkFixing()
}

// fails reports whether the finding fails the run.
func (f *flags) fails(finding lint.Finding) bool {
	threshold, ok := lint.ParseLevel(f.failOn)
	return ok && finding.Level >= threshold
}

func oneOf(flag, value string, valid ...string) error {
	if slices.Contains(valid, value) {
		return nil
	}
	return fmt.Errorf("%s: %q is not one of %s", flag, value, strings.Join(valid, ", "))
}

func newFlagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet("flinklint", pflag.ContinueOnError)
	set.SortFlags = false
	set.SetOutput(io.Discard)
	return set
}

// parse parses the flags, and returns the other arguments.
func parse(set *pflag.FlagSet, args []string) ([]string, error) {
	err := set.Parse(args)
	var unknown *pflag.NotExistError
	if errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "" {
		names := []string{"--help"}
		set.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		err = spell.Unknown("flag", "--"+unknown.GetSpecifiedName(), names)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (see flinklint --help)", err)
	}
	return set.Args(), nil
}

func usage() string {
	return `flinklint finds the faults in Apache Flink jobs that would otherwise show only on a cluster.

Usage:
  flinklint [flags] [path...]   lint Java files and folders; the default is the working directory
  flinklint lsp [flags]         serve an editor, by the Language Server Protocol on standard input and output
  flinklint rules               list the rules
  flinklint explain RULE        show a rule's page
  flinklint types [path...]     show the serializer that Flink chooses for each stream and state type
  flinklint graph [path...]     show each job's dataflow; --format is text, mermaid or dot
  flinklint completion SHELL    print the completions for bash, zsh or fish

Flags:
` + new(flags).define().FlagUsagesWrapped(100) + `
Exit codes:
  0  no finding at the --fail-on level or above
  1  findings
  2  could not run, or could not check everything
`
}
