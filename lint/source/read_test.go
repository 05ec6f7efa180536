package source

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func encode(t *testing.T, enc encoding.Encoding, text string) string {
	t.Helper()
	data, err := enc.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDecodeAndSplice(t *testing.T) {
	const text = "// 订单 😀\r\nint old;\r\n"
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	edited := strings.Replace(text, "old", "né", 1)
	for _, c := range []struct {
		name, data string
		declared   encoding.Encoding
		text, want string
	}{
		{"UTF-8", text, nil, text, edited},
		{"BOM", "\uFEFF" + text, nil, text, "\uFEFF" + edited},
		{"BOM beats the declaration", "\uFEFF" + text, simplifiedchinese.GBK, text, "\uFEFF" + edited},
		{"BOM and an edit at the start", "\uFEFFold", nil, "old", "\uFEFFné"},
		{"UTF-16LE", encode(t, little, text), nil, text, encode(t, little, edited)},
		{"UTF-16BE", encode(t, big, text), nil, text, encode(t, big, edited)},
		{"UTF-16 and an edit at the start", encode(t, big, "old"), nil, "old", encode(t, big, "né")},
		{"declared Latin-1", "/* \xe9 */ old", charmap.ISO8859_1, "/* é */ old", "/* \xe9 */ n\xe9"},
		{"declared GBK with a backslash as trail byte", "\"\x95\x5c\" old", simplifiedchinese.GBK, "\"昞\" old", "\"\x95\x5c\" n\xa8\xa6"},
		{"undeclared Latin-1", "/*\xe9*/old/*\xff*/", nil, "/*\uFFFD*/old/*\uFFFD*/", "/*\xe9*/né/*\xff*/"},
		{"undeclared GBK", "//\xb6\xa9\xb5\xa5\nold", nil, "//\uFFFD\uFFFD\uFFFD\uFFFD\nold", "//\xb6\xa9\xb5\xa5\nné"},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := Decode("/A.java", []byte(c.data), c.declared)
			if f.Text != c.text {
				t.Fatalf("text = %q, want %q", f.Text, c.text)
			}
			if !bytes.Equal(f.Bytes(), []byte(c.data)) {
				t.Errorf("bytes = %q, want %q", f.Bytes(), c.data)
			}
			insert, err := f.Encode("né")
			if err != nil {
				t.Fatal(err)
			}
			start := strings.Index(f.Text, "old")
			got := slices.Replace(f.Bytes(), f.ByteOffset(start), f.ByteOffset(start+len("old")), insert...)
			if string(got) != c.want {
				t.Errorf("after the edit = %q, want %q", got, c.want)
			}
		})
	}
}

func TestEncodeRefusesWhatTheEncodingLacks(t *testing.T) {
	if data, err := Decode("/A.java", []byte("a"), charmap.ISO8859_1).Encode("订"); err == nil {
		t.Errorf("encoded as %q", data)
	}
}

func TestReadBytes(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "A.java")
	if err := os.WriteFile(path, []byte("12345"), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := ReadBytes(path, 5); string(data) != "12345" || err != nil {
		t.Errorf("at the limit: %q, %v", data, err)
	}
	if _, err := ReadBytes(path, 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}
	if _, err := ReadBytes(dir, 1<<20); err == nil {
		t.Error("a folder was read")
	}
}
