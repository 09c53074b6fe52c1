/* Records what a rewritten C or C++ program does to its tables and queues. It compiles as either language. */
#include "gridwright_records.h"

enum { LONGEST_QUEUE = 2048, WHOLE = 65536, BUCKETS = 4099, RING = 256, BLOCK = -1, QUEUE = 0 };

/* A table, a queue or a block of memory, as `rank` says. */
typedef struct Holder {
    struct Holder *next;
    const void *identity;
    int rank, number, was_read, announced, width;
    gw_number reach[3], breadth, length;
    gw_value *cells;
    gw_number *entries;
} Holder;

typedef struct { int site; Holder *holder; gw_table table; gw_number cell[3]; } Target;

typedef struct {
    Holder *buckets[BUCKETS];
    gw_number indices[RING], entries[LONGEST_QUEUE];
    Target targets[RING];
    unsigned char index_top, target_top;
    int made;
} State;

static State *state(void) {
    Writer *shared = writer();
    return (State *)(shared->tables ? shared->tables : (shared->tables = calloc(1, sizeof(State))));
}

static void log_record(int kind, int site, const Holder *holder, const gw_number *cell, gw_value value) {
    log_busy(kind, site, holder->number, cell, value);
}

static Holder *find(const void *identity, int rank, int make) {
    Holder **bucket = &state()->buckets[(uintptr_t)identity / 8 % BUCKETS], *holder = *bucket;
    while (holder && (holder->identity != identity || holder->rank != rank)) holder = holder->next;
    if (holder || !make) return holder;
    holder = (Holder *)calloc(1, sizeof(Holder));
    holder->next = *bucket, holder->identity = identity, holder->rank = rank, holder->number = -1;
    return *bucket = holder;
}

void *gw_block(void *start, size_t bytes) {
    if (start) find(start, BLOCK, 1)->length = bytes;
    return start;
}

void gw_forget(const void *start) {
    for (int rank = BLOCK; rank <= 3; rank++) {
        Holder *holder = find(start, rank, 0);
        if (holder) holder->length = holder->number = -1;
    }
}

gw_number gw_block_size(const void *start) {
    Holder *block = find(start, BLOCK, 0);
    return block ? block->length : -1;
}

void *gw_malloc(size_t bytes) { return gw_block(malloc(bytes), bytes); }
void *gw_calloc(size_t count, size_t bytes) { return gw_block(calloc(count, bytes), count * bytes); }
void *gw_realloc(void *start, size_t bytes) { return gw_forget(start), gw_block(realloc(start, bytes), bytes); }
void gw_free(void *start) { gw_forget(start), free(start); }

static const char *c_level(const gw_table *table, const gw_number *cell, int depth) {
    const char *level = (const char *)table->data;
    for (int axis = 0; axis < depth; axis++) {
        level += cell[axis] * (gw_number)table->sizes[axis + 1];
        if (axis + 1 < table->rank && table->pointers[axis + 1]) level = *(const char *const *)level;
    }
    return level;
}

gw_number gw_c_length(const gw_table *table, const gw_number *cell, int axis) {
    gw_number bytes = table->pointers[axis] ? gw_block_size(c_level(table, cell, axis)) : (gw_number)table->sizes[axis];
    return bytes < 0 || !table->sizes[axis + 1] ? -1 : bytes / (gw_number)table->sizes[axis + 1];
}

gw_value gw_c_value(const gw_table *table, const gw_number *cell) {
    const char *at = c_level(table, cell, table->rank);
    return table->spell ? gw_record(table->spell, at) : gw_c_scalar(at, table->sizes[table->rank], table->type);
}

/* Returns a length along the way to a cell. A pointer to an array that was seen whole has that array's rows. */
static gw_number length_of(Holder *holder, const gw_table *table, const gw_number *cell, int axis) {
    gw_number length = table->length(table, cell, axis);
    if (axis == 0 && length >= 0) holder->length = length;
    return axis == 0 ? holder->length : length;
}

