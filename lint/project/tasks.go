package project

import (
	"runtime"
	"sync"
)

// tasks runs work on the other cores, while the caller goes on to find more.
type tasks struct {
	queue   chan func()
	workers sync.WaitGroup
}

func startTasks() *tasks {
	const longestQueue = 1 << 10
	t := &tasks{queue: make(chan func(), longestQueue)}
	for range runtime.GOMAXPROCS(0) - 1 {
		t.workers.Go(t.work)
	}
	return t
}

// add queues a task or, if the workers are far behind, runs it.
func (t *tasks) add(task func()) {
	select {
	case t.queue <- task:
	default:
		task()
	}
}

// finish helps with the tasks that are left, and returns when all are done.
func (t *tasks) finish() {
	close(t.queue)
	t.work()
	t.workers.Wait()
}

func (t *tasks) work() {
	for task := range t.queue {
		task()
	}
}
