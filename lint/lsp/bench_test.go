//go:build unix

package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"flinklint/lint/source"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkKeystroke measures the time from an edit to the diagnostics of its file, in the demo or in the project that
// FLINKLINT_BENCH names. Each edit leaves the file valid, so each takes an analysis. It edits the files in
// FLINKLINT_BENCH_FILES, separated by commas, or else the one with the most findings and ten at even steps by path.
func BenchmarkKeystroke(b *testing.B) {
	dir, err := filepath.Abs(os.Getenv("FLINKLINT_BENCH"))
	if os.Getenv("FLINKLINT_BENCH") == "" { // where it lies, the demo is part of this whole repository
		dir = b.TempDir()
		err = os.CopyFS(dir, os.DirFS("../../testdata/demo"))
	}
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range editorIn(b, source.Resolve(dir)).filesToEdit() {
		b.Run(filepath.Base(name), func(b *testing.B) {
			var o Options
			o.Repositories = true
			e := editorIn(b, source.Resolve(dir)).start(o)
			text, err := os.ReadFile(e.path(name))
			e.must(err)
			edit := func() { e.set(name, fmt.Sprintf("%s\nclass Typed%d {}\n", text, e.lastID)) }
			// An edit to what is no Java file takes a run over the whole workspace, after which the server is at rest.
			rest := func() time.Duration {
				start := time.Now()
				e.set("notes.txt", "")
				return time.Since(start)
			}
			edit()
			rest()
			var times []time.Duration
			heap, cpu := liveHeap(), cpuTime()
			for b.Loop() {
				start := time.Now()
				edit()
				times = append(times, time.Since(start))
			}
			b.ReportMetric((cpuTime()-cpu).Seconds()*1e3/float64(len(times)), "cpu-ms/op")
			b.ReportMetric(rest().Seconds()*1e3, "all-files-ms")
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1e3, "median-ms")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1e3, "p95-ms")
			b.ReportMetric(heap/1e6, "MB-before")
			b.ReportMetric(liveHeap()/1e6, "MB-after")
		})
	}
}

func (e *editor) filesToEdit() (names []string) {
	if given := os.Getenv("FLINKLINT_BENCH_FILES"); given != "" {
		return strings.Split(given, ",")
	}
	result, counts := e.command(), map[string]int{}
	for _, f := range result.Findings {
		counts[f.At.File.Path]++
	}
	var all []string
	for _, s := range result.Sources {
		all = append(all, s.Path)
	}
	picked := []string{slices.MaxFunc(all, func(a, b string) int { return counts[a] - counts[b] })}
	for i := range 10 {
		picked = append(picked, all[(2*i+1)*len(all)/20])
	}
	for _, path := range picked {
		if name, _ := within(e.dir, path); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
