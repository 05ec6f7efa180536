// Package memory divides the memory of a TaskManager or a JobManager as Flink does when the process starts.
package memory

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/settings"
)

// Part is an amount of memory with a purpose.
type Part struct {
	Name  string
	Bytes int64
}

// Sum is parts that count together.
type Sum []Part

// Total returns the sum in bytes.
func (s Sum) Total() (total int64) {
	for _, p := range s {
		total += p.Bytes
	}
	return total
}

// String writes the sum out, as in "metaspace 256 MiB + JVM overhead 192 MiB = 448 MiB".
func (s Sum) String() string {
	var terms []string
	for _, p := range s {
		if p.Bytes > 0 {
			terms = append(terms, p.Name+" "+Format(p.Bytes))
		}
	}
	return strings.Join(terms, " + ") + " = " + Format(s.Total())
}

// Format writes a size for a person.
func Format(bytes int64) string {
	const mebibyte = 1 << 20
	if bytes < mebibyte {
		return fmt.Sprintf("%d bytes", bytes)
	}
	return strings.TrimSuffix(strconv.FormatFloat(float64(bytes)/mebibyte, 'f', 1, 64), ".0") + " MiB"
}

// Fault is why Flink refuses a configuration.
type Fault struct {
	Message string
	// Sum holds the parts that do not fit, or is empty when a single setting or a range is at fault.
	Sum Sum
	// Values holds the written settings that had a say, the most telling first.
	Values []settings.Value
	// Fix says what to change.
	Fix string
}

// Budget is the outcome. With neither Parts nor a Fault, it cannot be told.
type Budget struct {
	// Parts adds up to the process size.
	Parts Sum
	// Size is the setting from which the process size comes.
	Size  settings.Value
	Fault *Fault
}

// The ends of keys that both kinds of process have.
const (
	processSize = "process.size"
	flinkSize   = "flink.size"
	overhead    = "jvm-overhead"
)

// Of divides the memory of a JobManager or a TaskManager.
func Of(role settings.Role, s *settings.Set) Budget {
	c := &calculation{Set: s, prefix: "taskmanager.memory."}
	divide := c.taskManager
	if role == settings.JobManager {
		c.prefix, divide = "jobmanager.memory.", c.jobManager
	}
	parts := divide()
	if c.fault != nil || c.unknown {
		return Budget{Fault: c.fault}
	}
	return Budget{Parts: parts, Size: c.values(processSize, flinkSize, "task.heap.size", "heap.size")[0]}
}

// calculation reads the settings of one process. After a fault or an unknown value it goes on, and its results mean nothing.
type calculation struct {
	*settings.Set
	prefix  string
	unknown bool
	fault   *Fault
	written []settings.Value
}

// has reports whether a size is set.
func (c *calculation) has(key string) bool {
	v, set := c.Get(c.prefix + key)
	c.unknown = c.unknown || set && !v.Certain()
	return set
}

func (c *calculation) note(key string, known bool) {
	c.unknown = c.unknown || !known
	if v, _ := c.Get(c.prefix + key); v.At.Valid() && !slices.Contains(c.written, v) {
		c.written = append(c.written, v)
	}
}

func (c *calculation) size(key string) int64 {
	const largest = 1 << 58 // A sum of larger ones may overflow.
	bytes, known := c.Memory(c.prefix + key)
	c.note(key, known && (bytes < largest || strings.HasSuffix(key, ".max")))
	return bytes
}

func (c *calculation) part(name, key string) Part { return Part{name, c.size(key)} }

// values returns the settings with the keys, as far as they are set, and then the other written ones that were read.
func (c *calculation) values(keys ...string) []settings.Value {
	var all []settings.Value
	for _, key := range keys {
		if v, set := c.Get(c.prefix + key); set {
			all = append(all, v)
		}
	}
	for _, v := range c.written {
		if !slices.Contains(all, v) {
			all = append(all, v)
		}
	}
	return all
}

func (c *calculation) fail(f Fault, keys ...string) {
	if c.fault == nil && !c.unknown {
		f.Values = slices.DeleteFunc(c.values(keys...), func(v settings.Value) bool { return !v.At.Valid() })
		c.fault = &f
	}
}

