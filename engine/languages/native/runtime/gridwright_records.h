/* Writes records, and those of calls, loops, variables and prints. `engine.tracing.records` has the format.
 * It is a part of gridwright_trace.c. Its state is on the heap, away from the arrays that a program may overrun. */
#include "gridwright_trace.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

enum { READ = 1, WRITE, REWRITE, CHANGE, SEEN, NEW_TABLE, NEW_QUEUE, PUSH, POP, OUTSIDE, OVERFLOWED = 13 };
enum { PRINTED = 14, SET, OPENED, CLOSED, PASS, SPELL };
enum { PART = 20, LONGEST_TEXT = 200, SLOTS = 1 << 16 };
static const char PATH[] = "../gridwright.trace";
static const gw_number ZEROS[3] = {0};

typedef struct { int16_t kind, tag; int32_t site, holder, index[3]; int64_t value; } Record;
typedef struct { int32_t capacity, reach, breadth, quiet; } Header;

typedef struct {
    Header *header;
    /* The number of records, and that of the last one of a table, a queue or a print. */
    int count, busy, last_of_slot[SLOTS];
    gw_number spelled[SLOTS]; /* The keys of some of the texts that are in the file. */
    char text[LONGEST_TEXT + PART];
    size_t length;
    void *tables;
} Writer;

static void *mapped(void) {
#ifdef _WIN32
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
    HANDLE file = CreateFileA(PATH, GENERIC_READ | GENERIC_WRITE, sharing, NULL, OPEN_EXISTING, 0, NULL);
    return MapViewOfFile(CreateFileMappingA(file, NULL, PAGE_READWRITE, 0, 0, NULL), FILE_MAP_WRITE, 0, 0, 0);
#else
    int file = open(PATH, O_RDWR);
    void *memory = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return memory;
#endif
}

static Writer *writer(void) {
    /* It stands among margins, as a stray index usually lands just beside an array. */
    static struct { char before[1 << 14]; Writer *writer; char after[1 << 14]; } kept;
    if (!kept.writer) {
        kept.writer = (Writer *)calloc(1, sizeof(Writer));
        kept.writer->header = (Header *)mapped();
    }
    return kept.writer;
}

static gw_value tagged(int tag, gw_number bits) {
    gw_value value = {tag, bits};
    return value;
}

gw_value gw_real(double real) {
    gw_value value = {GW_REAL, 0};
    memcpy(&value.bits, &real, sizeof real);
    return value;
}

static void put(Writer *file, int number, Record record) {
    ((Record *)file->header)[number] = record;
    if (number > file->count && (file->count = number) == file->header->capacity) _Exit(0);
}

static void log_busy(int kind, int site, int holder, const gw_number *cell, gw_value value) {
    Writer *file = writer();
    Record record = {(int16_t)kind, (int16_t)value.tag, site, holder, {(int32_t)cell[0], (int32_t)cell[1], (int32_t)cell[2]}, value.bits};
    put(file, file->busy = file->count + 1, record);
}

/* Records a step of the program that touches no table. In a quiet stretch it may take no more room. */
static void log_flow(int kind, int site, int slot, gw_value value) {
    Writer *file = writer();
    Record *last = (Record *)file->header + file->count, record = {(int16_t)kind, (int16_t)value.tag, site, slot, {0}, value.bits};
    int quiet = file->count - file->busy > file->header->quiet, *own = &file->last_of_slot[slot % SLOTS];
    if (quiet && kind == CLOSED && last->kind == OPENED) last->kind = 0, file->count--;
    else if (kind != SET && kind != PASS) put(file, file->count + 1, record);
    else put(file, *own = quiet && *own > file->busy ? *own : file->count + 1, record);
}

int gw_begin(int site) { return log_flow(OPENED, site, 0, tagged(0, 0)), site; }
void gw_end(const int *site) { log_flow(CLOSED, *site, 0, tagged(0, 0)); }
void gw_next_pass(int site) { log_flow(PASS, site, site, tagged(0, 0)); }
void gw_assigned(int site, int slot, gw_value value) { log_flow(SET, site, slot, value); }

