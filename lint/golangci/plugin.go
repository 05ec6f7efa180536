// Package golangci runs flinklint as a module plugin of golangci-lint v2. Importing it registers the plugin.
package golangci

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"flinklint/lint/cli"
	"flinklint/rules"
)

func init() {
	register.Plugin("flinklint", func(settings any) (register.LinterPlugin, error) {
		return register.DecodeSettings[plugin](settings)
	})
}

// plugin holds the settings in golangci-lint's configuration.
type plugin struct {
	// Args are the flags and the paths, as the command takes them.
	Args []string `json:"args"`
}

// GetLoadMode asks for as little of the Go code as it can.
func (plugin) GetLoadMode() string { return register.LoadModeSyntax }

// BuildAnalyzers lints the Java code, and returns analyzers that report the outcome.
func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	message := p.lint()
	analyzers := []*analysis.Analyzer{{
		Name: "flinklint",
		Doc:  "finds faults in Apache Flink jobs written in Java",
		Run:  func(pass *analysis.Pass) (any, error) { return nil, report(pass, message) },
	}}
	if message != "" {
		// golangci-lint caches the issues of a package by its Go files and the names of the analyzers, and files this
		// issue under one package only. A name that never recurs keeps a failing run from reading or leaving a pass.
		analyzers = append(analyzers, &analysis.Analyzer{
			Name: fmt.Sprintf("flinklint_%x", rand.Uint64()),
			Doc:  "keeps Java findings out of golangci-lint's cache",
			Run:  func(*analysis.Pass) (any, error) { return nil, nil },
		})
	}
	return analyzers, nil
}

// lint returns the output of a run that fails, and nothing for one that passes.
func (p plugin) lint() string {
	var output strings.Builder
	if cli.Run(rules.All(), append([]string{"--format", "concise"}, p.Args...), &output, &output) == 0 {
		return ""
	}
	return "in the Java code:\n" + strings.TrimSpace(output.String())
}

// report puts the message on the first line of go.mod, because golangci-lint drops issues in Java files. One issue
// holds all findings, so that its limits on issues hide none. Every package reports it, because any of them may be
// left out of the run; golangci-lint drops the repeats.
func report(pass *analysis.Pass, message string) error {
	if message == "" || len(pass.Files) == 0 {
		return nil
	}
	start := pass.Fset.Position(pass.Files[0].Package).Filename
	for dir := filepath.Dir(start); ; dir = filepath.Dir(dir) {
		path := filepath.Join(dir, "go.mod")
		if info, err := os.Stat(path); err == nil {
			pass.Report(analysis.Diagnostic{Pos: pass.Fset.AddFile(path, -1, int(info.Size())).Pos(0), Message: message})
			return nil
		}
		if dir == filepath.Dir(dir) {
			return fmt.Errorf("there is no go.mod above %s to put the findings on", start)
		}
	}
}
