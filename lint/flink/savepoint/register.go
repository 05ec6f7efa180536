package savepoint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// This file takes the states of an old node to those that its heir registers.

const (
	unreported = "the job starts, and Flink reports nothing"
	underNew   = "register a second state under a new name, and move the entries over as they are read"
)

func (r *restore) register(was, now *Node) {
	w := r.matched(was, now)
	r.switchedOff(was, now, w)
	traded, first := r.traded(was, now), len(r.Changes)
	if unseen := now.unseenCode(); unseen != "" {
		r.gap(unseen)
	}
	hasKeyed := slices.ContainsFunc(was.kept(), func(s *state) bool { return s.scope == keyedState })
	if hasKeyed && now.keyed() {
		r.keys(was, now, w)
	}
	for _, old := range was.kept() {
		held := w.and(was.holds(old))
		if s := now.find(old); s != nil {
			r.compare(old, s, now, held.and(now.holds(s)))
		} else {
			r.abandon(was, old, now, held)
		}
	}
	if was.Op.Window != nil && now.Op.Window != nil && len(r.Changes) == first {
		r.windows(was.Op.Window, now.Op.Window)
	}
	if was.Op.IsPattern() && now.Op.IsPattern() {
		r.patterns(was, now, w)
	}
	if was.find(&state{scope: keyedState, name: "user-timers"}) != nil {
		r.callbacks(was, now)
	}
	if traded { // what else is lost follows from that
		r.Changes = append(r.Changes[:first], slices.DeleteFunc(slices.Clone(r.Changes[first:]), func(c Change) bool { return !c.Fails })...)
	}
}

// abandon reports a state that the new node does not register. Flink still loads its serializers.
func (r *restore) abandon(was *Node, old *state, now *Node, w certainty) {
	if old.scope != keyedState || now.keyed() {
		d := r.differ(old.label, now.Op.At())
		for _, info := range old.types {
			d.loads(info, d.start())
		}
		if r.serializers(d, old, now, w) {
			return
		}
	}
	unnamed := old.guess || slices.ContainsFunc(now.kept(), func(s *state) bool { return s.guess && was.find(s) == nil })
	switch {
	case old.empty, now.unseen != "" && old.kind != timers:
		return
	case unnamed:
		r.gap("the name of a state of " + now.title())
		return
	case now.opaque != "" && old.scope == operatorState:
		r.gap(now.opaque)
		return
	}
	c := Change{
		At: now.Op.At().Span(), Was: placeAt(old.at, was.title()+" keeps "+old.label),
		What:   fmt.Sprintf("this %s no longer has %s", now.title(), old.label),
		Effect: "the job starts without what the savepoint holds of it, and Flink reports nothing",
		Help:   "keep it until its entries are no longer needed. If they are not, suppress this finding",
	}
	fresh := slices.DeleteFunc(slices.Clone(now.kept()), func(s *state) bool { return was.find(s) != nil || s.at == now.Op.At() })
	moved := slices.IndexFunc(fresh, func(s *state) bool { return s.name == old.name })
	renamed := max(slices.IndexFunc(fresh, func(s *state) bool { return s.kind == old.kind }), min(len(fresh)-1, 0))
	switch {
	case old.kind == timers:
		c.What = fmt.Sprintf("this %s has no timers, so those in the savepoint never fire", now.title())
		c.Help = "keep it a process function until the pending timers have fired"
	case moved >= 0:
		c.At, c.What = fresh[moved].at.Span(), fmt.Sprintf("%s was %s and is %s, so it starts empty", old.label, old.scope, fresh[moved].scope)
	case old.scope == keyedState && !now.keyed():
		c.What = fmt.Sprintf("this %s has no key, so %s is dropped", now.title(), old.label)
	case renamed >= 0 && old.at != was.Op.At():
		c.At, c.Now = fresh[renamed].at.Span(), placeAt(now.Op.At(), "it runs in this "+now.title())
		c.What = fmt.Sprintf("%s is gone, and %s starts empty", old.label, fresh[renamed].label)
		c.Help = "state is found by its name: keep the old one, or register both and move the entries over as they are read"
	}
	r.report(c)
}

