/* The run-time library: any platform's random() and rand(). The parent does the seeding. */

enum recurrence { ADDITIVE, LEHMER, MICROSOFT, WIDE };

static struct stream {
    int is_seeded, is_started, is_drawn;
    unsigned seed;
    struct message start; /* the state that `start.value` seeds, if `start.count` is 1 */
    uint32_t ring[32];    /* the last words, or the state from ring[1] */
    unsigned next;
} streams[2];

static long (*library_random)(void);
static void (*library_srandom)(unsigned);

static uint64_t draws;
static unsigned streams_drawn;
/* How often it has seeded, and how often it did so with a draw since the time before. */
static uint64_t seedings, reseedings;
/* Which of these it has called. */
enum { CALLS_RANDOM = 1, CALLS_RAND = 2, CALLS_SRANDOM = 4, CALLS_SRAND = 8 };
static unsigned calls;
/* The step of a search that it is in the middle of. */
static int running;

/* The parent hands out draws in parts: so many of the generator's own, or planted ones. These are a part's flags. */
enum { IS_PLANTED = 1, HAS_STATE = 2 };
enum { MAX_PLANTED = 256 * WORDS };
static uint32_t planted[MAX_PLANTED];
static uint64_t part_start, part_end;
static int is_planted;

/* The parent hears this often that the program is still drawing. */
enum { HEARTBEAT = 1 << 18 };

/* A probe's draws: `count` words, and then those of a generator whose state is `value`, below the mask `flags`. */
static struct message script;
static int is_scripted;

__attribute__((destructor(101))) static void tell_draws(void)
{
    tell((struct message){DRAWS_MADE, running, reseedings, draws, calls});
}

static uint32_t wide(uint64_t *state)
{
    *state = *state * 6364136223846793005ULL + 1;
    return *state >> 33;
}

static void set_state(struct stream *stream, const uint32_t *words)
{
    memcpy(stream->ring + 1, words, WORDS * sizeof *words);
    stream->next = 0;
}

static int64_t seed_of(const struct stream *stream) { return stream->is_seeded ? (int64_t)stream->seed : -1; }

static struct stream *started(int which)
{
    struct stream *stream = &streams[which];
    if (!stream->is_started) {
        if (!stream->start.count || stream->start.value != seed_of(stream))
            stream->start = ask((struct message){STATE, .value = seed_of(stream), .flags = which});
        set_state(stream, stream->start.words);
        stream->is_started = 1;
    }
    return stream;
}

static void get_state(int which, uint32_t *words)
{
    struct stream *stream = started(which);
    for (unsigned i = 0; i < WORDS; i++)
        words[i] = stream->ring[(stream->next + 1 + i) % 32];
}

static void first_draw(int which)
{
    static int64_t told = -2;
    struct stream *stream = started(which);
    if (told != seed_of(stream))
        tell((struct message){DRAWN, .value = told = seed_of(stream)});
    stream->is_drawn = 1;
}

/* A part of no draws ends the program. */
static void next_part(int which)
{
    struct message part = ask((struct message){MORE_DRAWS, .count = draws});
    if (part.count == 0) {
        fflush(NULL);
        tell_draws();
        _exit(0);
    }
    part_start = draws;
    part_end = draws + part.count;
    is_planted = part.flags & IS_PLANTED;
    for (uint64_t at = 0; is_planted && at < part.count; at += WORDS)
        memcpy(planted + at, receive().words, sizeof part.words);
    if (part.flags & HAS_STATE)
        set_state(started(which), part.words);
}

static inline uint32_t draw(int which, unsigned call)
{
    calls |= call;
    __nq_look(0);
    if (options & ASKS_FOR_DRAWS && draws == part_end)
        next_part(which);
    else if (options & ASKS_FOR_DRAWS && draws % HEARTBEAT == 0)
        tell_draws();
    draws++;
    streams_drawn |= 1 << which;
    if (library_random && which == 0)
        return library_random();
    if (is_scripted)
        return draws <= script.count ? script.words[draws - 1] : wide((uint64_t *)&script.value) & script.flags;

    struct stream *stream = &streams[which];
    uint32_t *ring = stream->ring;
    if (!stream->is_drawn)
        first_draw(which);
    if (is_planted)
        return planted[draws - 1 - part_start];
    switch (stream->start.flags) {
    case ADDITIVE: {
        unsigned next = stream->next++;
        return (ring[next % 32] = ring[(next - 31) % 32] + ring[(next - 3) % 32]) >> 1;
    }
    case LEHMER:
        return ring[1] = (uint64_t)(ring[1] ? ring[1] : 123459876) * 16807 % 2147483647;
    case MICROSOFT:
        return (ring[1] = ring[1] * 214013 + 2531011) >> 16 & 0x7fff;
    default: {
        uint64_t state = (uint64_t)ring[2] << 32 | ring[1];
        uint32_t value = wide(&state);
        ring[1] = state;
        ring[2] = state >> 32;
        return value;
    }
    }
}

static void seed_stream(int which, unsigned seed, unsigned call)
{
    struct stream *stream = &streams[which];
    calls |= call;
    __nq_look(0);
    if (!stream->is_seeded || stream->seed != seed)
        tell((struct message){SEEDED, .value = seed});
    seedings++;
    reseedings += stream->is_drawn;
    if (library_srandom && which == 0)
        library_srandom(seed);
    stream->is_seeded = 1;
    stream->is_started = stream->is_drawn = 0;
    stream->seed = seed;
}

/* Weak, since a program may bring its own. */
__attribute__((weak)) long random(void) { return draw(0, CALLS_RANDOM); }
__attribute__((weak)) int rand(void) { return draw(!(options & HAS_ONE_STREAM), CALLS_RAND); }
__attribute__((weak)) void srandom(unsigned seed) { seed_stream(0, seed, CALLS_SRANDOM); }
__attribute__((weak)) void srand(unsigned seed) { seed_stream(!(options & HAS_ONE_STREAM), seed, CALLS_SRAND); }

/* The size of the state chooses among the C library's generators, so from here on the library draws. */
__attribute__((weak)) char *initstate(unsigned seed, char *state, size_t size)
{
    tell((struct message){SEEDED, .value = seed});
    tell((struct message){DRAWN, .value = seed});
    library_random = LIBRARY(random);
    library_srandom = LIBRARY(srandom);
    return LIBRARY(initstate)(seed, state, size);
}
