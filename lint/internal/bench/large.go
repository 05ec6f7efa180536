//go:build bench && unix

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// copies is how often the monorepo has each folder.
const copies = 7

// copyTree copies the regular files of a folder, without its repository.
func copyTree(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == ".git" && entry.IsDir():
			return filepath.SkipDir
		case entry.Name() == ".git" || !entry.Type().IsRegular():
			return nil
		}
		rel, _ := filepath.Rel(from, path) // it lies in from
		target := filepath.Join(to, rel)
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil || os.Link(path, target) == nil {
			return err
		}
		data, err := os.ReadFile(path) // on another file system
		return errors.Join(err, os.WriteFile(target, data, 0o666))
	})
}

// git runs commands in a folder, each given as words between blanks.
func (b *bench) git(dir string, commands ...string) error {
	for _, words := range commands {
		args := slices.Concat([]string{"-C", dir, "-c", "user.name=bench", "-c", "user.email=", "-c", "gc.auto=0"}, strings.Fields(words))
		if err := setUp(exec.CommandContext(b.ctx, "git", args...)); err != nil {
			return err
		}
	}
	return nil
}

// monorepo compares several copies of the folders in one repository with one copy, and one job's file there with the whole.
func (b *bench) monorepo(folders []string) error {
	one, many := filepath.Join(b.scratch, "one"), filepath.Join(b.scratch, "many")
	homes := []string{one}
	for i := range copies {
		homes = append(homes, filepath.Join(many, fmt.Sprint("copy", i)))
	}
	for _, home := range homes {
		for i, folder := range folders {
			if err := copyTree(folder, filepath.Join(home, fmt.Sprint(i, "-", filepath.Base(folder)))); err != nil {
				return err
			}
		}
	}
	if err := errors.Join(b.git(one, "init"), b.git(many, "init")); err != nil {
		return err
	}
	jobs, err := b.jobFiles(one)
	if err != nil {
		return err
	}
	commands := []command{b.lint(one), b.lint(many), b.lint(one, "--tests"), b.lint(many, "--tests")}
	for _, file := range jobs {
		commands = append(commands, b.lint(many, filepath.Join("copy3", file)))
	}
	costs, err := b.measure(commands...)
	if err != nil {
		return err
	}
	heading("The folders in one repository", slices.Concat([]string{"Run"}, costColumns, ratioColumns)...)
	for i, mode := range []string{"", ", with --tests"} {
		row(slices.Concat([]string{"one copy" + mode}, costs[2*i].cells(), noRatios)...)
		row(slices.Concat([]string{fmt.Sprint(copies, " copies", mode)}, costs[2*i+1].cells(), costs[2*i+1].over(costs[2*i]))...)
	}
	for i, file := range jobs {
		row(slices.Concat([]string{filepath.Base(file) + " alone"}, costs[4+i].cells(), costs[4+i].over(costs[1]))...)
	}
	fmt.Printf("\nThe ratios of %d copies are over one copy, and those of a file over the %[1]d copies.\n", copies)
	return nil
}

// jobFiles returns a few files with a main that makes an environment, at even steps by path.
func (b *bench) jobFiles(root string) (picked []string, err error) {
	const wanted = 5
	files, err := b.sources(root, false)
	files = slices.DeleteFunc(files, func(file string) bool {
		text, _ := os.ReadFile(file) // one that cannot be read is no job
		return !bytes.Contains(text, []byte("void main(")) || !bytes.Contains(text, []byte("getExecutionEnvironment("))
	})
	for i := range min(wanted, len(files)) {
		_, file, _ := strings.Cut(files[(2*i+1)*len(files)/(2*wanted)], filepath.Base(b.scratch)+"/"+filepath.Base(root)+"/")
		picked = append(picked, file)
	}
	return picked, err
}

// against compares a run that checks the savepoints of the last commit with a plain one.
func (b *bench) against(folder string) error {
	dir := filepath.Join(b.scratch, "committed")
	if err := errors.Join(copyTree(folder, dir), b.git(dir, "init", "add --all", "commit --no-verify --no-gpg-sign --message=all")); err != nil {
		return err
	}
	costs, err := b.measure(b.lint(dir), b.lint(dir, "--against", "HEAD"))
	if err != nil {
		return err
	}
	heading("--against in "+filepath.Base(folder), slices.Concat([]string{"Run"}, costColumns, ratioColumns)...)
	row(slices.Concat([]string{"plain"}, costs[0].cells(), noRatios)...)
	row(slices.Concat([]string{"--against HEAD"}, costs[1].cells(), costs[1].over(costs[0]))...)
	return nil
}

// largeClasspath measures a job that needs a class which is in none of many jars, so that each is opened.
func (b *bench) largeClasspath() error {
	const jars, classes = 300, 500
	plain, err := b.generate("classpath", map[string]string{"Job": job("Job", "s.map(new org.absent.Clean()).print();", "")})
	if err != nil {
		return err
	}
	lib := filepath.Join(b.scratch, "lib")
	if err := os.Mkdir(lib, 0o777); err != nil {
		return err
	}
	for i := range jars {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for j := range classes {
			if _, err := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("org/vendor%d/part%d/Class%d.class", i, j/20, j)}); err != nil {
				return err
			}
		}
		if err := errors.Join(archive.Close(), os.WriteFile(filepath.Join(lib, fmt.Sprint("vendor", i, ".jar")), data.Bytes(), 0o666)); err != nil {
			return err
		}
	}
	costs, err := b.measure(plain, b.lint(plain.dir, "--classpath", filepath.Join(lib, "*")))
	if err != nil {
		return err
	}
	heading("One job that needs a class which no jar has", slices.Concat([]string{"Class path"}, costColumns, ratioColumns)...)
	row(slices.Concat([]string{"none"}, costs[0].cells(), noRatios)...)
	row(slices.Concat([]string{fmt.Sprintf("%d jars of %d classes", jars, classes)}, costs[1].cells(), costs[1].over(costs[0]))...)
	return nil
}

// editor prints the language server's own benchmark for a project.
func (b *bench) editor(folder string) error {
	dir, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	took, err := b.once(command{
		args: []string{"go", "test", "flinklint/lint/lsp", "-run", "^$", "-bench", "Keystroke", "-benchtime", fmt.Sprint(*runs, "x")},
		env:  []string{"FLINKLINT_BENCH=" + dir},
	})
	if err != nil {
		return err
	}
	units := []string{"median-ms", "cpu-ms/op", "all-files-ms", "MB-after"}
	heading("From an edit to its diagnostics in "+filepath.Base(dir), "Edited file", "Wall time, ms", "CPU time, ms", "All other files, ms", "Live heap, MB")
	for line := range strings.Lines(took.findings) {
		words := strings.Fields(line)
		if !strings.HasPrefix(line, "BenchmarkKeystroke/") {
			continue
		}
		file, _, _ := strings.Cut(strings.TrimPrefix(words[0], "BenchmarkKeystroke/"), ".java")
		cells := []string{file + ".java"}
		for _, unit := range units {
			cells = append(cells, words[max(slices.Index(words, unit)-1, 0)]) // each figure stands before its unit
		}
		row(cells...)
	}
	return nil
}