// compare checks a state that both nodes register.
func (r *restore) compare(old, s *state, now *Node, w certainty) {
	c := Change{At: s.at.Span(), Was: placeAt(old.at, "it is registered"), Help: underNew}
	if s.at == now.Op.At() {
		c.Help = "undo it, or give the operator a new uid and " + dropOnStart
	} else {
		c.Now = placeAt(now.Op.At(), "it runs in this "+now.title())
	}
	switch {
	case old.varies || s.varies:
		r.gap(s.label + ", which has several descriptors")
		return
	case old.kind != s.kind:
		c.What, c.Effect = fmt.Sprintf("%s was %s and is %s", s.label, prose.A(old.kind), prose.A(s.kind)), "Flink throws when it is registered: one name cannot change its kind of state"
	case old.shape != s.shape && old.shape != "" && s.shape != "":
		c.What, c.Effect = fmt.Sprintf("the windows were %s and are %s", old.shape, s.shape), "Flink throws when the operator opens: the serializers of the windows are not compatible"
	case len(old.types) != len(s.types):
		c.What, c.Effect = fmt.Sprintf("%s holds the records of %d streams, and held those of %d", s.label, len(s.types), len(old.types)), incompatible
	case old.owner != s.owner && old.owner != "" && s.owner != "":
		c.What, c.Effect = fmt.Sprintf("%s was written by %s, and is read by %s", s.label, old.owner, s.owner), "one connector cannot read the format of another"
		w = w.unless("the format of " + s.owner)
	case old.ttl == s.ttl || r.new.release >= release.V2_2:
	case old.descriptor != nil && old.descriptor.TTL == types.Unknown, s.descriptor != nil && s.descriptor.TTL == types.Unknown:
		r.gap("the TTL of " + s.label)
	default:
		w = r.expiry(old, s, w, &c)
	}
	if c.What != "" {
		r.fails(w, c)
		return
	}
	d := r.differ(s.label, s.at)
	d.written = old.written
	for i, info := range old.types {
		d.fixed = ""
		if s.kind == mapState && s.scope == keyedState && i == 0 && s.at != now.Op.At() && r.new.Env.OffHeapState() == types.Yes {
			d.fixed = "RocksDB cannot migrate the keys of a MapState"
		}
		d.onDisk = s.scope == keyedState && !old.empty && r.new.Env.OffHeapState() == types.Yes
		d.compare(info, s.types[i], d.start())
	}
	r.serializers(d, old, now, w)
}

// expiry words a TTL that is turned on or off, which Flink refuses before 2.2.
func (r *restore) expiry(old, s *state, w certainty, c *Change) certainty {
	c.What = s.label + " now has a TTL, and was saved without one"
	if old.ttl == types.Yes || s.ttl == types.No {
		c.What = s.label + " was saved with a TTL, and now has none"
	}
	c.Effect = "before Flink 2.2 a TTL is part of the serializer, so Flink throws a StateMigrationException when the state is registered"
	if old.ttl == types.Unknown || s.ttl == types.Unknown {
		w = w.unless("whether enableTimeToLive is called")
	}
	if r.new.release == release.V2_1 { // some backends can do it there
		w = w.unless("the state backend")
	}
	return w.unless(r.assumed())
}

// assumed names the doubt about a failure that depends on the release.
func (r *restore) assumed() string {
	if r.old.Job.Assumed || r.new.Job.Assumed && r.new.retyper == nil {
		return "the Flink version"
	}
	return ""
}

// serializers reports the differences between those of a state. It reports whether the restore may fail on one.
func (r *restore) serializers(d *differ, old *state, now *Node, w certainty) (fails bool) {
	for _, name := range d.gaps {
		r.gap(name)
	}
	for _, found := range d.found {
		if old.empty && !found.Fails {
			continue
		}
		if !found.Was[0].At.Valid() {
			found.Was[0].At = old.at.Span()
		}
		if found.At != d.at.Span() {
			found.Now = append(found.Now, placeAt(d.at, d.label+" holds it")...)
		}
		if d.at != now.Op.At() {
			found.Now = append(found.Now, placeAt(now.Op.At(), "it runs in this "+now.title())...)
		}
		fails = fails || found.Fails
		if found.Fails {
			r.fails(w.unless(found.unsure), found.Change)
		} else {
			r.report(found.Change)
		}
	}
	return fails
}

// windows reports those that are restored, but that the new operator never fires.
func (r *restore) windows(was, now *job.Window) {
	sort := func(w *job.Window) string {
		name := map[types.Answer]string{types.Yes: "event-time", types.No: "processing-time"}[w.EventTime]
		if w.Session {
			return name + " sessions"
		}
		return name + " windows"
	}
	if was.EventTime == types.Unknown || now.EventTime == types.Unknown || was.Trigger && now.Trigger && was.Session == now.Session || sort(was) == sort(now) {
		return
	}
	r.report(Change{
		At: now.Call.NameNode().Span(), Was: placeAt(was.Call.NameNode(), "they are "+sort(was)),
		What:   fmt.Sprintf("these were %s and are %s, so those that are open in the savepoint never fire", sort(was), sort(now)),
		Effect: unreported, Help: "stop the old job with --drain, which fires its event-time windows, and give the operator a new uid",
	})
}

// callbacks reports timers that are restored into a function with no onTimer.
func (r *restore) callbacks(was, now *Node) {
	queue := &state{scope: keyedState, name: "user-timers"}
	fires := func(n *Node) bool {
		return n.Op.Task != nil && slices.ContainsFunc(n.Op.Task.Runs, func(run *job.Run) bool { return strings.HasPrefix(run.Name, "onTimer") })
	}
	if was.find(queue).empty || now.find(queue) == nil || !fires(was) || fires(now) || cmp.Or(now.unseen, now.opaque) != "" || now.Op.Task == nil || len(now.Op.Task.Objects) == 0 {
		return
	}
	r.report(Change{
		At: now.Op.At().Span(), Was: placeAt(was.Op.Task.Timers[0].NameNode(), "it sets timers"),
		What:   "this " + now.title() + " has no onTimer any more, so the timers in the savepoint do nothing",
		Effect: unreported, Help: "keep onTimer until the pending timers have fired",
	})
}
