// An allocator for tree-sitter that frees a whole parse at once. Parsing makes millions of small
// objects, and malloc, free and the walk that deletes the tree would be a quarter of its time.
#include <stdlib.h>
#include <string.h>

#include "flatten.h"

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));

enum { UNIT = 16, CLASSES = 64, CHUNK = 1 << 16 };

// A block of memory from malloc: a chunk for small objects, or one large object.
typedef struct block { struct block *next, *previous; } block;

// Each object follows a word that holds its size in units. Freed small objects are kept by size.
typedef struct {
	bool active;
	block *blocks;
	char *at, *end;
	void *freed[CLASSES];
} arena;

static _Thread_local arena current;

static size_t *units_of(void *p) { return (size_t *)p - 1; }

static char *new_block(size_t size) {
	block *b = malloc(sizeof *b + size);
	if (!b) abort();
	*b = (block){current.blocks, NULL};
	if (b->next) b->next->previous = b;
	current.blocks = b;
	return (char *)(b + 1) + UNIT - sizeof(size_t);
}

static void *arena_malloc(size_t size) {
	if (!current.active) return malloc(size);
	size_t units = (size + sizeof(size_t) + UNIT - 1) / UNIT;
	char *p;
	if (units >= CLASSES) {
		p = new_block((units + 1) * UNIT);
	} else if ((p = current.freed[units])) {
		current.freed[units] = *(void **)p;
		return p;
	} else {
		if ((size_t)(current.end - current.at) < units * UNIT) {
			current.at = new_block(CHUNK + UNIT);
			current.end = current.at + CHUNK;
		}
		p = current.at;
		current.at += units * UNIT;
	}
	*(size_t *)p = units;
	return p + sizeof(size_t);
}

static void arena_free(void *p) {
	if (!current.active || !p) {
		free(p);
	} else if (*units_of(p) < CLASSES) {
		*(void **)p = current.freed[*units_of(p)];
		current.freed[*units_of(p)] = p;
	} else {
		block *b = (block *)((char *)p - UNIT) - 1;
		*(b->previous ? &b->previous->next : &current.blocks) = b->next;
		if (b->next) b->next->previous = b->previous;
		free(b);
	}
}

static void *arena_calloc(size_t count, size_t size) { return memset(arena_malloc(count * size), 0, count * size); }

static void *arena_realloc(void *p, size_t size) {
	if (!current.active) return realloc(p, size);
	size_t room = p ? *units_of(p) * UNIT - sizeof(size_t) : 0;
	if (p && size <= room) return p;
	void *grown = arena_malloc(size);
	if (p) memcpy(grown, p, room);
	arena_free(p);
	return grown;
}

// Outside arena_begin and arena_end these are malloc and its kin, so other users of tree-sitter are not affected.
void arena_install(void) { ts_set_allocator(arena_malloc, arena_calloc, arena_realloc, arena_free); }

void arena_begin(void) { current.active = true; }

void arena_end(void) {
	for (block *b = current.blocks, *next; b; b = next) {
		next = b->next;
		free(b);
	}
	current = (arena){0};
}
