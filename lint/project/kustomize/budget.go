package kustomize

import "flinklint/lint/project/yamltree"

// The work of a build multiplies: a folder may name the next twice, and each patch may meet every resource. So all of it
// is paid from one budget, whose unit is about one visit of a node.
const (
	maxWork = 10_000_000
	// maxNesting bounds the kustomizations inside each other, since each of them is also built on its own.
	maxNesting = 100

	folderCost   = 2000
	resourceCost = 200
	// parseCost is that of a value in an inline patch, and matchCost that of holding a resource to a step.
	parseCost = 20
	matchCost = 10
)

// spend pays for work, and reports whether it may be done.
func (b *builder) spend(cost int) bool {
	b.work += cost
	b.TooLarge = b.TooLarge || b.work > maxWork
	return !b.TooLarge
}

// editCost estimates the work of changing a resource. Each node of the edit may copy one mapping or list.
func editCost(resource, edit *yamltree.Node) int {
	const itemsPerUnit = 10
	return size(resource) + size(edit)*(1+(widest(resource)+widest(edit))/itemsPerUnit)
}

func size(n *yamltree.Node) int {
	total := 1
	for _, item := range n.Items {
		total += size(item)
	}
	return total
}

// widest returns the most items that one node under n has.
func widest(n *yamltree.Node) int {
	most := len(n.Items)
	for _, item := range n.Items {
		most = max(most, widest(item))
	}
	return most
}
