package yamltree

import (
	"strings"
	"testing"

	"flinklint/lint/source"
)

func TestScalarsAndPlaces(t *testing.T) {
	const text = "base: &base {size: 1, 名字: '😀 a'}\r\nown:\r\n  <<: [*base]\r\n  size: !!str 2\r\n" +
		"block: | # note\r\n  a: 1\r\n\r\n  b: 2\r\nfolded: one\r\n  two\r\nnothing:\r\nhole: x-{{ .a }}\r\n"
	documents, fault := Parse(&source.File{Text: text})
	if fault != nil {
		t.Fatal(fault)
	}
	for path, want := range map[string][2]string{
		"own size": {"2", "2"}, "own 名字": {"😀 a", "😀 a"}, "block": {"a: 1\n\nb: 2\n", "\r\n  a: 1\r\n\r\n  b: 2"},
		"folded": {"one two", "one\r\n  two"}, "nothing": {"", ""}, "hole": {"x-" + Hole + "~~~~", "x-{{ .a }}"},
	} {
		n := documents[0].Get(strings.Fields(path)...)
		if got := [2]string{n.Text, n.At.Text()}; got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestErrorKeepsEarlierDocuments(t *testing.T) {
	documents, fault := Parse(&source.File{Text: "a: 1\n---\nb: 1\nc: d: e\n"})
	if len(documents) != 1 || fault == nil || fault.At.Text() != "c: d: e" {
		t.Errorf("got %d documents and %+v", len(documents), fault)
	}
}

func TestHasPlaceholder(t *testing.T) {
	for text, want := range map[string]bool{
		"${a}": true, "s3://$BUCKET/x": true, "$(POD_IP)": true, "{{ a }}": true, "<your bucket>": true, "@size@": true, "%SIZE%": true,
		"__SIZE__": true, "$slots": true, "10 s": false, "$internal.x": false, "40%": false, "a@b": false, "": false,
	} {
		if HasPlaceholder(text) != want {
			t.Errorf("HasPlaceholder(%q) is not %t", text, want)
		}
	}
}
