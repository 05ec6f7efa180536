package project

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/internal/paths"
	"flinklint/lint/source"
)

// skipFile leaves out a file, and counts it if it is Java under the named paths.
func (l *loader) skipFile(f found, count *int) {
	l.silent[f.path] = true
	if f.named && strings.HasSuffix(f.path, ".java") {
		l.count(count, 1)
	}
	l.anyNamed = l.anyNamed || l.isNamed(f.path)
}

// skip leaves out a folder, and counts the Java files in it that lie under the named paths.
func (w *walker) skip(dir string, count *int) {
	w.silent[dir] = true
	countIn := func(path string) { w.reads.Add(func() { w.count(count, countJava(w.FS, path)) }) }
	if paths.WithinAny(w.named, dir) {
		countIn(dir)
		return
	}
	last := ""
	for _, path := range w.named {
		if paths.Within(dir, path) && (last == "" || !paths.Within(last, path)) {
			last = path
			countIn(path)
			w.anyNamed = w.anyNamed || source.IsFile(w.FS, path)
		}
	}
}

// countIfFlink counts a file in another language than Java, if it imports from Flink.
func (l *loader) countIfFlink(path string) {
	data, _ := source.Read(l.FS, path, MaxJavaSize) // What is skipped need not be readable.
	if bytes.Contains(data, []byte("import org.apache.flink")) {
		l.count(&l.Skipped.OtherLanguages, 1)
	}
}

// count adds to a field of Skipped.
func (l *loader) count(field *int, n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*field += n
}

// countJava counts the Java files at or under path. It gives up on a huge tree: the count is only for the summary.
func countJava(fsys source.FS, path string) int {
	const mostEntries = 50_000
	if strings.HasSuffix(path, ".java") && source.IsFile(fsys, path) {
		return 1
	}
	count, seen := 0, 0
	for queue := []string{path}; len(queue) > 0 && seen < mostEntries; queue = queue[1:] {
		entries, _ := fsys.ReadDir(queue[0]) // What is skipped need not be readable.
		seen += len(entries)
		for _, e := range entries {
			switch {
			case !e.IsDir() && strings.HasSuffix(e.Name(), ".java"):
				count++
			case e.IsDir() && !slices.Contains(toolDirs, e.Name()):
				queue = append(queue, filepath.Join(queue[0], e.Name()))
			}
		}
	}
	return count
}

// leftovers are the endings of what builds, editors and runs leave in ignored folders. No such file is ever read.
var leftovers = []string{".class", ".jar", ".log", ".prefs", ".out", ".gz", ".csv", ".txt"}

// holdsNothingToRead reports whether a small folder has only leftovers. Then it does not matter whether git tracks
// them, and the run is spared the start of git, which takes a third as long as checking a job.
func holdsNothingToRead(fsys source.FS, dir string) bool {
	const mostFolders = 50
	queue := []string{dir}
	for i := 0; i < len(queue); i++ {
		entries, err := fsys.ReadDir(queue[i])
		if err != nil || len(queue) > mostFolders {
			return false
		}
		for _, e := range entries {
			if e.IsDir() {
				queue = append(queue, filepath.Join(queue[i], e.Name()))
			} else if !e.Type().IsRegular() || !slices.Contains(leftovers, filepath.Ext(e.Name())) {
				return false
			}
		}
	}
	return true
}
