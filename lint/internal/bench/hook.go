//go:build bench && unix

package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// changedFiles compares a run on one file, as the pre-commit hook makes it, with the full run.
func (b *bench) changedFiles(root string, files []string) (err error) {
	if len(files) == 0 {
		if files, err = b.pickFiles(root); err != nil {
			return err
		}
	}
	commands := []command{b.lint(root, "--tests"), b.lint(root)}
	for _, file := range files {
		commands = append(commands, b.lint(root, file))
	}
	costs, err := b.measure(commands...)
	if err != nil {
		return err
	}
	heading("One changed file in "+filepath.Base(root), slices.Concat([]string{"Paths"}, costColumns, ratioColumns, []string{"Same findings in the file"})...)
	withTests, full, hooks := costs[0], costs[1], costs[2:]
	row(slices.Concat([]string{"the full run"}, full.cells(), noRatios, []string{""})...)
	row(slices.Concat([]string{"the full run, with --tests"}, withTests.cells(), withTests.over(full), []string{""})...)
	for i, file := range files {
		same := "no"
		if slices.Equal(findingsIn(full, file), findingsIn(hooks[i], file)) {
			same = "yes"
		}
		row(slices.Concat([]string{filepath.Base(file)}, hooks[i].cells(), hooks[i].over(full), []string{same})...)
	}
	slices.SortFunc(hooks, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	median := hooks[len(hooks)/2]
	row(slices.Concat([]string{"the median file, by wall time"}, median.cells(), median.over(full), []string{""})...)
	return nil
}

func findingsIn(c cost, file string) []string {
	return slices.DeleteFunc(split(c.findings, "\n"), func(line string) bool { return !strings.HasPrefix(line, filepath.Clean(file)+":") })
}

// sampleSize is the number of files that are picked at even steps, by path.
const sampleSize = 20

// pickFiles returns the main source with the most findings, and a sample of the others.
func (b *bench) pickFiles(root string) ([]string, error) {
	full, err := b.once(b.lint(root))
	if err != nil {
		return nil, err
	}
	files, err := b.sources(root, false)
	if err != nil {
		return nil, err
	}
	if root, err = filepath.Abs(root); err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		files[i] = strings.TrimPrefix(file, root+"/")
	}
	files = slices.DeleteFunc(files, func(file string) bool { return !strings.Contains(file, "src/main/") })
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no src/main; name a file with -changed", root)
	}
	most := slices.MaxFunc(files, func(a, b string) int {
		return strings.Count(full.findings, a+":") - strings.Count(full.findings, b+":")
	})
	picked := []string{most}
	for i := range sampleSize {
		if file := files[(2*i+1)*len(files)/(2*sampleSize)]; !slices.Contains(picked, file) {
			picked = append(picked, file)
		}
	}
	return picked, nil
}
