package kustomize

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

func reader(archive *txtar.Archive) Reader {
	return func(path string) ([]*yamltree.Node, bool) {
		i := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == filepath.ToSlash(path) })
		if i < 0 {
			return nil, false
		}
		documents, fault := yamltree.Parse(&source.File{Path: path, Text: string(archive.Files[i].Data)})
		return documents, fault == nil
	}
}

func buildIn(dir string, read Reader) Result {
	documents, _ := read(filepath.Join(dir, FileNames[0]))
	return Build(documents[0], dir, read)
}

// leaves lists the scalars under a node with their paths, and checks that each place holds its text.
func leaves(t *testing.T, path string, n *yamltree.Node) (all []string) {
	t.Helper()
	if n == nil {
		return nil
	}
	if n.Kind == yamltree.Scalar {
		if n.At.Text() != n.Text {
			t.Errorf("%s is %q, but is placed at %q", path, n.Text, n.At.Text())
		}
		return []string{path + "=" + n.Text}
	}
	for i, item := range n.Items {
		name := fmt.Sprint(i)
		if item.Key != nil {
			name = item.Key.Text
		}
		all = append(all, leaves(t, path+"/"+name, item)...)
	}
	slices.Sort(all)
	return all
}

func TestAgreesWithKustomize(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/overlays.txtar")
	if err != nil {
		t.Fatal(err)
	}
	read := reader(archive)
	for _, f := range archive.Files {
		dir, isResult := strings.CutSuffix(f.Name, "/want.yaml")
		if !isResult {
			continue
		}
		var got, want []string
		for _, r := range buildIn(dir, read).Resources {
			got = append(got, fmt.Sprint(r.Node.Value("kind"), len(r.Gaps), leaves(t, "", r.Node.Get("spec"))))
		}
		documents, _ := read(f.Name)
		for _, n := range documents {
			want = append(want, fmt.Sprint(n.Value("kind"), 0, leaves(t, "", n.Get("spec"))))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", dir, got, want)
		}
	}
}

func TestGaps(t *testing.T) {
	const add = "{target: {kind: FlinkDeployment}, patch: '[{op: add, path: /spec/a/b, value: c}]'}"
	for kustomization, want := range map[string]string{
		"resources: [job.yaml, https://example.com/crds]":                   "",
		"resources: [job.yaml, .]":                                          "",
		"resources: [job.yaml]\npatches: [{path: missing.yaml}]":            "this patch cannot be read",
		"resources: [job.yaml]\npatches: [" + add + "]":                     "this operation does not fit the resource",
		"resources: [job.yaml]\ncomponents: [https://example.com/ha]":       "this component cannot be read",
		"resources: [job.yaml]\ntransformers: [job.yaml]":                   "this transformer is not run",
		"resources: [https://example.com/job]\npatches: [{path: job.yaml}]": "this resource of the overlay cannot be read",
		"helmCharts: [{name: job}]\npatches: [" + add + "]":                 "the resources from `helmCharts` are not built",
		"kind: Component\npatches: [{path: job.yaml}]":                      "no overlay here uses this component",
	} {
		files := "-- a/job.yaml --\n{kind: FlinkDeployment, spec: {}}\n-- a/kustomization.yaml --\n" + kustomization
		resources := buildIn("a", reader(txtar.Parse([]byte(files)))).Resources
		if len(resources) != 1 {
			t.Fatalf("%s: %d resources", kustomization, len(resources))
		}
		if got := append(resources[0].Gaps, Gap{})[0].Cause; got != want {
			t.Errorf("%s: got %q, want %q", kustomization, got, want)
		}
	}
}

func TestWorkIsBounded(t *testing.T) {
	const job = "{kind: FlinkDeployment, spec: {}}\n"
	layers := func(n int, resources string) (files string) {
		for i := range n {
			files += fmt.Sprintf("-- %d/kustomization.yaml --\nresources: ["+resources+"]\n", i, i+1)
		}
		return files + fmt.Sprintf("-- %d/kustomization.yaml --\nresources: [../job.yaml]\n", n)
	}
	patched := func(times int, patch string) string {
		return "-- 0/kustomization.yaml --\nresources: [../job.yaml]\npatches:\n" + strings.Repeat("- {path: p.yaml, target: {}}\n", times) + "-- 0/p.yaml --\n" + patch
	}
	const operation = "- {op: add, path: /spec/a, value: b}\n"
	for name, c := range map[string]struct {
		files     string
		resources int
	}{
		"bases that double":     {layers(40, "../%[2]d, ../%[2]d"), 0},
		"a few that double":     {layers(8, "../%[2]d, ../%[2]d"), 256},
		"a long chain":          {layers(maxNesting, "../%d"), 0},
		"a chain in bounds":     {layers(maxNesting-1, "../%d"), 1},
		"a huge patch":          {patched(1, strings.Repeat(operation, 6000)), 0},
		"a patch over and over": {patched(200, strings.Repeat(operation, 500)), 0},
		"a large patch":         {patched(1, strings.Repeat(operation, 500)), 1},
	} {
		read, parsed := reader(txtar.Parse([]byte(c.files+"-- job.yaml --\n"+job))), map[string][]*yamltree.Node{}
		result := buildIn("0", func(path string) ([]*yamltree.Node, bool) {
			if parsed[path] == nil {
				parsed[path], _ = read(path)
			}
			return parsed[path], parsed[path] != nil
		})
		if len(result.Resources) != c.resources || result.TooLarge != (c.resources == 0) {
			t.Errorf("%s: %d resources, too large: %t", name, len(result.Resources), result.TooLarge)
		}
	}
}

// FuzzBuild builds any text as a kustomization over the test's folders. Nothing may crash.
func FuzzBuild(f *testing.F) {
	archive, err := txtar.ParseFile("testdata/overlays.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		documents, _ := yamltree.Parse(&source.File{Text: text})
		for _, document := range documents {
			for _, r := range Build(document, "json", reader(archive)).Resources {
				if r.Node == nil {
					t.Error("a resource has no content")
				}
			}
		}
	})
}