void gw_add_text(const char *text, size_t length) {
    Writer *file = writer();
    while (length-- && file->length < LONGEST_TEXT) file->text[file->length++] = *text++;
}

void gw_add_item(const char *name) {
    Writer *file = writer();
    if (file->length && !strchr("([", file->text[file->length - 1])) gw_add_text(", ", 2);
    if (*name) gw_add_text(name, strlen(name)), gw_add_text("=", 1);
}

void gw_add_value(gw_value value) {
    char text[32];
    double real;
    memcpy(&real, &value.bits, sizeof real);
    if (value.tag == GW_REAL) snprintf(text, sizeof text, "%g", real);
    else if (value.tag == GW_TEXT && value.bits >= ' ' && value.bits < 127) snprintf(text, sizeof text, "'%c'", (int)value.bits);
    else snprintf(text, sizeof text, "%lld", value.bits);
    gw_add_text(text, strlen(text));
}

void gw_add_field(const char *name, gw_value value) { gw_add_item(name), gw_add_value(value); }

/* A text's key is its FNV-1a hash. */
gw_value gw_text(void) {
    Writer *file = writer();
    uint64_t key = 0xcbf29ce484222325u;
    for (size_t at = 0; at < file->length; at++) key = (key ^ (unsigned char)file->text[at]) * 0x100000001b3u;
    gw_number *known = &file->spelled[key % SLOTS];
    for (size_t start = 0; *known != (gw_number)key && start <= file->length; start += PART) {
        Record record = {SPELL, (int16_t)(file->length - start < PART ? file->length - start : PART), 0, 0, {0}, (int64_t)key};
        memcpy((char *)&record + offsetof(Record, site), file->text + start, PART);
        put(file, file->count + 1, record);
    }
    file->length = 0;
    return tagged(GW_LONG, *known = key);
}

gw_value gw_record(gw_speller *spell, const void *record) {
    gw_add_text("(", 1), spell(record), gw_add_text(")", 1);
    return gw_text();
}

gw_value gw_c_scalar(const void *at, size_t size, char type) {
    if (!type) return tagged(GW_ABSENT, 0);
    if (type == 'f') return gw_real(size == sizeof(float) ? *(const float *)at : *(const double *)at);
    uint64_t bits = 0, sign = (uint64_t)1 << (8 * size - 1);
    memcpy(&bits, at, size);
    if (type == 'i') bits = (bits ^ sign) - sign;
    return tagged(type == 'b' ? GW_TRUTH : type == 'c' ? GW_TEXT : GW_NUMBER, bits);
}

gw_value gw_c_list(const void *first, size_t size, size_t count, char type) {
    gw_add_text("[", 1);
    for (size_t at = 0; at < count && at < GW_MOST_ITEMS; at++) gw_add_field("", gw_c_scalar((const char *)first + at * size, size, type));
    if (count > GW_MOST_ITEMS) gw_add_text(", \xe2\x80\xa6", 5);
    gw_add_text("]", 1);
    return gw_text();
}

void gw_printed(int site, const char *text, size_t length) {
    gw_add_text(text, length);
    if (length) log_busy(PRINTED, site, 0, ZEROS, gw_text());
}

int gw_printf(int site, const char *format, ...) {
    char text[LONGEST_TEXT] = "";
    va_list once, again;
    va_start(once, format);
    va_copy(again, once);
    vsnprintf(text, sizeof text - 1, format, once);
    int printed = vprintf(format, again);
    va_end(again);
    va_end(once);
    return gw_printed(site, text, strlen(text)), printed;
}

int gw_puts(int site, const char *text) { return gw_add_text(text, strlen(text)), gw_printed(site, "\n", 1), puts(text); }

int gw_putchar(int site, int character) {
    char text = character;
    return gw_printed(site, &text, 1), putchar(character);
}
