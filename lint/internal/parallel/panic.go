package parallel

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// firstPanic carries the panic of a worker to the goroutine that waits for it, where the caller can recover.
type firstPanic struct{ cause atomic.Pointer[string] }

// catch is deferred by each worker.
func (p *firstPanic) catch() {
	if cause := recover(); cause != nil {
		p.cause.CompareAndSwap(nil, new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
	}
}

// repeat panics if a worker has.
func (p *firstPanic) repeat() {
	if cause := p.cause.Load(); cause != nil {
		panic(*cause)
	}
}
