package removed

import (
	"cmp"
	_ "embed" // for the replacements
	"strings"
	"sync"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// LegacyFile says what replaces flink-conf.yaml.
const LegacyFile = "convert it to config.yaml with Flink's `bin/migrate-config-file.sh`"

// noSuccessor is the advice for what went without a successor that is known here.
const noSuccessor = "it has no direct replacement: see its deprecation note in the Javadoc of Flink 1.x"

//go:embed replacements.txt
var replacementText string

// replacements holds the advice by name, as replacements.txt describes it.
var replacements = sync.OnceValue(func() map[string]string {
	table := map[string]string{}
	var names []string
	for line := range strings.Lines(replacementText) {
		if advice, ok := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "\t"); ok {
			for _, name := range names {
				table[name] = advice
			}
			names = nil
		} else if !strings.HasPrefix(line, "#") {
			names = append(names, strings.Fields(line)...)
		}
	}
	return table
})

// lookUp returns the advice for a name, or for the longest prefix that has any.
func lookUp(name string) string {
	advice := replacements()[name]
	for end := len(name); advice == "" && end > 0; end-- {
		advice = replacements()[name[:end]+"*"]
	}
	return advice
}

// Key says what replaces a key that Flink no longer reads.
func Key(key string) string {
	if same := settings.Equivalent(release.V2_0, key); same != nil {
		return "write `" + same.Key + "`"
	}
	return cmp.Or(lookUp("key:"+key), NoSuccessor)
}

// NoSuccessor is what Key says of a key that nothing replaces.
const NoSuccessor = "remove it: nothing replaces it"

// Value says what replaces a value that 1.x takes and 2.x refuses, or returns "" for any other.
func Value(v settings.Value) string {
	if settings.Reject(release.V1_20, v) != nil {
		return ""
	}
	if err := settings.Reject(release.V2_0, v); err != nil {
		return cmp.Or(lookUp("value:"+strings.ToLower(v.Text)), "choose another value: "+err.Error())
	}
	return ""
}

// moves holds the parts of a package's name that 2.0 changed.
var moves = [][2]string{
	{".flink.table.", ".flink.table.legacy."}, {".flink.table.", ".flink.legacy.table."},
	{".contrib.streaming.state.", ".state.rocksdb."}, {".api.java.utils.", ".util."}, {".api.java.", ".util."},
	{".streaming.util.serialization.", ".api.common.serialization."}, {".runtime.state.", ".api.common.state."},
}

// moved returns the class that 2.x has under the same name in another package, or nil.
func (s *scan) moved(old *types.Class) *types.Class {
	dot := strings.LastIndexByte(old.Name, '.')
	candidates := []string{old.Name[:dot] + ".legacy" + old.Name[dot:]}
	for _, move := range moves {
		candidates = append(candidates, strings.Replace(old.Name, move[0], move[1], 1))
	}
	for _, name := range candidates {
		if moved := s.index.LibraryOn(s.to, name); moved != nil {
			return moved
		}
	}
	return nil
}

func (s *scan) insteadOfClass(old *types.Class) string {
	name := strings.TrimPrefix(old.Qualified(), flink)
	if moved := s.moved(old); moved != nil {
		return strings.TrimSuffix("import `"+moved.Qualified()+"`, or "+replacements()[name], ", or ")
	}
	return cmp.Or(lookUp(name), noSuccessor)
}

func insteadOfMember(owner *types.Class, name string) string {
	for _, a := range owner.Ancestry() {
		if advice := lookUp(a.Simple + "#" + name); advice != "" {
			return advice
		}
	}
	return lookUp("*#" + name)
}

func (s *scan) insteadOfMethod(was *types.Method, now []*types.Class) string {
	if advice := insteadOfMember(was.Owner, was.Name); advice != "" {
		return advice
	}
	var overloads []string
	find(now, was.Name, func(m *types.Method) bool {
		if name := strings.Replace(m.Name, types.Constructor, "new "+m.Owner.Simple, 1); m.Public() && len(overloads) < 3 {
			overloads = append(overloads, "`"+name+parameters(m)+"`")
		}
		return false
	})
	if overloads == nil {
		return noSuccessor
	}
	return "use " + strings.Join(overloads, " or ")
}

func (s *scan) insteadOfConstant(old *types.Class, field string) string {
	o := settings.OptionOfField(s.from, old.Name, field)
	if o == nil {
		return cmp.Or(insteadOfMember(old, field), noSuccessor)
	}
	if same := settings.Equivalent(s.to, o.Key); same != nil {
		return "use `" + same.Class[strings.LastIndexByte(same.Class, '.')+1:] + "." + same.Field + "`"
	}
	return Key(o.Key)
}
