//go:build integration

package project_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"flinklint/lint/java/api"
	"flinklint/lint/java/types"
	"flinklint/lint/project"
)

// leftOut matches the public members of generated classes that no derived class has: the runtime's own hooks, and rare accessors.
var leftOut = regexp.MustCompile(`^\S+ (customEncode|customDecode|readExternal|writeExternal|getSpecificData|getConversion|createDecoder|` +
	`registerAllExtensions|isInitialized|writeTo|getSerializedSize|internalGetValueMap|getValueDescriptor|getDescriptorForType|valueOf|forNumber|clear|mergeFrom|` +
	`clone|setField|clearField|clearOneof|setRepeatedField|addRepeatedField|setUnknownFields|mergeUnknownFields|PARSER|parseDelimitedFrom|` +
	`\w+OrBuilder|\w+OrBuilderList|\w+Builder|\w+BuilderList|\w+Bytes|getMutable\w+|(add|remove)Targets)\b`)

// declarations lists what a job can tell of each class that Maven's plugins have generated, or that is derived.
func declarations(t *testing.T, dir string, derived bool) []string {
	p, err := project.Load(project.Options{Paths: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, u := range types.NewIndex(p.Whole(), types.NewShared(nil)).Units() {
		if (u.Source.Schema != nil) != derived || len(u.Errors()) > 0 {
			t.Fatalf("%s is from the wrong place, or does not parse:\n%s", u.Source.Path, u.Source.File.Text)
		}
		for _, c := range u.Classes() {
			add := func(access api.Access, format string, args ...any) {
				if access&api.Public != 0 {
					all = append(all, fmt.Sprintf("%s %s static=%t", c.Name, fmt.Sprintf(format, args...), access&api.Static != 0))
				}
			}
			add(c.Access, "extends %s enum=%t", c.Super().Class.Name, c.IsEnum())
			for _, f := range c.Fields() {
				add(f.Access, "%s %s", f.Name, spelled(f.Type))
			}
			for _, m := range c.Methods() {
				if m.Generated == types.Written || !c.IsEnum() {
					add(m.Access, "%s(%s) %s", m.Name, spelled(m.Params...), spelled(m.Result))
				}
			}
		}
	}
	return all
}

func spelled(all ...*types.Type) string {
	names := make([]string, len(all))
	for i, t := range all {
		names[i] = t.String()
		if t.Decl() != nil {
			names[i] = t.Class.Name + "<" + spelled(t.Args...) + ">"
		}
	}
	return strings.Join(names, ",")
}

func TestIntegrationDerivedClassesAreTheGenerators(t *testing.T) {
	archive, err := txtar.ParseFile("../../testdata/schemas.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if files, err := txtar.FS(archive); err != nil || os.CopyFS(dir, files) != nil {
		t.Fatal("cannot lay the project out", err)
	}
	derived := declarations(t, dir, true)
	platform := strings.NewReplacer("darwin", "osx", "amd64", "x86_64", "arm64", "aarch_64").Replace(runtime.GOOS + "-" + runtime.GOARCH)
	mvn := exec.CommandContext(t.Context(), "mvn", "--batch-mode", "--quiet", "generate-sources", "-Dprotoc.platform="+platform)
	mvn.Dir = dir
	if said, err := mvn.CombinedOutput(); err != nil {
		t.Fatalf("mvn: %v\n%s", err, said)
	}
	generated := declarations(t, dir, false)
	for _, d := range derived {
		if !slices.Contains(generated, d) {
			t.Errorf("derived, but not generated: %s", d)
		}
	}
	for _, d := range generated {
		if !slices.Contains(derived, d) && !leftOut.MatchString(d) {
			t.Errorf("generated, but not derived: %s", d)
		}
	}
	t.Logf("%d declarations are derived, of %d", len(derived), len(generated))
}
