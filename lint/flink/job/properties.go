package job

import (
	"slices"

	"flinklint/lint/java/eval"
)

// This file models what the code sets on an operator: its uid, name, parallelism and type.

// configure models the calls that change an operator and return its stream.
func (b *builder) configure(c *eval.Call) eval.Value {
	if !c.In(datastream+"SingleOutputStreamOperator", datastream+"DataStreamSource", datastream+"DataStreamSink") && c.Name != "enableAsyncState" ||
		!c.Method.Result.Named(c.Owner()) {
		return nil
	}
	alternatives := eval.Alternatives(c.Recv)
	for _, v := range alternatives {
		op := b.operatorOf(v)
		switch p := op.property(c.Name); {
		case c.Name == "returns":
			op.Returns = c
			if op.untyped = nil; len(op.Consumers) == 0 || op.Type != nil || !slices.ContainsFunc(op.Consumers, (*Operator).Runs) {
				op.Type = b.described(c, 0)
			}
		case c.Name == "setUidHash":
			op.uidHash = true
		case c.Name == "forceNonParallel":
			op.NonParallel = true
		case p != nil:
			value := c.Arg(0)
			if len(alternatives) > 1 {
				value = b.m.Join(op.properties[p].Value(), value)
			}
			b.m.Set(op.properties[p], value, c.Node)
			if p.Call = c; p == &op.UID {
				b.noteUID(op, value)
			}
		}
	}
	return c.Recv
}

func (op *Operator) property(setter string) *Property {
	switch setter {
	case "uid":
		return &op.UID
	case "name":
		return &op.Name
	case "setParallelism":
		return &op.Parallelism
	case "setMaxParallelism":
		return &op.MaxParallelism
	}
	return nil
}

// noteUID looks for the same uid now, while it is still known which operators exist on this path.
func (b *builder) noteUID(op *Operator, uid eval.Value) {
	id, known := eval.As[string](uid)
	if op.SameUID = nil; !known {
		return
	}
	for _, other := range b.uids[id] {
		if other != op && other.Env == op.Env && !other.finished && other.exists.Value() == eval.True && other.properties[&other.UID].Value() == uid {
			op.SameUID = other
			break
		}
	}
	b.uids[id] = append(b.uids[id], op)
}

// Identified reports whether op may have been given a uid or a uid hash.
func (op *Operator) Identified() bool { return op.UID.Call != nil || op.Escaped || op.uidHash }
