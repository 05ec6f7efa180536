package types

import (
	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/release"
)

// Shared holds what one Index works out, and the next of a run would again. It is safe for concurrent use.
type Shared struct {
	parser syntax.Parser
	spare  parallel.Spares[libraries]
}

// libraries holds the classes of the generated facts, by release. They refer to none of a project or of its jars.
type libraries map[release.Version]*library

// NewShared returns an empty Shared. With trees, which may be nil, each file is parsed once for all who have those.
func NewShared(trees *syntax.Trees) *Shared { return &Shared{parser: syntax.Parser{Trees: trees}} }

func (s *Shared) takeLibraries() libraries {
	if taken := *s.spare.Take(); taken != nil {
		return taken
	}
	return libraries{}
}

// Release hands the classes of the libraries on to the next Index. Nothing that x has resolved may be used after it.
func (x *Index) Release() {
	for _, lane := range x.lanes {
		if lane != nil && lane != x {
			x.shared.spare.Put(new(lane.libraries))
		}
	}
	x.shared.spare.Put(new(x.libraries))
}
