package kustomize

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/project/yamltree"
)

// patch applies an entry of patches, patchesStrategicMerge or patchesJson6902.
func (b *builder) patch(l *layer, entry *yamltree.Node, dir string) {
	target := entry.Get("target")
	patches, ok := b.content(entry, dir)
	if !ok && b.spend(len(l.resources)*matchCost) {
		for _, r := range l.selected(target) {
			r.Gaps = append(r.Gaps, Gap{entry.At, "this patch cannot be read"})
		}
		return
	}
	for _, patch := range patches {
		if patch.Kind == yamltree.Scalar || !b.spend(len(l.resources)*matchCost) {
			continue
		}
		chosen := l.selected(target)
		if target == nil && patch.Kind == yamltree.Mapping {
			chosen = slices.DeleteFunc(chosen, func(r *Resource) bool { return !r.isNamedBy(patch) })
		}
		// What a patch says of a resource that is out of sight is all that is known of that resource.
		if kind := cmp.Or(target.Get("kind"), patch.Get("kind")); len(chosen) == 0 && kind != nil && (target == nil || l.unseen != nil) {
			r := newResource(patch.With(kind.Key, kind).With(&yamltree.Node{Text: "spec"}, nil))
			r.Gaps = []Gap{*cmp.Or(l.unseen, &Gap{entry.At, "this patch matches no resource"})}
			chosen, l.resources = []*Resource{r}, append(l.resources, r)
		}
		for _, r := range chosen {
			if !b.spend(editCost(r.Node, patch)) {
				return
			}
			r.apply(patch)
		}
		l.resources = slices.DeleteFunc(l.resources, func(r *Resource) bool { return r.Node == nil })
	}
}

func (r *Resource) apply(patch *yamltree.Node) {
	if patch.Kind == yamltree.Sequence {
		for _, operation := range patch.Items {
			if !r.operate(operation) {
				r.Gaps = append(r.Gaps, Gap{operation.At, "this operation does not fit the resource"})
			}
		}
		return
	}
	// A patch with a target has a kind and a name only for form's sake.
	patch = patch.With(&yamltree.Node{Text: "kind"}, nil)
	if metadata := patch.Get("metadata"); metadata != nil {
		patch = patch.With(metadata.Key, metadata.With(&yamltree.Node{Text: "name"}, nil))
	}
	// Kustomize has the schemas of Kubernetes' own kinds only, whose groups have no dot.
	group, _, grouped := strings.Cut(r.Node.Value("apiVersion"), "/")
	r.Node = strategic(r.Node, patch, !grouped || !strings.Contains(group, "."))
}

// strategic applies a strategic merge patch. With a schema, lists of named items are merged by name. Without, they are replaced.
func strategic(base, patch *yamltree.Node, schema bool) *yamltree.Node {
	return yamltree.Merge(base, patch, func(base, patch *yamltree.Node) (*yamltree.Node, bool) {
		if directive := patch.Get("$patch"); directive != nil {
			switch directive.Text {
			case "delete":
				return nil, true
			case "replace":
				base = nil
			}
			return strategic(base, patch.With(directive.Key, nil), schema), true
		}
		unnamed := func(item *yamltree.Node) bool { return item.Get("name") == nil }
		if !schema || base == nil || base.Kind != yamltree.Sequence || patch.Kind != yamltree.Sequence || slices.ContainsFunc(patch.Items, unnamed) {
			return nil, false
		}
		list, rest := *base, slices.Clone(base.Items)
		list.Items = nil
		for _, item := range patch.Items {
			var old *yamltree.Node
			if i := slices.IndexFunc(rest, func(old *yamltree.Node) bool { return old.Value("name") == item.Value("name") }); i >= 0 {
				old = rest[i]
				rest = slices.Delete(rest, i, i+1)
			}
			if merged := strategic(old, item, schema); merged != nil {
				list.Items = append(list.Items, merged)
			}
		}
		list.Items = append(list.Items, rest...)
		return &list, true
	})
}

// operate applies an operation of a JSON patch, and reports whether Kustomize can.
func (r *Resource) operate(operation *yamltree.Node) bool {
	op, path, value := operation.Value("op"), pointer(operation.Get("path")), operation.Get("value")
	from := pointer(operation.Get("from"))
	switch op {
	case "add", "replace":
	case "test":
		return value != nil && lookUp(r.Node, path).Value() == value.Text
	case "remove":
		return lookUp(r.Node, path) != nil && r.set(path, nil, false)
	case "copy", "move":
		value = lookUp(r.Node, from)
		if value == nil || size(value) > maxCopied || op == "move" && !r.set(from, nil, false) {
			return false
		}
	default:
		return false
	}
	return value != nil && r.set(path, value, op != "replace")
}

// maxCopied bounds the nodes that one step copies, since each copy of a resource into itself doubles it.
const maxCopied = 1000

