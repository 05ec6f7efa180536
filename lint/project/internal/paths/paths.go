// Package paths compares clean, absolute paths, without a look at the file system.
package paths

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"
)

// Separator divides the names in a path.
const Separator = string(filepath.Separator)

// Within reports whether path is dir or lies under it.
func Within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == filepath.Separator || strings.HasSuffix(dir, Separator))
}

// WithinAny reports whether path is within one of dirs.
func WithinAny(dirs []string, path string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return Within(dir, path) })
}

// WithinSorted is WithinAny for a sorted list, which may be long.
func WithinSorted(dirs []string, path string) bool {
	for at := range Upward(path) {
		if _, is := slices.BinarySearch(dirs, at); is {
			return true
		}
	}
	return false
}

// Relative returns the part of path below dir, with forward slashes. The path must be within dir.
func Relative(dir, path string) string {
	return filepath.ToSlash(strings.TrimPrefix(path[len(dir):], Separator))
}

// Upward yields a clean, absolute path and then each folder above it.
func Upward(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		top := filepath.VolumeName(path) + Separator
		for yield(path) && len(path) > len(top) {
			path = path[:max(strings.LastIndexByte(path, filepath.Separator), len(top))]
		}
	}
}

// Nearest returns the candidates that lie in the deepest folder around path that has any.
func Nearest[T any](candidates []T, path string, pathOf func(T) string) (near []T) {
	if len(candidates) == 0 {
		return nil
	}
	for dir := range Upward(path) {
		for _, c := range candidates {
			if Within(dir, pathOf(c)) {
				near = append(near, c)
			}
		}
		if near != nil {
			break
		}
	}
	return near
}
