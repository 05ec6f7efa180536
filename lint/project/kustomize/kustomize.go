// Package kustomize builds a Kustomize overlay from YAML nodes, so that each value of the result keeps the place at
// which it is written. Kustomize's own library drops those places.
package kustomize

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

// FileNames holds the names that a kustomization may have.
var FileNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// Gap is a step of the build that could not be followed.
type Gap struct {
	At    source.Span
	Cause string
}

// Resource is a Kubernetes object in the result.
type Resource struct {
	// Node has the name, the namespace and the labels that it is written with.
	Node *yamltree.Node
	// Gaps holds the steps that may have changed it in unknown ways.
	Gaps []Gap

	// names and namespaces hold all that it has had, since a patch may use any of them.
	names, namespaces []string
	// marks holds the labels and annotations that kustomizations have given it.
	marks *yamltree.Node
}

// Result is a built overlay.
type Result struct {
	Resources []*Resource
	// Parts holds the paths of the kustomizations, resources and patches that it is made of.
	Parts []string
	// Circular reports that it is a part of itself.
	Circular bool
	// TooLarge reports that the build was given up. It then has no Resources, and only some of its Parts.
	TooLarge bool
}

// Reader returns the documents of a file. ok is false if there is no such file, or if it does not parse.
type Reader func(path string) (documents []*yamltree.Node, ok bool)

type builder struct {
	Result
	read  Reader
	stack []string
	work  int
}

// layer is the state of one kustomization.
type layer struct {
	resources []*Resource
	// unseen is a source of further resources that cannot be read, if there is one.
	unseen *Gap
}

// Build builds a kustomization that lies in a folder.
func Build(kustomization *yamltree.Node, dir string, read Reader) Result {
	b := &builder{read: read, stack: []string{dir}}
	var l layer
	if kustomization.Value("kind") == "Component" {
		l.unseen = &Gap{kustomization.Get("kind").At, "no overlay here uses this component"}
	}
	b.build(&l, kustomization, dir)
	if !b.TooLarge {
		b.Resources = l.resources
	}
	return b.Result
}

// Inline returns the kustomization that Flux or Argo CD makes of one of its resources, or nil.
// Its paths start at the root of the repository.
func Inline(document *yamltree.Node) *yamltree.Node {
	path, options := document.Get("spec", "path"), document.Get("spec")
	switch document.Value("kind") {
	case "Kustomization":
	case "Application":
		path, options = document.Get("spec", "source", "path"), document.Get("spec", "source", "kustomize")
	default:
		return nil
	}
	if path == nil || options.Get("patches") == nil {
		return nil
	}
	var k *yamltree.Node
	k = k.With(&yamltree.Node{Text: "resources", At: path.At}, &yamltree.Node{Kind: yamltree.Sequence, Items: []*yamltree.Node{path}})
	return k.With(options.Get("patches").Key, options.Get("patches"))
}

// build takes the steps of a kustomization in Kustomize's order.
func (b *builder) build(l *layer, k *yamltree.Node, dir string) {
	for _, entry := range slices.Concat(k.List("resources"), k.List("bases")) {
		b.addResources(l, entry, dir)
	}
	for _, key := range []string{"helmCharts", "generators"} {
		if len(k.List(key)) > 0 {
			l.unseen = &Gap{k.Get(key).Key.At, "the resources from `" + key + "` are not built"}
		}
	}
	for _, entry := range k.List("components") {
		if !b.enter(l, entry, dir) {
			l.doubt(Gap{entry.At, "this component cannot be read"})
		}
	}
	for _, entry := range slices.Concat(k.List("patchesStrategicMerge"), k.List("patches")) {
		b.patch(l, entry, dir)
	}
	if !b.spend(len(l.resources) * matchCost) {
		return
	}
	for _, r := range l.resources {
		r.relabel(k)
	}
	for _, entry := range k.List("patchesJson6902") {
		b.patch(l, entry, dir)
	}
	for _, entry := range k.List("replacements") {
		b.replace(l, entry, dir)
	}
	for _, entry := range k.List("transformers") {
		b.transform(l, entry, dir)
	}
}

func (b *builder) addResources(l *layer, entry *yamltree.Node, dir string) {
	var inner layer
	if b.enter(&inner, entry, dir) {
		l.resources, l.unseen = append(l.resources, inner.resources...), cmp.Or(l.unseen, inner.unseen)
		return
	}
	documents, ok := b.file(entry, dir)
	if !ok {
		l.unseen = &Gap{entry.At, "this resource of the overlay cannot be read"}
	}
	for _, document := range documents {
		if document.Value("kind") == "List" {
			b.add(l, document.List("items")...)
		} else if document.Kind == yamltree.Mapping {
			b.add(l, document)
		}
	}
}

