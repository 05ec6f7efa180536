//go:build bench && unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"flinklint/lint/project"
)

// printSources is -list.
func printSources(folders []string) error {
	p, err := project.Load(project.Options{Paths: folders, Tests: *tests})
	if err != nil {
		return err
	}
	for _, s := range p.Sources {
		if s.Named {
			fmt.Println(s.Path)
		}
	}
	return nil
}

// sources returns the Java files that flinklint lints in a folder. Another process reads the project, since this one
// must stay small: see cost.memory.
func (b *bench) sources(folder string, tests bool) ([]string, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	listed, err := b.once(command{dir: folder, args: []string{self, "-list", fmt.Sprint("-tests=", tests), "."}})
	if err == nil && listed.count() == 0 {
		err = fmt.Errorf("no Java file in %s", folder)
	}
	return split(listed.findings, "\n"), err
}

// stage copies files to a folder of their own, so that the peers get just those, whatever each would ignore.
func stage(files []string, dir string) (size int64, err error) {
	for i, file := range files {
		const perFolder = 100
		to := filepath.Join(dir, fmt.Sprint(i/perFolder), fmt.Sprintf("%d-%s", i, filepath.Base(file)))
		text, err := os.ReadFile(file)
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o777), os.WriteFile(to, text, 0o666)); err != nil {
			return 0, err
		}
		size += int64(len(text))
	}
	return size, nil
}

// sideBySide prints a table for each folder, and one of their sums.
func (b *bench) sideBySide(folders []string, chosen []peer) error {
	scans, err := b.prepare(chosen)
	if err != nil {
		return err
	}
	total, totalFiles, totalSize := make([]cost, 1+len(scans)), 0, int64(0)
	for n, folder := range folders {
		files, err := b.sources(folder, *tests)
		if err != nil {
			return err
		}
		staged := filepath.Join(b.scratch, fmt.Sprint("files", n))
		size, err := stage(files, staged)
		if err != nil {
			return err
		}
		for i := range scans {
			scans[i].dir = staged
		}
		costs, err := b.measure(append([]command{b.lint(folder, fmt.Sprint("--tests=", *tests))}, scans...)...)
		if err != nil {
			return err
		}
		compare(filepath.Base(folder), len(files), size, chosen, costs)
		totalFiles, totalSize = totalFiles+len(files), totalSize+size
		for i, c := range costs {
			total[i] = total[i].then(c)
		}
	}
	if len(folders) > 1 {
		compare("All folders, one after another", totalFiles, totalSize, chosen, total)
	}
	return nil
}

func compare(title string, files int, size int64, chosen []peer, costs []cost) {
	heading(fmt.Sprintf("%s: %d Java files, %s", title, files, megabytes(size)), slices.Concat([]string{"Tool"}, costColumns, ratioColumns)...)
	row(slices.Concat([]string{"flinklint"}, costs[0].cells(), noRatios)...)
	for i, p := range chosen {
		row(slices.Concat([]string{p.name + " " + p.version}, costs[i+1].cells(), costs[0].over(costs[i+1]))...)
	}
	if len(chosen) > 0 {
		fmt.Println("\nA ratio is flinklint's figure over the peer's.")
	}
}
