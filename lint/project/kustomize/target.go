package kustomize

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"flinklint/lint/project/yamltree"
)

// isNamedBy reports whether a patch with no target is written for the resource.
func (r *Resource) isNamedBy(patch *yamltree.Node) bool {
	namespace := patch.Value("metadata", "namespace")
	return patch.Value("kind") == r.Node.Value("kind") && slices.Contains(r.names, patch.Value("metadata", "name")) &&
		(namespace == "" || slices.Contains(r.namespaces, namespace))
}

// selected returns the resources that a target selects. A nil target selects all.
func (l *layer) selected(target *yamltree.Node) []*Resource {
	chosen := slices.Clone(l.resources)
	keep := func(key string, texts func(r *Resource) []string) {
		if target.Value(key) == "" {
			return
		}
		pattern, err := regexp.Compile("^(?:" + target.Value(key) + ")$")
		if err != nil {
			l.doubt(Gap{target.Get(key).At, "this is no regular expression"})
		}
		chosen = slices.DeleteFunc(chosen, func(r *Resource) bool { return err != nil || !slices.ContainsFunc(texts(r), pattern.MatchString) })
	}
	api := func(r *Resource) []string { return strings.Split("/"+r.Node.Value("apiVersion"), "/") }
	keep("kind", func(r *Resource) []string { return []string{r.Node.Value("kind")} })
	keep("group", func(r *Resource) []string { return api(r)[:len(api(r))-1] })
	keep("version", func(r *Resource) []string { return api(r)[len(api(r))-1:] })
	keep("name", func(r *Resource) []string { return r.names })
	keep("namespace", func(r *Resource) []string { return r.namespaces })
	return slices.DeleteFunc(chosen, func(r *Resource) bool {
		return !r.meets("labels", target.Value("labelSelector")) || !r.meets("annotations", target.Value("annotationSelector"))
	})
}

// meets reports whether the labels or the annotations of a resource meet a selector such as "a=b,c in (d,e),!f".
func (r *Resource) meets(kind, selector string) bool {
	if selector == "" {
		return true
	}
	requirement := regexp.MustCompile(`(!?)\s*([^\s,=!()]+)\s*(?:(==?|!=)\s*([^\s,]*)|(in|notin)\s*\(([^)]*)\))?`)
	for _, parts := range requirement.FindAllStringSubmatch(selector, -1) {
		key, operator := parts[2], parts[1]+parts[3]+parts[5]
		values := strings.Split(strings.ReplaceAll(parts[4]+parts[6], " ", ""), ",")
		mark := cmp.Or(r.marks.Get(kind, key), r.Node.Get("metadata", kind, key))
		holds := mark != nil && (operator == "" || operator == "!" || slices.Contains(values, mark.Text))
		if negated := operator == "!" || operator == "!=" || operator == "notin"; holds == negated {
			return false
		}
	}
	return true
}
