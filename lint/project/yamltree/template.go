package yamltree

import "strings"

// Hole starts the text that stands for an action of a template, such as {{ .Values.image }}.
const Hole = "$(~)"

// IsTemplate reports whether a text holds the actions of a Helm, Jinja or similar template.
func IsTemplate(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "{%")
}

// HasPlaceholder reports whether a part of a value is filled in later: by a template, by the shell or
// Compose ($NAME, ${NAME}), by Kubernetes ($(NAME)), or by a build or by hand (@name@, %NAME%, __NAME__, <name>).
func HasPlaceholder(text string) bool {
	for i := range len(text) - 1 {
		if next := text[i+1]; text[i] == '$' && (next == '{' || next == '(' || next == '_' || next|0x20 >= 'a' && next|0x20 <= 'z') {
			return !strings.HasPrefix(text, "$internal.") // Flink has keys of that form.
		}
	}
	_, rest, opened := strings.Cut(text, "<")
	enclosed := len(text) > 2 && strings.ContainsAny(text[:1], "@%_") && text[len(text)-1] == text[0]
	return enclosed || opened && strings.Contains(rest, ">") || IsTemplate(text)
}

// Mask makes YAML of a template, and keeps every offset. An action within a line becomes Hole,
// padded with tildes. Lines that hold nothing but actions become blank.
func Mask(text string) string {
	if !IsTemplate(text) {
		return text
	}
	out := []byte(text)
	blank := func(start, end int, filler byte) {
		for i := start; i < end; i++ {
			if out[i] != '\n' && out[i] != '\r' {
				out[i] = filler
			}
		}
	}
	var actions [][2]int // those of the current line
	other := false       // whether it holds anything else
	endLine := func() {
		for _, a := range actions {
			blank(a[0], a[1], ' ')
			if end := a[0] + strings.IndexAny(text[a[0]:a[1]]+"\n", "\r\n"); other && end-a[0] >= len(Hole) {
				blank(a[0], end, '~')
				copy(out[a[0]:], Hole)
			}
		}
		actions, other = actions[:0], false
	}
	closers := map[string]string{"{{": "}}", "{%": "%}"}
	for i := 0; i < len(text); i++ {
		opener := text[i:min(i+2, len(text))]
		if closer := closers[opener]; closer != "" {
			if length := strings.Index(text[i+2:], closer); length >= 0 {
				end := i + len(opener) + length + len(closer)
				actions = append(actions, [2]int{i, end})
				i = end - 1
				continue
			}
			delete(closers, opener) // None is closed from here on.
		}
		if text[i] == '\n' || text[i] == '\r' {
			endLine()
		} else if text[i] != ' ' && text[i] != '\t' {
			other = true
		}
	}
	endLine()
	return string(out)
}
