#include <stdbool.h>
#include <stdint.h>

enum { FLAT_BROKEN = 1, FLAT_TOO_DEEP = 2 };

// One node, in preorder. next is the index after its last descendant.
typedef struct {
	uint32_t start, end, next, parent;
	uint8_t kind, role, flags;
} flat_node;

// The nodes of the tree, and then the comments.
typedef struct {
	flat_node *nodes;
	uint32_t count;
} flat_tree;

// The Kind of each symbol and the Role of each field. Keywords and punctuation are kept only below
// the modifiers kind and the kinds in has_operator; a string's parts are not kept.
typedef struct {
	uint8_t kinds[512], roles[64], has_operator[256];
	uint8_t token, error, modifiers, string, line_comment, block_comment;
	uint32_t max_depth;
} flat_grammar;

const void *tree_sitter_java(void);
const char *ts_language_field_name_for_id(const void *, uint16_t);
uint32_t ts_language_field_count(const void *);

void arena_install(void);
void arena_begin(void);
void arena_end(void);

flat_tree flat_parse(const char *text, uint32_t size, const flat_grammar *);
