package api

import (
	"strings"
	"sync"

	"flinklint/lint/java/api/internal/layout"
	"flinklint/lint/release"
)

// Dropped reports whether a class of Flink has lost a field or a method of this name, or one of its overloads,
// in some release. It decodes no class, and so tells cheaply which names deserve a closer look.
func Dropped(member string) bool { return dropped()[member] }

var dropped = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, file := range []string{flinkCore, flinkStreaming, flinkTable, flinkConnectors} {
		for text := range strings.Lines(file) {
			if kind := text[:1]; kind != layout.Method && kind != layout.Field || text[2:3] == layout.Always {
				continue
			}
			if _, last := splitLine(text).span(); last < release.Newest {
				names[memberName(text)] = true
			}
		}
	}
	return names
})
