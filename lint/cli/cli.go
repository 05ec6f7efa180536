// Package cli is the flinklint command: its flags, subcommands and exit codes. It is a package of its own so that a
// team can build the command with more rules.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"

	"flinklint/lint"
	"flinklint/lint/report"
)

// The exit codes.
const (
	exitClean       = 0
	exitFindings    = 1
	exitFailed      = 2
	exitInterrupted = 130
)

// version is set by the linker in a release.
var version string

// command is one invocation.
type command struct {
	rules          []*lint.Rule
	stdout, stderr io.Writer
}

// Main runs the command with the rules, and exits.
func Main(rules []*lint.Rule) {
	if len(os.Args) < 2 || os.Args[1] != "lsp" { // a server does not end before the first collection
		paceCollection()
	}
	os.Exit(Run(rules, os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs the command with the rules and the arguments, and returns its exit code.
func Run(rules []*lint.Rule, args []string, stdout, stderr io.Writer) int {
	c := &command{rules: lint.WithOwnRules(rules), stdout: stdout, stderr: stderr}
	run := c.lint
	subcommands := map[string]func([]string) (int, error){
		"rules": c.listRules, "explain": c.explain, "types": c.types, "graph": c.graph, "lsp": c.lsp, "completion": c.completion,
	}
	if len(args) > 0 && subcommands[args[0]] != nil {
		run, args = subcommands[args[0]], args[1:]
	}

	code, err := run(args)
	if errors.Is(err, pflag.ErrHelp) {
		code = exitClean
		_, err = io.WriteString(stdout, usage()+c.ruleNames())
	}
	switch {
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	case err != nil:
		_, _ = fmt.Fprintln(stderr, "flinklint:", report.Printable(err.Error())) // there is nowhere else to say it
		return exitFailed
	}
	return code
}

// currentVersion returns the release, or else what Go recorded of the build: pre-commit and `go install` set no
// linker flags.
func currentVersion() string {
	v := version
	if info, ok := debug.ReadBuildInfo(); v == "" && ok {
		v = info.Main.Version
	}
	if v == "" || v == "(devel)" {
		return "0.0.0-devel"
	}
	return strings.TrimPrefix(v, "v")
}