/* The known cells lie in slabs, each long on one axis and only as wide as the breadth on the others. */
static gw_number slab_side(const Holder *holder, int slab, int axis) {
    return axis == slab || holder->reach[axis] < holder->breadth ? holder->reach[axis] : holder->breadth;
}

static gw_number slab_start(const Holder *holder, int slab) {
    gw_number start = 0;
    for (int each = 0; each < slab; each++)
        if (!each || holder->reach[each] > holder->breadth) start += slab_side(holder, each, 0) * slab_side(holder, each, 1) * slab_side(holder, each, 2);
    return start;
}

static gw_value *known(Holder *holder, const gw_number *cell) {
    int slab = cell[1] >= holder->breadth ? 1 : cell[2] >= holder->breadth ? 2 : 0;
    gw_number at = 0;
    for (int axis = 0; axis < 3; axis++) {
        if (cell[axis] >= slab_side(holder, slab, axis)) return NULL;
        at = at * slab_side(holder, slab, axis) + cell[axis];
    }
    return &holder->cells[slab_start(holder, slab) + at];
}

/* Notes a cell's value, and says whether it had another. */
static int remember(gw_value *old, gw_value now) {
    if (old->tag == now.tag && old->bits == now.bits) return 0;
    *old = now;
    return 1;
}

static void announce(int site, Holder *holder) {
    if (!holder->announced) log_record(SEEN, site, holder, ZEROS, tagged(0, 0));
    holder->announced = 1;
}

static void walk(int site, Holder *holder, const gw_table *table, gw_number *cell, int axis, int present) {
    gw_number length = present ? length_of(holder, table, cell, axis) : 0;
    int slab = axis > 0 && cell[0] >= holder->breadth ? 0 : axis > 1 && cell[1] >= holder->breadth ? 1 : axis;
    for (cell[axis] = 0; length >= 0 && cell[axis] < slab_side(holder, slab, axis); cell[axis]++) {
        if (axis < table->rank - 1) {
            walk(site, holder, table, cell, axis + 1, cell[axis] < length);
            continue;
        }
        gw_value now = cell[axis] < length ? table->value(table, cell) : tagged(GW_ABSENT, 0);
        if (!remember(known(holder, cell), now)) continue;
        announce(site, holder);
        log_record(CHANGE, site, holder, cell, now);
    }
}

static void compare(int site, Holder *holder, const gw_table *table, int announced) {
    gw_number cell[3] = {0};
    holder->announced = 0;
    if (announced) announce(site, holder);
    walk(site, holder, table, cell, 0, 1);
}

/* Begins to follow a table. Its holder may have had another, that lived at the same address. */
static void meet(int site, Holder *holder, const gw_table *table) {
    gw_number lengths[3] = {0}, reach = writer()->header->reach;
    for (int axis = 0; axis < table->rank && (!axis || lengths[axis - 1] > 0); axis++) lengths[axis] = table->length(table, ZEROS, axis);
    int small = lengths[2] > 0 && lengths[0] * lengths[1] * lengths[2] <= WHOLE;
    for (int axis = 0; axis < 3; axis++) holder->reach[axis] = axis == table->rank ? 1 : small ? lengths[axis] : reach;
    holder->breadth = small ? WHOLE : writer()->header->breadth;
    gw_number size = slab_start(holder, 3);
    holder->cells = (gw_value *)realloc(holder->cells, size * sizeof(gw_value));
    while (size) holder->cells[--size] = tagged(GW_ABSENT, 0);
    holder->number = state()->made++, holder->length = -1, holder->was_read = 0;
    log_record(NEW_TABLE, site, holder, lengths, tagged(table->rank, 0));
    compare(site, holder, table, 1);
}

static int is_followed(const gw_table *table) {
    return table && table->identity && (table->length != gw_c_length || table->type || table->spell);
}