// pointer returns the keys of a JSON pointer, each with its place.
func pointer(n *yamltree.Node) (keys []*yamltree.Node) {
	text, ok := strings.CutPrefix(n.Value(), "/")
	if !ok {
		return nil
	}
	for part := range strings.SplitSeq(text, "/") {
		key := &yamltree.Node{Text: strings.NewReplacer("~1", "/", "~0", "~").Replace(part), At: n.At}
		if i := strings.LastIndex(n.At.Text(), part); i >= 0 {
			key.At.Start, key.At.End = n.At.Start+i, n.At.Start+i+len(part)
		}
		keys = append(keys, key)
	}
	return keys
}

func lookUp(n *yamltree.Node, path []*yamltree.Node) *yamltree.Node {
	for _, key := range path {
		i, err := strconv.Atoi(key.Text)
		if err == nil && n != nil && n.Kind == yamltree.Sequence && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
		} else {
			n = n.Get(key.Text)
		}
	}
	return n
}

// set puts a value at a path, or removes what is there for nil. It makes missing mappings, and reports whether none was missing.
func (r *Resource) set(path []*yamltree.Node, value *yamltree.Node, insert bool) bool {
	if len(path) == 0 || len(path) > yamltree.MaxDepth {
		return false
	}
	fits := true
	for depth := len(path) - 1; depth >= 0; depth-- {
		parent, key := lookUp(r.Node, path[:depth]), path[depth]
		if parent == nil || parent.Kind != yamltree.Sequence {
			fits = fits && parent != nil && parent.Kind == yamltree.Mapping
			value, insert = parent.With(key, value), false
			continue
		}
		i, err := strconv.Atoi(key.Text)
		if key.Text == "-" {
			i, err = len(parent.Items), nil
		}
		end := i + 1
		if insert {
			end = i
		}
		if err != nil || i < 0 || i > len(parent.Items) || end > len(parent.Items) {
			return false
		}
		list := *parent
		list.Items = slices.Delete(slices.Clone(list.Items), i, end)
		if value != nil {
			item := *value
			item.Key = nil
			list.Items = slices.Insert(list.Items, i, &item)
		}
		value, insert = &list, false
	}
	r.Node = value
	return fits
}

// replace applies an entry of replacements. A field gets an unknown value unless its source is in sight and is copied whole.
func (b *builder) replace(l *layer, entry *yamltree.Node, dir string) {
	replacements := []*yamltree.Node{entry}
	if entry.Get("path") != nil {
		documents, ok := b.content(entry, dir)
		if !ok || len(documents) == 0 {
			l.doubt(Gap{entry.At, "these replacements cannot be read"})
			return
		}
		replacements = documents[:1]
		if documents[0].Kind == yamltree.Sequence {
			replacements = documents[0].Items
		}
	}
	for _, replacement := range replacements {
		if !b.spend(len(l.resources) * size(replacement)) {
			return
		}
		var value *yamltree.Node
		from := replacement.Get("source")
		if sources := l.selected(from); len(sources) == 1 && from.Get("options") == nil && !strings.HasPrefix(from.Value("fieldPath"), "metadata.") {
			if path := fieldPath(from.Get("fieldPath")); path != nil {
				value = lookUp(sources[0].Node, path)
			}
		}
		for _, target := range replacement.List("targets") {
			l.fill(target, value)
		}
	}
}

// fill sets the fields of a replacement's target to a value, which is nil when unknown.
func (l *layer) fill(target, value *yamltree.Node) {
	chosen := l.selected(target.Get("select"))
	for _, reject := range target.List("reject") {
		rejected := l.selected(reject)
		chosen = slices.DeleteFunc(chosen, func(r *Resource) bool { return slices.Contains(rejected, r) })
	}
	for _, field := range target.List("fieldPaths") {
		path, filled := fieldPath(field), value
		if value == nil || size(value) > maxCopied || target.Get("options", "delimiter") != nil {
			filled = &yamltree.Node{Text: yamltree.Hole, At: field.At}
		}
		// A path that chooses among the items of a list may change any of them.
		if i := slices.IndexFunc(path, func(key *yamltree.Node) bool { return strings.ContainsAny(key.Text, "=*") }); i >= 0 {
			path, filled = path[:i], &yamltree.Node{Text: yamltree.Hole, At: field.At}
		}
		for _, r := range chosen {
			r.set(path, filled, false)
		}
	}
}

// fieldPath returns the keys of a path such as spec.flinkConfiguration.[state.backend].
func fieldPath(n *yamltree.Node) (keys []*yamltree.Node) {
	for rest := strings.ReplaceAll(n.Value(), `\.`, "\x00"); rest != ""; {
		var key string
		if inner, bracketed := strings.CutPrefix(rest, "["); bracketed {
			key, rest, _ = strings.Cut(inner, "]")
			rest = strings.TrimPrefix(rest, ".")
		} else {
			key, rest, _ = strings.Cut(rest, ".")
		}
		keys = append(keys, &yamltree.Node{Text: strings.ReplaceAll(key, "\x00", "."), At: n.At})
	}
	return keys
}
