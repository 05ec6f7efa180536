package parallel

import (
	"runtime"
	"sync"
)

// Tasks runs work on the other cores, while the caller goes on to find more.
type Tasks struct {
	queue   chan func()
	workers sync.WaitGroup
	// spare counts the cores that have no worker yet.
	spare   int
	failure firstPanic
}

// NewTasks returns Tasks with none to do yet.
func NewTasks() *Tasks {
	const longestQueue = 1 << 10
	return &Tasks{queue: make(chan func(), longestQueue), spare: runtime.GOMAXPROCS(0) - 1}
}

// Add queues a task or, if the workers are far behind, runs it. A worker starts only when tasks wait.
func (t *Tasks) Add(task func()) {
	if t.spare > 0 && len(t.queue) > 0 {
		t.spare--
		t.workers.Go(t.work)
	}
	select {
	case t.queue <- task:
	default:
		task()
	}
}

// Finish helps with the tasks that are left, and returns when all are done. If one panics, Finish does.
func (t *Tasks) Finish() {
	close(t.queue)
	t.work()
	t.workers.Wait()
	t.failure.repeat()
}

func (t *Tasks) work() {
	defer t.failure.catch()
	for task := range t.queue {
		task()
	}
}