func (b *builder) add(l *layer, resources ...*yamltree.Node) {
	if b.spend(len(resources) * resourceCost) {
		for _, n := range resources {
			l.resources = append(l.resources, newResource(n))
		}
	}
}

func newResource(n *yamltree.Node) *Resource {
	return &Resource{
		Node: n, names: []string{n.Value("metadata", "name")}, namespaces: []string{cmp.Or(n.Value("metadata", "namespace"), "default")},
	}
}

// enter builds the kustomization in the folder that an entry names, and reports whether there is one.
func (b *builder) enter(l *layer, entry *yamltree.Node, dir string) bool {
	dir = filepath.Join(dir, entry.Text)
	if slices.Contains(b.stack, dir) {
		b.Circular = true
		return false
	}
	for _, name := range FileNames {
		documents, ok := b.read(filepath.Join(dir, name))
		if !ok || len(documents) == 0 {
			continue
		}
		b.Parts = append(b.Parts, filepath.Join(dir, name))
		b.TooLarge = b.TooLarge || len(b.stack) >= maxNesting
		if b.spend(folderCost + size(documents[0])*matchCost) {
			b.stack = append(b.stack, dir)
			b.build(l, documents[0], dir)
			b.stack = b.stack[:len(b.stack)-1]
		}
		return true
	}
	return false
}

// file reads the file that an entry names.
func (b *builder) file(entry *yamltree.Node, dir string) ([]*yamltree.Node, bool) {
	path := filepath.Join(dir, entry.Text)
	b.Parts = append(b.Parts, path)
	documents, ok := b.read(path)
	if !b.spend(len(documents)) {
		return nil, true
	}
	return documents, ok
}

// content reads an entry that is a path or else the YAML itself, or that has one of those under path or patch.
func (b *builder) content(entry *yamltree.Node, dir string) ([]*yamltree.Node, bool) {
	text := cmp.Or(entry.Get("patch"), entry.Get("path"), entry)
	if text != entry.Get("patch") && !strings.ContainsAny(text.Text, "\n{") {
		return b.file(text, dir)
	}
	if b.TooLarge {
		return nil, true
	}
	documents, fault := yamltree.ParseSpan(text.At)
	b.spend(size(&yamltree.Node{Items: documents}) * parseCost)
	if fault != nil && errors.Is(fault, yamltree.ErrTooLarge) {
		b.spend(yamltree.MaxNodes * parseCost)
	}
	return documents, fault == nil && text.Kind == yamltree.Scalar
}

// doubt notes a step that may change any resource.
func (l *layer) doubt(gap Gap) {
	for _, r := range l.resources {
		r.Gaps = append(r.Gaps, gap)
	}
}

// relabel notes the name, the namespace, the labels and the annotations that a kustomization gives a resource.
func (r *Resource) relabel(k *yamltree.Node) {
	r.names = append(r.names, k.Value("namePrefix")+r.names[len(r.names)-1]+k.Value("nameSuffix"))
	if namespace := k.Value("namespace"); namespace != "" {
		r.namespaces = append(r.namespaces, namespace)
	}
	mark := func(kind string, pairs []*yamltree.Node) {
		for _, pair := range pairs {
			if pair.Key != nil {
				r.marks = r.marks.With(&yamltree.Node{Text: kind}, r.marks.Get(kind).With(pair.Key, pair))
			}
		}
	}
	mark("annotations", k.List("commonAnnotations"))
	mark("labels", k.List("commonLabels"))
	for _, labels := range k.List("labels") {
		mark("labels", labels.List("pairs"))
	}
}

// transform runs the transformers of an entry. A built-in one that does not patch only touches names, labels and images.
func (b *builder) transform(l *layer, entry *yamltree.Node, dir string) {
	documents, ok := b.content(entry, dir)
	if !ok {
		l.doubt(Gap{entry.At, "this transformer cannot be read"})
	}
	for _, t := range documents {
		switch t.Value("kind") {
		case "PatchTransformer", "PatchJson6902Transformer":
			b.patch(l, t, dir)
		case "LabelTransformer", "AnnotationsTransformer", "NamespaceTransformer", "ImageTagTransformer", "":
		default:
			l.doubt(Gap{entry.At, "this transformer is not run"})
		}
	}
}
