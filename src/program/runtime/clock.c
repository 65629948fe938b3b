/* The run-time library: a pause may also be a loop that watches the clock. Where pauses are left out, so is that. */

/* So many looks at the clock with no draw between them are such a loop. Each further look finds it this much later. */
enum { LOOKS_IN_A_PAUSE = 1000, MILLISECONDS_A_LOOK = 10 };

struct looks { uint64_t count, draws_at_last; };

/* Counts one more look. */
static int is_in_pause(struct looks *looks)
{
    looks->count = draws == looks->draws_at_last && !__nq.next ? looks->count + 1 : 0;
    looks->draws_at_last = draws;
    return looks->count > LOOKS_IN_A_PAUSE;
}

static int64_t milliseconds_ahead(void)
{
    static struct looks at_clock;
    static int64_t ahead;
    if (is_in_pause(&at_clock) && options & HURRIES_CLOCK)
        ahead += MILLISECONDS_A_LOOK;
    return ahead;
}

/* For Windows's kbhit(). A loop that does nothing but wait for a key gets one, and a search that looks for one does not. */
int __nq_key_is_pressed(void)
{
    static struct looks for_key;
    return is_in_pause(&for_key);
}

__attribute__((weak)) clock_t clock(void)
{
    static clock_t (*library_clock)(void);
    library_clock = library_clock ? library_clock : LIBRARY(clock);
    return library_clock() + milliseconds_ahead() * CLOCKS_PER_SEC / 1000;
}

__attribute__((weak)) time_t time(time_t *copy)
{
    static time_t (*library_time)(time_t *);
    library_time = library_time ? library_time : LIBRARY(time);
    time_t now = library_time(NULL) + milliseconds_ahead() / 1000;
    return copy ? *copy = now : now;
}
