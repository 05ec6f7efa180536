package types

import (
	"runtime"
	"slices"
	"sync"

	"flinklint/lint/java/syntax"
)

// A file is parsed when the analysis first needs it. Meanwhile the other cores parse those that it is likely to need.
// Nothing that they do changes a result.

// readAhead is the work for the other cores.
type readAhead struct {
	mu      sync.Mutex
	more    sync.Cond
	running bool
	// Each file in these has the files that it names parsed too. Those that the analysis has opened come first, the
	// latest first of all.
	opened, expected []*Unit
	// unchecked holds the files whose syntax is checked when there is nothing else to do.
	unchecked []*Unit
}

// ReadAhead sets the other cores to work, until stop is called.
func (x *Index) ReadAhead() (stop func()) {
	r := &x.ahead
	r.more.L, r.running = &r.mu, true
	r.unchecked = slices.DeleteFunc(slices.Clone(x.units), func(u *Unit) bool { return !u.Source.Named })
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, len(x.units)) {
		workers.Go(func() {
			for work := r.next(); work != nil; work = r.next() {
				work()
			}
		})
	}
	return func() {
		r.change(func() { r.running = false })
		workers.Wait()
	}
}

// Expect says that the analysis will need these files, in this order.
func (x *Index) Expect(units []*Unit) {
	x.ahead.change(func() { x.ahead.expected = append(x.ahead.expected, units...) })
}

func (r *readAhead) open(u *Unit) {
	if !u.followed.Load() {
		r.change(func() { r.opened = append(r.opened, u) })
	}
}

func (r *readAhead) change(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
	r.more.Broadcast()
}

// next waits for a piece of work. It returns nil once there is to be no more.
func (r *readAhead) next() func() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for ; r.running; r.more.Wait() {
		var u *Unit
		switch last := len(r.opened) - 1; {
		case last >= 0:
			u, r.opened = r.opened[last], r.opened[:last]
			return u.parseWithNamed
		case len(r.expected) > 0:
			u, r.expected = r.expected[0], r.expected[1:]
			return u.parseWithNamed
		case len(r.unchecked) > 0:
			u, r.unchecked = r.unchecked[0], r.unchecked[1:]
			return func() { u.sound() }
		}
	}
	return nil
}

// parseWithNamed parses the file, and those of the project that it seems to name.
func (u *Unit) parseWithNamed() {
	if u.followed.Swap(true) {
		return
	}
	u.Syntax().Root().Walk(func(n syntax.Node) bool {
		if name := n.Text(); (n.Kind() == syntax.TypeIdentifier || n.Kind() == syntax.Identifier) && upper(name) {
			pkg := u.Package
			if imported := u.imports.single[name]; len(imported) > 0 {
				pkg = imported[0][:max(len(imported[0])-len(name)-1, 0)]
			}
			if named, _ := u.index.nearest(u, pkg, name); named != nil {
				named.Syntax()
			}
		}
		return n.Kind() != syntax.ImportDeclaration
	})
}
