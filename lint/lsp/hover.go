package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"flinklint/lint/report"
	"flinklint/lint/view"
)

// hover shows the serializer of the stream or the state at a place, and the page of each rule that has a finding there.
func (s *server) hover(ctx context.Context, asked *workspace, p *protocol.HoverParams) (any, error) {
	o, d, err := s.await(ctx, asked, p.TextDocument.URI)
	if d == nil {
		return nil, err
	}
	offset := o.encoding.offset(d.typed, p.Position)
	var sections []string
	var hover protocol.Hover
	if settled, old := changesOf(d.typed.Text, strings.TrimPrefix(d.settled.Text, byteOrderMark)).move(offset); old {
		if word, uses := s.serializersAt(ctx, o.workspace, d.typed.Path, settled); len(uses) > 0 {
			at, _ := o.place(word)
			sections, hover.Range = append(sections, s.serializers(uses)), new(o.encoding.rangeOf(at))
		}
	}
	for _, one := range o.shown[d.uri] {
		// A finding may mark a whole lambda or class, where the page would be in the way of all else.
		onFirstLine := one.diagnostic.Range.Start.Line == p.Position.Line
		if one.finding == nil || !onFirstLine || offset < one.at.Start || offset >= one.at.End {
			continue
		}
		if page := strings.TrimSpace(one.finding.Rule.Page()); !slices.Contains(sections, page) {
			sections = append(sections, page)
		}
	}
	if len(sections) == 0 {
		return nil, nil
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(sections, "\n\n---\n\n")}
	if s.client.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	hover.Contents = content
	return &hover, nil
}

// serializers draws the types as `flinklint types` does.
func (s *server) serializers(uses []view.Use) string {
	var trees []string
	for _, use := range uses {
		trees = append(trees, report.Printable(use.Role)+"\n"+use.Type.Tree())
	}
	text := strings.Join(trees, "\n")
	if !s.client.markdown {
		return strings.TrimSpace(text)
	}
	// The name of a state is the user's text. No line starts with it, so it cannot close the fence.
	return "```text\n" + text + "```"
}
