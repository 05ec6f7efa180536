package job

import (
	"fmt"
	"strings"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file models a Configuration, as a map from the keys of options to values.

func (b *builder) configCall(c *eval.Call) eval.Value {
	switch name := c.Name; {
	case name == types.Constructor || name == "fromMap" || name == "clone":
		o := tagged(c, nil)
		if b.m.Empty(o, c.Node); name == "clone" {
			b.m.AddAll(o, c.Recv, c.Node)
		} else if len(c.Args) > 0 {
			b.m.AddAll(o, c.Arg(0), c.Node)
		}
		return o
	case c.Recv == nil:
		return nil
	}
	objects := eval.Objects(c.Recv)
	for _, o := range objects {
		change := func() {
			switch {
			case strings.HasPrefix(c.Name, "set") && len(c.Args) == 2:
				b.m.Put(o, b.optionKey(c.Arg(0)), c.Arg(1), c.Node)
			case c.Name == "addAll" && len(c.Args) == 1:
				b.m.AddAll(o, c.Arg(0), c.Node)
			case strings.HasPrefix(c.Name, "remove") || c.Name == "addAll":
				b.m.Escape(o)
			}
		}
		if len(objects) == 1 {
			change()
		} else {
			b.m.Maybe(change)
		}
	}
	if c.Name == "set" {
		return c.Recv
	}
	return c.Returned()
}

// optionKey returns the key that a string or a ConfigOption names.
func (b *builder) optionKey(v eval.Value) eval.Value {
	o := eval.AsObject(v)
	switch {
	case o == nil:
		return v
	case o.Static != nil && !o.Static.Owner.InSource():
		if option := settings.OptionOfField(b.Version, o.Static.Owner.Qualified(), o.Static.Name); option != nil {
			return eval.Const{V: option.Key}
		}
		return eval.Const{V: o.Static.String()} // one of a connector's, which is none of those that matter here
	}
	for _, c := range b.History(o) {
		if c.Name == "key" && c.Recv == nil {
			return c.Arg(0)
		}
	}
	return eval.Unknown{}
}

// Values returns the settings in a Configuration, a map or Properties as it was left, and whether it may hold others.
func Values(o *eval.Object, origin settings.Origin) (values []settings.Value, open bool) {
	open = o.Contents().Open
	for _, e := range o.Contents().Entries {
		key, known := eval.As[string](e.Key)
		if !known {
			open = true
			continue
		}
		v := settings.Value{Key: key, Maybe: e.Maybe, Origin: origin, At: e.At.Span()}
		v.Text, v.Known = text(e.Value)
		if args := e.At.Field(syntax.AsArguments); origin == settings.Code && args.First() != args.Last() {
			v.KeyAt, v.At = args.First().Span(), args.Last().Span()
		} else if name := e.At.Field(syntax.AsName); name.Valid() {
			v.At.Start = name.Start()
		}
		values = append(values, v)
	}
	return values, open
}

var units = map[string]string{
	"ofMillis": "ms", "ofSeconds": "s", "ofMinutes": "min", "ofHours": "h", "ofDays": "d", "ofMebiBytes": "mb",
}

// text writes a value as a configuration file would.
func text(v eval.Value) (string, bool) {
	if c, ok := v.(eval.Const); ok {
		return fmt.Sprint(c.V), true
	}
	if name, ok := eval.EnumName(v); ok {
		return name, true
	}
	o := eval.AsObject(v)
	switch {
	case o.Is("java.util.List") && o.Contents().Exact():
		var items []string
		for _, e := range o.Contents().Entries {
			item, ok := eval.As[string](e.Value)
			if !ok {
				return "", false
			}
			items = append(items, item)
		}
		return strings.Join(items, ";"), true
	case !o.Is("java.time.Duration", "org.apache.flink.configuration.MemorySize", "java.net.URI", "org.apache.flink.core.fs.Path") || o.MadeBy == nil || len(o.MadeBy.Args) != 1:
		return "", false
	}
	amount, ok := text(o.MadeBy.Args[0])
	if unit := units[o.MadeBy.Name]; unit != "" {
		return amount + " " + unit, ok
	}
	return amount, ok && !o.Is("java.time.Duration") && (o.MadeBy.Recv == nil || o.MadeBy.Name == types.Constructor)
}
