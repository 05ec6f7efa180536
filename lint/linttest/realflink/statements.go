package realflink

import (
	"context"
	_ "embed" // for the runner
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"flinklint/lint/release"
)

// Mode says how far Flink takes a statement.
type Mode string

// The modes. Streaming and Batch each have one environment, in which what a statement creates stays.
const (
	Parse     Mode = "parse"
	Streaming Mode = "streaming"
	Batch     Mode = "batch"
)

// Statement is one of SQL.
type Statement struct {
	Mode Mode
	Text string
}

//go:embed Statements.java
var statementRunner string

// Plan gives statements to a Flink version in order, and runs no job. For each it returns the chain of exceptions, or "".
func Plan(ctx context.Context, version string, statements []Statement) (thrown []string, err error) {
	minor, ok := release.Parse(version)
	if !ok {
		return nil, fmt.Errorf("%q is not a Flink version", version)
	}
	dir, err := os.MkdirTemp("", "realflink")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	classpath, err := resolve(ctx, dir, version, minor, tableProperties(minor)...)
	if err != nil {
		return nil, err
	}
	input, err := json.Marshal(statements)
	if err != nil {
		return nil, err
	}
	if err := writeFiles(dir, map[string]string{"Statements.java": statementRunner, "statements": string(input)}); err != nil {
		return nil, err
	}
	if err := command(ctx, dir, version, "java", append(jvmOptions(dir, minor), "-cp", classpath, "Statements.java")...); err != nil {
		return nil, err
	}
	answers, err := os.ReadFile(filepath.Join(dir, "answers"))
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(answers, &thrown)
	return thrown, err
}
