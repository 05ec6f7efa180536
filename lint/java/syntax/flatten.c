// Parses Java and copies the tree into an array in one call, which costs far less than walking it from Go.
// The runtime and the grammar are linked in by the Go binding, whose headers cannot be included from here.
#include <stdlib.h>

#include "flatten.h"

typedef struct { uint32_t context[4]; const void *id; const void *tree; } TSNode;
typedef struct { const void *tree; const void *id; uint32_t context[3]; } TSTreeCursor;

void *ts_parser_new(void);
bool ts_parser_set_language(void *, const void *);
void *ts_parser_parse_string(void *, const void *, const char *, uint32_t);
TSNode ts_tree_root_node(const void *);
uint16_t ts_node_symbol(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
bool ts_node_is_named(TSNode);
bool ts_node_is_missing(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

flat_tree flat_parse(const char *text, uint32_t size, const flat_grammar *g) {
	arena_begin();
	void *parser = ts_parser_new();
	ts_parser_set_language(parser, tree_sitter_java());
	void *tree = ts_parser_parse_string(parser, NULL, text, size);
	TSNode root = ts_tree_root_node(tree);
	bool damaged = ts_node_has_error(root);
	TSTreeCursor cursor = ts_tree_cursor_new(root);
	uint32_t room = size / 8 + 16, count = 0, parent = 0, depth = 0;
	flat_node *nodes = malloc(room * sizeof *nodes);
	for (bool more = true; more;) {
		TSNode n = ts_tree_cursor_current_node(&cursor);
		bool named = ts_node_is_named(n), missing = damaged && ts_node_is_missing(n);
		uint8_t up = count ? nodes[parent].kind : 0;
		if (named || missing || up == g->modifiers || g->has_operator[up]) {
			if (count == room) nodes = realloc(nodes, (room *= 2) * sizeof *nodes);
			uint16_t symbol = ts_node_symbol(n);
			flat_node *f = &nodes[count];
			*f = (flat_node){ts_node_start_byte(n), ts_node_end_byte(n), count + 1, parent};
			f->kind = symbol == UINT16_MAX || missing ? g->error : g->kinds[symbol];
			f->role = g->roles[ts_tree_cursor_current_field_id(&cursor)];
			f->flags = damaged && (missing || ts_node_has_error(n)) ? FLAT_BROKEN : 0;
			count++;
			if (depth == g->max_depth) {
				f->kind = g->error;
				f->flags = FLAT_BROKEN | FLAT_TOO_DEEP;
				for (uint32_t p = parent; !(nodes[p].flags & FLAT_BROKEN); p = nodes[p].parent) nodes[p].flags |= FLAT_BROKEN;
			} else if (f->kind != g->string && ts_tree_cursor_goto_first_child(&cursor)) {
				parent = count - 1;
				depth++;
				continue;
			}
		}
		while (!ts_tree_cursor_goto_next_sibling(&cursor) && (more = ts_tree_cursor_goto_parent(&cursor))) {
			nodes[parent].next = count;
			parent = nodes[parent].parent;
			depth--;
		}
	}
	arena_end();
	return (flat_tree){nodes, count};
}
