/* What a rewritten C or C++ program calls. It is included before the program, out of the reach of its macros. */
#ifndef GRIDWRIGHT_TRACE
#define GRIDWRIGHT_TRACE
#include <stddef.h>

typedef long long gw_number;
enum { GW_NUMBER, GW_TRUTH, GW_TEXT, GW_REAL, GW_NOTHING, GW_ABSENT, GW_LONG };
enum { GW_READS = 1, GW_WRITES = 2 };
enum { GW_MENTIONED, GW_BOUND, GW_DECLARED, GW_ENTERED };
typedef struct { int tag; gw_number bits; } gw_value;
typedef void gw_speller(const void *record);

/* Says how to look into one table. A length that is not known is -1. */
typedef struct gw_table {
    const void *identity, *data;
    int rank, ends_in_nul;
    gw_number (*length)(const struct gw_table *, const gw_number *cell, int axis);
    gw_value (*value)(const struct gw_table *, const gw_number *cell);
    /* For C: the size of the table and of each level below it, which levels are pointers, and the cells' type. */
    size_t sizes[4];
    char pointers[3], type;
    gw_speller *spell;
} gw_table;

#ifdef __cplusplus
extern "C" {
#endif
void gw_probe(int site, const gw_table *table, int how);
void gw_access(int site, const gw_table *table, int axis, int action, gw_number index);
void gw_wrote(int targets);
gw_number *gw_entries(size_t count);
void gw_queue(int site, const void *identity, size_t count, int width, int is_set, int how);
void *gw_block(void *start, size_t bytes);
void gw_forget(const void *start);
gw_number gw_block_size(const void *start);
gw_value gw_real(double value);
gw_number gw_c_length(const gw_table *table, const gw_number *cell, int axis);
gw_value gw_c_value(const gw_table *table, const gw_number *cell);
void *gw_malloc(size_t bytes);
void *gw_calloc(size_t count, size_t bytes);
void *gw_realloc(void *start, size_t bytes);
void gw_free(void *start);

int gw_begin(int site);
void gw_end(const int *site);
void gw_next_pass(int site);
void gw_assigned(int site, int slot, gw_value value);
void gw_printed(int site, const char *text, size_t length);
int gw_printf(int site, const char *format, ...);
int gw_puts(int site, const char *text);
int gw_putchar(int site, int character);
/* A list or a record is spelled into one text, which gw_text turns into a value and empties. */
void gw_add_text(const char *text, size_t length);
void gw_add_item(const char *name);
void gw_add_value(gw_value value);
void gw_add_field(const char *name, gw_value value);
gw_value gw_text(void);
gw_value gw_record(gw_speller *spell, const void *record);
gw_value gw_c_scalar(const void *at, size_t size, char type);
gw_value gw_c_list(const void *first, size_t size, size_t count, char type);
enum { GW_MOST_ITEMS = 12 };
typedef int gw_site; /* A program may well define int to be something else. */
#define GW_SCOPE(site) const gw_site gw_scope __attribute__((cleanup(gw_end))) = gw_begin(site)
#ifdef __cplusplus
}
#include "gridwright_trace.hpp"
#else

/* An array has another type than the pointer that it decays to. */
#define GW_IS_POINTER(level) __builtin_types_compatible_p(__typeof__(level), __typeof__(&(level)[0]))
#define GW_TYPE(cell) _Generic((cell), _Bool: 'b', char: 'c', signed char: 'i', short: 'i', int: 'i', long: 'i', \
    long long: 'i', unsigned char: 'u', unsigned short: 'u', unsigned: 'u', unsigned long: 'u', \
    unsigned long long: 'u', float: 'f', double: 'f', default: 0)
#define GW_TABLE2(spell, t) &(gw_table){t, t, 2, 0, gw_c_length, gw_c_value, {sizeof(t), sizeof t[0], sizeof t[0][0]}, \
    {GW_IS_POINTER(t), GW_IS_POINTER(t[0])}, GW_TYPE(t[0][0]), spell}
#define GW_TABLE3(spell, t) &(gw_table){t, t, 3, 0, gw_c_length, gw_c_value, \
    {sizeof(t), sizeof t[0], sizeof t[0][0], sizeof t[0][0][0]}, \
    {GW_IS_POINTER(t), GW_IS_POINTER(t[0]), GW_IS_POINTER(t[0][0])}, GW_TYPE(t[0][0][0]), spell}

static inline void gw_cell(int site, const gw_table *table, int action, const gw_number *cell) {
    for (int axis = 0; axis < table->rank; axis++)
        gw_access(site, table, axis, axis == table->rank - 1 ? action : 0, cell[axis]);
}

#define GW_CELL2(site, action, spell, t, i, j) (*({ gw_number gw_at[] = {i, j}; \
    gw_cell(site, GW_TABLE2(spell, t), action, gw_at); &t[gw_at[0]][gw_at[1]]; }))
#define GW_CELL3(site, action, spell, t, i, j, k) (*({ gw_number gw_at[] = {i, j, k}; \
    gw_cell(site, GW_TABLE3(spell, t), action, gw_at); &t[gw_at[0]][gw_at[1]][gw_at[2]]; }))
#define GW_THEN(call, ...) ({ __auto_type gw_result = (__VA_ARGS__); call; gw_result; })
#define GW_WROTE(targets, ...) GW_THEN(gw_wrote(targets), __VA_ARGS__)
#define GW_VALUE(x) ({ __auto_type gw_copy = (x); gw_c_scalar(&gw_copy, sizeof gw_copy, GW_TYPE(gw_copy)); })
#define GW_LIST(x) gw_c_list(x, sizeof x[0], sizeof x / sizeof x[0], GW_TYPE(x[0]))
#endif
#endif
