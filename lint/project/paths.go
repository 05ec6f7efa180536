package project

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/internal/parallel"
)

const separator = string(filepath.Separator)

// within reports whether path is dir or lies under it.
func within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == filepath.Separator || strings.HasSuffix(dir, separator))
}

func withinAny(dirs []string, path string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return within(dir, path) })
}

// relative returns the part of path below dir, with forward slashes. The path must be within dir.
func relative(dir, path string) string {
	return filepath.ToSlash(strings.TrimPrefix(path[len(dir):], separator))
}

// upward yields a clean, absolute path and then each folder above it.
func upward(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		top := filepath.VolumeName(path) + separator
		for yield(path) && len(path) > len(top) {
			path = path[:max(strings.LastIndexByte(path, filepath.Separator), len(top))]
		}
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// resolve makes a path absolute, and resolves its symbolic links.
func resolve(path string) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

// resolveAll returns the paths resolved, sorted and without repeats. It uses all cores, as a hook may name thousands.
func resolveAll(paths []string) ([]string, error) {
	resolved, errs := make([]string, len(paths)), make([]error, len(paths))
	parallel.For(len(paths), func(i int) { resolved[i], errs[i] = resolve(paths[i]) })
	for i, err := range errs {
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", paths[i], cause(err))
		}
	}
	slices.Sort(resolved)
	return slices.Compact(resolved), nil
}
