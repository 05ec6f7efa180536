package value

import (
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
)

// This file models a ParameterTool, as a map. A key that the arguments may hold is a setting.

func isParameterTool(c *eval.Call) bool {
	return c.On("org.apache.flink.api.java.utils.AbstractParameterTool", "org.apache.flink.util.AbstractParameterTool")
}

// noValue is what a ParameterTool holds for a key that is given alone.
const noValue = "__NO_VALUE_KEY"

func parameterCall(m *eval.Machine, c *eval.Call) eval.Value {
	tool := func(contents *eval.Contents) *eval.Object { return m.Fill(Tagged(c, nil), contents, c.Node) }
	switch c.Name {
	case "fromArgs":
		return m.Map(c.Arg(0), func(args eval.Value) eval.Value { return tool(parseArguments(m.ContentsOf(args))) })
	case "fromSystemProperties":
		return tool(m.ContentsOf(m.SystemProperties(c)))
	case "fromMap":
		return tool(m.ContentsOf(c.Arg(0)))
	case "fromPropertiesFile":
		return tool(eval.FileEntries(c.Node))
	}
	if c.Recv == nil || c.Name == types.Constructor {
		return nil
	}
	return m.Each(c.Recv, func(recv eval.Value) eval.Value {
		o := eval.AsObject(recv)
		if o == nil || !o.HasContents() {
			return c.Returned()
		}
		switch c.Name {
		case "mergeWith":
			merged := tool(m.ContentsOf(o))
			m.AddAll(merged, c.Arg(0), c.Node)
			return merged
		case "toMap":
			data := tool(m.ContentsOf(o))
			data.Origin = eval.Returned
			return data
		case "getProperties", "getConfiguration":
			return tool(m.ContentsOf(o))
		}
		if !c.Param(0).Named(types.StringName) || strings.Contains(c.Name, "Multi") || c.Name == "createPropertiesFile" {
			return c.Returned()
		}
		return readParameter(m, c, o)
	})
}

func readParameter(m *eval.Machine, c *eval.Call, o *eval.Object) eval.Value {
	stored, present := m.Find(o, c.Arg(0))
	var fallback eval.Value
	switch {
	case c.Name == "has":
		return eval.Bool(present)
	case len(c.Args) == 2:
		fallback = c.Arg(1)
	case c.Name == "get":
		fallback = eval.Null{In: o}
	case m.Path().Meets(present): // the key is required
		m.Throw(present.Not(), "java.lang.RuntimeException", c.Node)
	default:
		return eval.Unknown{}
	}
	return m.Select(present, converted(m, c, stored, c.Type), fallback)
}

// parseArguments reads the arguments of a main, or an array that is known in full.
func parseArguments(args *eval.Contents) *eval.Contents {
	if len(args.Entries) == 1 && args.Entries[0].Rest != nil && args.Entries[0].Rest.Cause == paths.Setting {
		return args
	}
	var words []string
	for _, e := range args.Entries {
		word, known := eval.As[string](e.Value)
		if !known || !e.Sure() {
			return eval.AnyContents
		}
		words = append(words, word)
	}
	isKey := func(word string) bool {
		_, err := strconv.ParseFloat(word, 64)
		return strings.HasPrefix(word, "-") && err != nil
	}
	parsed := &eval.Contents{Unordered: true}
	for ; len(words) > 0; words = words[1:] {
		key, text := eval.Const{V: strings.TrimPrefix(strings.TrimPrefix(words[0], "-"), "-")}, noValue
		if len(words) > 1 && !isKey(words[1]) {
			words = words[1:]
			text = words[0]
		}
		parsed.Entries = append(slices.DeleteFunc(parsed.Entries, func(e eval.Entry) bool { return e.Key == key }), eval.Entry{Key: key, Value: eval.Const{V: text}})
	}
	return parsed
}