void gw_probe(int site, const gw_table *table, int how) {
    if (!is_followed(table)) return;
    Holder *holder = find(table->identity, table->rank, 1), *block = find(table->identity, BLOCK, 0);
    if (how == GW_MENTIONED && holder->number < 0 && block && block->length < 0) return; /* It was just freed. */
    if (holder->number < 0 || how == GW_DECLARED) meet(site, holder, table);
    else if (how != GW_ENTERED) compare(site, holder, table, how);
}

void gw_access(int site, const gw_table *table, int axis, int action, gw_number index) {
    State *all = state();
    Target target = {site};
    for (int before = 0; before < axis; before++) target.cell[before] = all->indices[(unsigned char)(all->index_top - axis + before)];
    target.cell[axis] = index;
    if (action) all->index_top -= axis;
    else all->indices[all->index_top++] = index;
    Holder *holder = is_followed(table) && axis < table->rank ? find(table->identity, table->rank, 1) : NULL;
    if (holder && holder->number < 0) meet(site, holder, table);
    for (int level = 0; holder && level <= axis; level++) {
        gw_number length = length_of(holder, table, target.cell, level), at = target.cell[level];
        if (at >= 0 && (length < 0 || at < length)) continue;
        int terminator = at == length && table->ends_in_nul && level == table->rank - 1 && action == GW_READS;
        if (level == axis && !terminator) log_record(OUTSIDE, site, holder, target.cell, tagged(axis, length));
        holder = NULL;
    }
    if (holder && axis == table->rank - 1) {
        target.holder = holder, target.table = *table;
        if (action & GW_READS) {
            holder->was_read = 1;
            log_record(READ, site, holder, target.cell, table->value(table, target.cell));
        }
    }
    if (action & GW_WRITES) all->targets[all->target_top++] = target;
}

/* Records the writes to the cells that were last named as targets. */
void gw_wrote(int count) {
    State *all = state();
    all->target_top -= count;
    for (int at = 0; at < count; at++) {
        Target *target = &all->targets[(unsigned char)(all->target_top + at)];
        if (!target->holder) continue;
        gw_value now = target->table.value(&target->table, target->cell), *old = known(target->holder, target->cell);
        /* Clearing the far parts of a padded table tells nothing. */
        if (!old && !target->holder->was_read) continue;
        log_record(!old || remember(old, now) ? WRITE : REWRITE, target->site, target->holder, target->cell, now);
    }
}

/* Returns where a queue's entries are to be put for gw_queue, or NULL if they are too many. */
gw_number *gw_entries(size_t count) { return count <= LONGEST_QUEUE ? state()->entries : NULL; }

static int order_of(const void *one, const void *other) {
    return (*(const gw_number *)one > *(const gw_number *)other) - (*(const gw_number *)one < *(const gw_number *)other);
}

void gw_queue(int site, const void *identity, size_t count, int width, int is_set, int how) {
    Holder *holder = find(identity, QUEUE, 1);
    if (how == GW_DECLARED) holder->number = -1;
    if (holder->number < 0) {
        if (width < 2) return;
        holder->number = state()->made++, holder->length = 0, holder->width = width;
        log_record(NEW_QUEUE, site, holder, ZEROS, tagged(is_set, 0));
    }
    if (holder->length < 0) return;
    if (count > LONGEST_QUEUE) {
        holder->length = -1;
        log_record(OVERFLOWED, site, holder, ZEROS, tagged(0, 0));
        return;
    }
    gw_number *old = holder->entries, *now = state()->entries;
    qsort(now, count, sizeof *now, order_of);
    for (size_t before = 0, after = 0, had = holder->length; before < had || after < count;) {
        int order = before == had ? 1 : after == count ? -1 : order_of(old + before, now + after);
        if (order) log_record(order < 0 ? POP : PUSH, site, holder, ZEROS, tagged(holder->width, order < 0 ? old[before] : now[after]));
        before += order <= 0, after += order >= 0;
    }
    holder->entries = (gw_number *)memcpy(realloc(old, (count + 1) * sizeof *now), now, count * sizeof *now);
    holder->length = count;
}
