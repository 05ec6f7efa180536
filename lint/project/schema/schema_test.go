package schema

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"flinklint/lint/project/build"
	"flinklint/lint/source"
)

// FuzzSchemas reads a text in both formats. Each gives classes or a fault, and never both.
func FuzzSchemas(f *testing.F) {
	archive, err := txtar.ParseFile("../../../testdata/schemas.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files {
		if filepath.Ext(file.Name) != ".xml" {
			f.Add(string(file.Data))
			f.Add(string(file.Data[:len(file.Data)/2]))
		}
	}
	f.Add("service S { rpc M (A) returns (B) { ] ] ")
	f.Add("service S { rpc M (A) returns (B) { option (a) = { b: 1 }; } }")
	f.Fuzz(func(t *testing.T, text string) {
		files := []*source.File{{Path: "a.proto", Text: text}}
		if classes, faults := Proto(files); (len(classes) > 0) == (len(faults) > 0) {
			t.Errorf("protobuf: %d classes, and the faults %v", len(classes), faults)
		}
		if classes, faults := Avro(files, build.AvroOptions{}); len(classes) > 0 && len(faults) > 0 {
			t.Errorf("Avro: %d classes, and the faults %v", len(classes), faults)
		}
	})
}

// TestEveryTruncationEnds reads each schema as an interrupted write would leave it.
func TestEveryTruncationEnds(t *testing.T) {
	archive, err := txtar.ParseFile("../../../testdata/schemas.txtar")
	if err != nil {
		t.Fatal(err)
	}
	const more = `service S { rpc M (stream A) returns (B) { option (x).y = { a: [1, { b: "c" }] }; } } message A { reserved 1 to 3, "a"; ` +
		`extensions 5 to max; optional group G = 1 { } int32 f = 2 [default = -1, (o) = "x" "y"]; } extend A { } /* end */`
	for _, file := range append(archive.Files, txtar.File{Name: "more.proto", Data: []byte(more)}) {
		for n := 0; n < len(file.Data) && filepath.Ext(file.Name) == ".proto"; n++ {
			if classes, faults := Proto([]*source.File{{Path: file.Name, Text: string(file.Data[:n])}}); len(classes)+len(faults) == 0 {
				t.Errorf("the first %d bytes of %s give nothing", n, file.Name)
			}
		}
	}
}

// Each inner type repeats the schema of all that it refers to, which is the whole here.
func TestInnerSchemasAreBounded(t *testing.T) {
	text := `{"type": "record", "name": "All", "fields": [{"name": "` + strings.Repeat("a", maxInnerSchemas/40) + `", "type": "int"}`
	for i := range 50 {
		text += fmt.Sprintf(`, {"name": "f%d", "type": {"type": "record", "name": "R%[1]d", "fields": [{"name": "all", "type": "All"}]}}`, i)
	}
	classes, faults := Avro([]*source.File{{Text: text + "]}"}}, build.AvroOptions{})
	if len(classes) != 51 || len(faults) > 0 {
		t.Fatalf("%d classes, and the faults %v", len(classes), faults)
	}
	for i, want := range map[int]bool{0: true, 1: true, 50: false} {
		if got := strings.Contains(classes[i].Text, "Parser().parse("); got != want {
			t.Errorf("%s has its schema: %t", classes[i].Name, got)
		}
	}
}
