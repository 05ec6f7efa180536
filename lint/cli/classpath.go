package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// splitClasspath returns the entries of the --classpath flags. Each line of an @FILE is a flag's value: a build tool's
// classpath can be too long for a command line.
func splitClasspath(values []string) (entries []string, err error) {
	for _, value := range values {
		lines := []string{value}
		if file, ok := strings.CutPrefix(value, "@"); ok {
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, fmt.Errorf("--classpath: cannot read %s: %w", file, source.Cause(err))
			}
			lines = strings.FieldsFunc(source.Decode(file, data, nil).Text, func(c rune) bool { return c == '\r' || c == '\n' })
		}
		for _, line := range lines {
			entries = append(entries, filepath.SplitList(line)...)
		}
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" }), nil
}
