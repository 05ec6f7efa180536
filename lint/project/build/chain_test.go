package build

import (
	"testing"

	"flinklint/lint/source"
)

func TestAChainPassesEachLibraryOnOnce(t *testing.T) {
	var chain []*Module
	for i := range 50 {
		m := &Module{Dependencies: []Dependency{{Group: "g", Artifact: "a", Version: "1", Scope: ScopeCompile, At: source.Span{Start: i}}}}
		if i > 0 {
			m.Direct = []Use{{Module: chain[i-1], By: Dependency{Scope: ScopeCompile}}}
		}
		chain = append(chain, m)
	}
	Link(chain)
	last := chain[49]
	if got := last.Libraries(); len(last.Uses) != 49 || len(got) != 2 || got[1].At.Start != 48 {
		t.Errorf("%d modules, and the libraries %+v: want its own and the nearest", len(last.Uses), got)
	}
}
