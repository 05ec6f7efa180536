package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"flinklint/lint/report"
)

var errInterrupted = errors.New("interrupted")

// output is one --format. Without a file it goes to standard output.
type output struct {
	format report.Format
	file   string
}

// parseOutputs reads the --format flags. No two may go to one place, and none to the baseline.
func parseOutputs(specs []string, baseline string) ([]output, error) {
	if len(specs) == 0 {
		specs = []string{"text"}
	}
	const stdout = "standard output"
	taken := map[string]string{}
	if path, err := filepath.Abs(baseline); baseline != "" && err == nil {
		taken[path] = "--baseline"
	}
	outputs := make([]output, len(specs))
	for i, spec := range specs {
		name, file, hasFile := strings.Cut(spec, ":")
		format, err := report.Lookup(name)
		if err != nil {
			return nil, err
		}
		place := stdout
		switch {
		case hasFile && file == "":
			return nil, fmt.Errorf("--format %s names no file", spec)
		case file == "-":
			file = ""
		case hasFile:
			if place, err = filepath.Abs(file); err != nil {
				return nil, err
			}
		}
		if other, ok := taken[place]; ok {
			return nil, fmt.Errorf("%s and --format %s would both use %s; give each a place of its own with NAME:FILE", other, spec, place)
		}
		taken[place] = "--format " + spec
		outputs[i] = output{format, file}
	}
	return outputs, nil
}

// write writes the outputs, the given files and the summary. Files come first, as a closed pipe ends the process.
func (c *command) write(f *flags, r *report.Report, outputs []output, files map[string][]byte) error {
	var stdout bytes.Buffer
	for _, o := range outputs {
		text := &stdout
		if o.file != "" {
			text = new(bytes.Buffer)
		}
		r.Color = o.file == "" && f.colors(c.stdout)
		if err := o.format.Write(text, r); err != nil {
			return err
		}
		if o.file != "" {
			files[o.file] = text.Bytes()
		}
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if err := writeFile(path, files[path]); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	if _, err := stdout.WriteTo(c.stdout); err != nil {
		return err
	}
	r.Color = f.colors(c.stderr)
	return r.WriteSummary(c.stderr)
}

// writeFile replaces the file in one step, through any symbolic link, and keeps its mode.
func writeFile(path string, data []byte) (err error) {
	info, statErr := os.Stat(path)
	if statErr == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // a device or a pipe must not be replaced
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}

	// Elsewhere an interrupt simply ends the process. Here it waits, so that no temporary file stays behind.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	defer func() {
		signal.Stop(interrupts)
		if len(interrupts) > 0 {
			err = errInterrupted
		}
	}()

	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".flinklint-%x.tmp", rand.Uint64()))
	err = os.WriteFile(temporary, data, 0o666)
	if err == nil && statErr == nil {
		err = os.Chmod(temporary, info.Mode())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been created
	}
	if pathError := new(fs.PathError); errors.As(err, &pathError) {
		return pathError.Err // the temporary name would only confuse
	}
	return err
}
