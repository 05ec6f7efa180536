package types

import (
	"runtime"
	"sync"
	"sync/atomic"

	"flinklint/lint/java/syntax"
)

// A file is parsed when the analysis first needs it. The other cores parse those that it is expected to need.

// parsing is the state of one file.
type parsing struct {
	parse, check sync.Once
	file         *syntax.File
	// clean is set once the file is known to have no syntax error.
	clean    atomic.Bool
	expected bool
}

// Syntax returns the tree of the file. It is safe for concurrent use.
func (u *Unit) Syntax() *syntax.File {
	u.parse.Do(func() {
		if u.file = u.index.parser.Parse(u.Source.File); !u.file.Root().Broken() {
			u.clean.Store(true)
		}
	})
	return u.file
}

// Errors returns the outermost places in the file that do not parse. It parses no file that a quick check finds sound.
func (u *Unit) Errors() []syntax.Node {
	if u.memo == nil && u.sound() {
		return nil
	}
	return u.Syntax().Errors()
}

func (u *Unit) sound() bool {
	u.check.Do(func() {
		if !u.clean.Load() && syntax.Sound(u.Source.File.Text) {
			u.clean.Store(true)
		}
	})
	return u.clean.Load()
}

// readAhead is the work for the other cores.
type readAhead struct {
	expected chan *Unit
	checked  atomic.Int64
}

// Expect says that the analysis will soon need a file.
func (x *Index) Expect(u *Unit) {
	if !u.expected && x.ahead.expected != nil {
		u.expected = true
		x.ahead.expected <- u
	}
}

// ReadAhead has the other cores parse the files that are expected and, when there are none, check the syntax of those
// that the user named. It goes on until stop is called.
func (x *Index) ReadAhead() (stop func()) {
	expected := make(chan *Unit, len(x.units))
	x.ahead.expected = expected
	var stopped atomic.Bool
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, len(x.units)) {
		workers.Go(func() {
			for !stopped.Load() {
				if len(expected) == 0 && x.checkNext() {
					continue
				}
				if u := <-expected; u != nil && !stopped.Load() {
					u.Syntax()
				}
			}
		})
	}
	return func() {
		stopped.Store(true)
		x.ahead.expected = nil
		close(expected)
		workers.Wait()
	}
}

// checkNext checks one more file, and reports whether there was one.
func (x *Index) checkNext() bool {
	i := int(x.ahead.checked.Add(1) - 1)
	if i >= len(x.units) {
		return false
	}
	if u := x.units[i]; u.Source.Named && !u.sound() {
		u.Syntax()
	}
	return true
}
