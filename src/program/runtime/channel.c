/* The run-time library: messages to and from nqueens. message.rs is the other end. */
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <stdio_ext.h>
#endif

enum { MAX_SIZE = 24, WORDS = 31, BATCH = 256 };

enum kind {
    HELLO, SEEDED, STATE, DRAWN, NEW_SIZE, BEFORE, AFTER, ASK, CATCH_UP, SOLVED, STALE, NO_MEMORY,
    DRAWS_MADE, MORE_DRAWS, REFUSED, PROBE_SHUFFLE, PROBE_CHECK, AS_IT_IS, TRY, DONE, REHEARSE
};

struct message {
    int32_t kind, size;
    int64_t value;
    uint64_t count;
    uint32_t flags;
    uint32_t words[WORDS];
    int8_t board[32];
};

/* Probes come in thousands, so both directions are buffered. */
static struct message inbox[BATCH], outbox[BATCH];
static size_t received, taken, queued;
static int from_parent, to_parent;

static void flush(void)
{
    int error = errno;
    for (size_t sent = 0, all = queued * sizeof *outbox; sent < all;) {
        ssize_t count = write(to_parent, (char *)outbox + sent, all - sent);
        if (count < 0 && errno != EINTR)
            raise(SIGKILL);
        sent += count > 0 ? count : 0;
    }
    queued = 0;
    errno = error;
}

static void queue(struct message message)
{
    outbox[queued++] = message;
    if (queued == BATCH)
        flush();
}

static void tell(struct message message)
{
    queue(message);
    flush();
}

static struct message receive(void)
{
    int error = errno;
    if (taken == BATCH)
        received = taken = 0;
    while (received < (taken + 1) * sizeof *inbox) {
        flush();
        ssize_t count = read(from_parent, (char *)inbox + received, sizeof inbox - received);
        if (count == 0 || (count < 0 && errno != EINTR))
            raise(SIGKILL);
        received += count > 0 ? count : 0;
    }
    errno = error;
    return inbox[taken++];
}

static struct message ask(struct message question)
{
    tell(question);
    return receive();
}

static void tell_draws(void);

/* Keeps what a dying program has written. Flushing is not safe in a handler, but nothing is left to lose. */
static void last_words(int number)
{
    if (errno == ENOMEM)
        tell((struct message){NO_MEMORY});
    tell_draws();
#ifdef __GLIBC__
    /* A loop over scanf or printf is often caught with a stream half locked. */
    __fsetlocking(stdin, FSETLOCKING_BYCALLER);
    __fsetlocking(stdout, FSETLOCKING_BYCALLER);
#endif
    fflush(NULL);
    raise(number);
}

/* How to run, as the flags of the first message say. */
enum {
    IS_PROBING = 1, HAS_ONE_STREAM = 2, SKIPS_PAUSES = 4, JOINS_ERRORS = 8, IS_BUFFERED = 16, IS_WATCHED = 32,
    HAS_SECCOMP = 64, ASKS_FOR_DRAWS = 128, HURRIES_CLOCK = 256, REHEARSES = 512, ZERO_IS_YES = 1024,
    REPLACES_SHUFFLE = 2048, REPLACES_CHECK = 4096
};
static unsigned options;

unsigned __nq_fill, __nq_filled;

__attribute__((constructor(101))) static void begin(void)
{
    static char stack[1 << 16];
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    struct sigaction action = {.sa_handler = last_words, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};

    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);

    /* The first message comes ahead of the program's input, and says where the others come and go. */
    struct message hello;
    if (read(STDIN_FILENO, &hello, sizeof hello) != sizeof hello)
        raise(SIGKILL);
    from_parent = hello.words[0];
    to_parent = hello.words[1];
    options = hello.flags;
    __nq_fill = hello.value * 0x01010101;
    __nq_filled = hello.count;
    if (!(options & IS_BUFFERED))
        setvbuf(stdout, NULL, _IONBF, 0);
    if (options & JOINS_ERRORS)
        dup2(STDOUT_FILENO, STDERR_FILENO);
#ifdef __GLIBC__
    /* It fills new memory with this byte's complement, unless it is 0. */
    mallopt(M_PERTURB, hello.value ? ~hello.value & 0xff : 0);
#endif
    errno = 0;
}
