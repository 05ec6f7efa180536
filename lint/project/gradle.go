package project

import "path/filepath"

func (l *loader) readGradle() {
	for _, b := range l.builds {
		if b.script != "" && b.pom == "" {
			l.addModule(&Module{Name: filepath.Base(b.dir), Dir: b.dir, Root: b.root, Build: l.readOptional(b.script)})
		}
	}
}
