package memory

import (
	"fmt"
	"slices"
)

// process divides a process. fromParts is nil unless the settings size Flink's own memory part by part. Otherwise
// fromTotal divides the total Flink memory, or what the JVM leaves of the process size.
func (c *calculation) process(fromParts func() Sum, fromTotal func(total) Sum) Sum {
	jvm, metaspace := c.share("JVM overhead", overhead, true), c.part("metaspace", "jvm-metaspace.size")
	var parts Sum
	switch {
	case fromParts != nil:
		parts = fromParts()
	case c.has(flinkSize):
		parts = fromTotal(c.total(flinkSize))
	case c.has(processSize):
		t := c.total(processSize)
		t.taken = Sum{metaspace, jvm.of(t.Bytes)}
		c.rest(t, nil)
		return slices.Concat(fromTotal(t), t.taken)
	default:
		c.unknown = true // The size comes from the command line.
		return nil
	}
	parts = append(parts, metaspace)
	if c.has(processSize) {
		return append(parts, c.remainder(jvm, c.total(processSize), parts))
	}
	return append(parts, jvm.beside(parts.Total()))
}

// legacy makes the outcome unknown if a key from before 1.10 is set: what it sizes depends on how Flink is started.
func (c *calculation) legacy(keys ...string) {
	for _, key := range keys {
		c.unknown = c.unknown || len(c.All(key)) > 0
	}
}

func (c *calculation) taskManager() Sum {
	const taskHeap, managedSize = "task.heap.size", "managed.size"
	c.legacy("taskmanager.network.numberOfBuffers")
	if c.unknown {
		return nil
	}
	network := c.share("network memory", "network", true)
	var managed share
	if c.has(managedSize) {
		size := c.size(managedSize)
		managed = share{name: "managed memory", min: size, max: size}
	} else {
		managed = c.share("managed memory", "managed", false)
	}
	c.legacy("taskmanager.heap.size", "taskmanager.heap.mb")
	fixed := Sum{
		c.part("framework heap", "framework.heap.size"), c.part("framework off-heap", "framework.off-heap.size"),
		c.part("task off-heap", "task.off-heap.size"),
	}
	fromTotal := func(t total) Sum {
		parts := append(slices.Clone(fixed), managed.of(t.left()))
		if c.has(taskHeap) {
			parts = append(parts, c.part("task heap", taskHeap))
			return append(parts, c.remainder(network, t, parts))
		}
		parts = append(parts, network.of(t.left()))
		return append(parts, Part{"task heap", c.rest(t, parts)})
	}
	if !c.has(taskHeap) || !c.has(managedSize) || c.has(flinkSize) {
		return c.process(nil, fromTotal)
	}
	return c.process(func() Sum {
		parts := append(slices.Clone(fixed), managed.of(0), c.part("task heap", taskHeap))
		return append(parts, network.beside(parts.Total()))
	}, nil)
}

func (c *calculation) jobManager() Sum {
	const heapSize, offHeapSize = "heap.size", "off-heap.size"
	c.legacy("jobmanager.heap.size", "jobmanager.heap.mb")
	offHeap := c.part("off-heap", offHeapSize)
	if !c.has(heapSize) {
		return c.process(nil, func(t total) Sum { return Sum{offHeap, {"heap", c.rest(t, Sum{offHeap})}} })
	}
	return c.process(func() Sum {
		parts := Sum{c.part("heap", heapSize), offHeap}
		if !c.has(flinkSize) {
			return parts
		}
		t := c.total(flinkSize)
		if !c.has(offHeapSize) {
			parts[1].Bytes = c.rest(t, parts[:1])
		} else if parts.Total() != t.Bytes {
			c.fail(Fault{
				Message: fmt.Sprintf("the memory parts come to %s, but %s is %s", Format(parts.Total()), t.Name, Format(t.Bytes)),
				Sum:     parts, Fix: "set either the total or its parts, and let Flink derive the other",
			}, flinkSize)
		}
		return parts
	}, nil)
}
