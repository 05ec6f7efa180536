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
bool ts_node_is_missing(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

typedef struct { flat_node *nodes; uint32_t count, room; } node_list;

static flat_node *add(node_list *list, flat_node n) {
	if (list->count == list->room && !(list->nodes = realloc(list->nodes, (list->room = list->room * 2 + 256) * sizeof n))) abort();
	list->nodes[list->count] = n;
	return &list->nodes[list->count++];
}

flat_tree flat_parse(const char *text, uint32_t size, const flat_grammar *g) {
	arena_begin();
	void *parser = ts_parser_new();
	ts_parser_set_language(parser, tree_sitter_java());
	TSNode root = ts_tree_root_node(ts_parser_parse_string(parser, NULL, text, size));
	bool damaged = ts_node_has_error(root);
	TSTreeCursor cursor = ts_tree_cursor_new(root);
	node_list tree = {0}, comments = {0};
	uint32_t parent = 0, depth = 0;
	for (bool more = true; more;) {
		TSNode n = ts_tree_cursor_current_node(&cursor);
		uint16_t symbol = ts_node_symbol(n);
		bool missing = damaged && ts_node_is_missing(n);
		uint8_t kind = symbol == UINT16_MAX || missing ? g->error : g->kinds[symbol], up = tree.count ? tree.nodes[parent].kind : 0;
		if (kind == g->line_comment || kind == g->block_comment) {
			add(&comments, (flat_node){ts_node_start_byte(n), ts_node_end_byte(n), .kind = kind});
		} else if (kind != g->token || up == g->modifiers || g->has_operator[up]) {
			flat_node *f = add(&tree, (flat_node){ts_node_start_byte(n), ts_node_end_byte(n), tree.count + 1, parent, kind});
			f->role = g->roles[ts_tree_cursor_current_field_id(&cursor)];
			f->flags = damaged && (missing || ts_node_has_error(n)) ? FLAT_BROKEN : 0;
			if (depth == g->max_depth) {
				f->kind = g->error;
				f->flags = FLAT_BROKEN | FLAT_TOO_DEEP;
				for (uint32_t p = parent; !(tree.nodes[p].flags & FLAT_BROKEN); p = tree.nodes[p].parent) tree.nodes[p].flags |= FLAT_BROKEN;
			} else if (kind != g->string && ts_tree_cursor_goto_first_child(&cursor)) {
				parent = tree.count - 1;
				depth++;
				continue;
			}
		}
		while (!ts_tree_cursor_goto_next_sibling(&cursor) && (more = ts_tree_cursor_goto_parent(&cursor))) {
			tree.nodes[parent].next = tree.count;
			parent = tree.nodes[parent].parent;
			depth--;
		}
	}
	arena_end();
	for (uint32_t i = 0; i < comments.count; i++) add(&tree, comments.nodes[i]);
	free(comments.nodes);
	return (flat_tree){tree.nodes, tree.count};
}
