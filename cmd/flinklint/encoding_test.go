package main

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := encoding.ReplaceUnsupported(e.NewEncoder()).String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	files := []string{
		"pom.xml", "<!-- 订单 é -->\n" + pom("1.18.1"),
		".flinklint.yml", "# 订单 é\nrules:\n  local-env-without-webui: note\n",
		src + "Job.java", job("Job", "// 订单 é", anError, aWarning, "// flinklint:ignore missing-returns é", anError),
	}
	want := newRepo(t, files...).lint().finds("Job.java:11 error missing-returns", "Job.java:12 note local-env-without-webui").findings()

	for name, save := range map[string]func(string) string{
		"CRLF":      strings.NewReplacer("\n", "\r\n").Replace,
		"lone CR":   strings.NewReplacer("\n", "\r").Replace,
		"BOM":       func(s string) string { return encode(t, unicode.UTF8BOM, s) },
		"UTF-16 LE": func(s string) string { return encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), s) },
		"UTF-16 BE": func(s string) string { return encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), s) },
		"GBK":       func(s string) string { return encode(t, simplifiedchinese.GBK, s) },
		"Latin-1":   func(s string) string { return encode(t, charmap.ISO8859_1, strings.ReplaceAll(s, "订单", "")) },
	} {
		repo := newRepo(t)
		for file := range slices.Chunk(files, 2) {
			repo.write(file[0], save(file[1]))
		}
		if got := repo.lint().exits(1).says("Flink 1.18.1, from pom.xml:7").findings(); !slices.Equal(got, want) {
			t.Errorf("with %s the findings are %v, want %v", name, got, want)
		}
	}
}

func TestColumnsCountCharacters(t *testing.T) {
	repo := newRepo(t)
	column := func(prefix string) int {
		repo.write(src+"Job.java", job("Job", prefix+anError))
		return repo.lint().finds(jobError).findings()[0].Column
	}
	want := column(`String s = "abc"; `)
	if got := column("String s =\t\"订单🚀\"; "); got != want {
		t.Errorf("the column is %d, want %d", got, want)
	}

	// The last byte of 運 in GBK is that of a backslash.
	properties := "<properties><project.build.sourceEncoding>GBK</project.build.sourceEncoding></properties></project>"
	repo.write("pom.xml", strings.Replace(pom("1.20.1"), "</project>", properties, 1))
	if got := column(encode(t, simplifiedchinese.GBK, `String s = "订单運"; `)); got != want {
		t.Errorf("in GBK the column is %d, want %d", got, want)
	}
	repo.run().says(`"订单運"`)
}
