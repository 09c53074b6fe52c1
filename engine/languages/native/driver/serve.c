/* Runs the program that it is linked into again and again, each time in a copy of a process that has not yet begun it.
 * `engine.judge.warm` has the protocol. It compiles as C or C++, and does nothing unless it is started as a server.
 * It has no globals and leaves the heap alone, so a program finds its memory as it would in a fresh process. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOM = 8 << 20 };

static void receive(int from, unsigned char *to, size_t size) {
    for (ssize_t got; size; to += got, size -= got)
        if ((got = read(from, to, size)) <= 0) _exit(0);
}

static void send_all(int to, const unsigned char *from, size_t size) {
    for (ssize_t sent; size; from += sent, size -= sent)
        if ((sent = write(to, from, size)) <= 0) _exit(1);
}

static size_t receive_number(int from) {
    unsigned char bytes[4];
    receive(from, bytes, 4);
    return (size_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static unsigned char *put_number(unsigned char *to, size_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) *to++ = number >> shift & 255;
    return to;
}

/* Appends a file's length and its bytes. A file that is not there counts as empty. */
static unsigned char *put_file(unsigned char *to, const unsigned char *end, int file) {
    off_t size = file < 0 ? 0 : lseek(file, 0, SEEK_END);
    if (size + 12 > end - to || (size && pread(file, to + 4, size, 0) != size)) _exit(1);
    return put_number(to, size) + size;
}

/* Makes a standard stream hold just these bytes. Cutting a file to nothing would have ext4 write it to the disk. */
static void refill(int stream, const char *name, const unsigned char *bytes, size_t size) {
    unlink(name);
    int file = open(name, O_RDWR | O_CREAT, 0600);
    if (file < 0 || (size && pwrite(file, bytes, size, 0) != (ssize_t)size) || dup2(file, stream) < 0) _exit(1);
    close(file);
}

/* Its priority puts it before the constructors of the program's globals. It returns only in a copy. */
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("GRIDWRIGHT_SERVE")) return;
    int requests = dup(0), replies = dup(1);
    unsigned char *start = (unsigned char *)mmap(0, ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (start == MAP_FAILED) _exit(1);
    for (unsigned char *at = put_number(start, 0), *end = start + ROOM;;) {
        send_all(replies, start, at - start);
        at = start;
        for (size_t count = receive_number(requests); count; count--) {
            size_t size = receive_number(requests);
            if (size + 16 > (size_t)(end - at)) _exit(1);
            receive(requests, at, size);
            refill(0, ".stdin", at, size);
            refill(1, ".stdout", at, 0);
            pid_t copy = fork();
            if (!copy) {
                close(requests), close(replies), munmap(start, ROOM);
                return;
            }
            int status;
            if (copy < 0 || waitpid(copy, &status, 0) < 0) _exit(1);
            int results = open(".results", O_RDONLY);
            at = put_file(put_file(put_number(at, status != 0), end, 1), end, results);
            if (results >= 0) close(results), unlink(".results");
        }
    }
}