// share is a fraction of a total, kept between two bounds.
type share struct {
	name     string
	fraction float64
	min, max int64
}

// share reads a fraction, with its bounds if it has any. Its faults do not depend on any other setting.
func (c *calculation) share(name, key string, bounded bool) share {
	own := &calculation{Set: c.Set, prefix: c.prefix}
	s := share{name: name, max: math.MaxInt64}
	fraction, known := c.Float(c.prefix + key + ".fraction")
	own.note(key+".fraction", known)
	s.fraction = float64(float32(fraction))
	if !(s.fraction >= 0 && s.fraction < 1) {
		own.fail(Fault{
			Message: fmt.Sprintf("the fraction of %s, %v, is out of range", name, fraction), Fix: "use at least 0 and less than 1",
		})
		s.fraction = 0
	}
	if bounded {
		unknown, written := own.unknown, own.written
		own.unknown, own.written = false, nil
		s.min, s.max = own.size(key+".min"), own.size(key+".max")
		if s.min > s.max {
			own.fail(Fault{
				Message: fmt.Sprintf("the minimum of %s, %s, is above its maximum, %s", name, Format(s.min), Format(s.max)),
				Fix:     fmt.Sprintf("raise `%s%s.max`, or lower the minimum", c.prefix, key),
			})
		}
		own.unknown, own.written = own.unknown || unknown, append(own.written, written...)
	}
	c.unknown, c.written = c.unknown || own.unknown, append(c.written, own.written...)
	if c.fault == nil {
		c.fault = own.fault
	}
	return s
}

// of returns the share of a total.
func (s share) of(total int64) Part { return s.times(total, s.fraction) }

// beside returns the share of the total that it makes together with the rest.
func (s share) beside(rest int64) Part { return s.times(rest, s.fraction/(1-s.fraction)) }

// times multiplies in decimal, as Flink's MemorySize does.
func (s share) times(bytes int64, factor float64) Part {
	product, _ := new(big.Rat).SetString(strconv.FormatFloat(factor, 'f', -1, 64))
	product.Mul(product, new(big.Rat).SetInt64(bytes))
	whole := new(big.Int).Quo(product.Num(), product.Denom())
	if !whole.IsInt64() {
		return Part{s.name, s.max}
	}
	return Part{s.name, min(max(whole.Int64(), s.min), s.max)}
}

// total is a size that parts must fit in.
type total struct {
	Part
	key string
	// taken holds what has been set aside from it.
	taken Sum
}

func (c *calculation) total(key string) total {
	name := "the process size"
	if key == flinkSize {
		name = "the total Flink memory"
	}
	return total{Part: c.part(name, key), key: key}
}

func (t total) left() int64 { return t.Bytes - t.taken.Total() }

// rest returns what the parts leave of a total, and fails if they do not fit.
func (c *calculation) rest(t total, parts Sum) int64 {
	all := slices.Concat(parts, t.taken)
	if all.Total() > t.Bytes {
		c.fail(Fault{
			Message: fmt.Sprintf("the memory parts need %s, but %s is %s", Format(all.Total()), t.Name, Format(t.Bytes)),
			Sum:     all, Fix: "raise " + t.Name + ", or shrink a part",
		}, t.key)
	}
	return max(t.Bytes-all.Total(), 0)
}

// remainder gives a share what the parts leave of a total, and fails if that is out of its bounds.
func (c *calculation) remainder(s share, t total, parts Sum) Part {
	left := c.rest(t, parts)
	if left < s.min || left > s.max {
		bound := "below its minimum, " + Format(s.min)
		if left > s.max {
			bound = "above its maximum, " + Format(s.max)
		}
		c.fail(Fault{
			Message: fmt.Sprintf("%s, %s, leaves %s for %s, which is %s", t.Name, Format(t.Bytes), Format(left), s.name, bound),
			Sum:     slices.Concat(parts, t.taken), Fix: "set either the total or its parts, and let Flink derive the other",
		}, t.key)
	}
	return Part{s.name, left}
}
