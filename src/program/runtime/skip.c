/* The run-time library: beginning a skip, and ending it. */

/* The boards that each search, and each stretch of one, tries for real before it asks to skip. */
enum { WATCHED = 2000 };
/* The flags of a skip: whether the caller must reset each board, and whether each starts anew at all. With no skip,
   the last says to ask again after the next stretch. */
enum { IS_RESET = 1, IS_FRESH = 2, ASK_AGAIN = 4 };
/* Fills the cells that a reset has yet to write. No column of any type is made of this byte. */
enum { UNWRITTEN = 0x7b };

struct __nq_skip __nq;

static struct {
    uint64_t count;   /* boards tried */
    uint64_t watched; /* of them, those of this stretch, which all ran for real */
    uint64_t rest;    /* boards to run before the next stretch, after a refusal */
    uint64_t refusals, draws_before, draws_after, seedings;
    int is_unchecked;
    int has_checked_first; /* whether it began with a check, before any shuffle */
    int is_rewritten; /* whether the caller changed the board between this stretch's first two shuffles */
    int is_disturbed; /* whether it has done anything else to the board or the generator in this stretch */
    int effect;       /* the line of one that this stretch has had */
    char shuffled[MAX_BOARD_BYTES]; /* the cells as the last shuffle left them */
} search;

static struct message skip; /* where the skip under way ends */
static long double identity[MAX_SIZE]; /* the cells as a reset leaves them */

static int is_as_shuffled(void) { return !memcmp(search.shuffled, board.cells, board_bytes()); }

static int has_used_generator(void) { return draws != search.draws_after || seedings != search.seedings; }

/* A snapshot at the end of a stretch, which says whether the shuffle alone led there. */
static struct message end_of_stretch(enum kind kind, uint64_t count, int64_t value)
{
    struct message message = snapshot(kind, count, value);
    int is_disturbed = search.is_disturbed || !search.watched || has_used_generator() || !is_as_shuffled();
    message.flags |= (is_disturbed ? IS_DISTURBED : 0) | (unsigned)search.effect << EFFECT_SHIFT;
    message.flags |= search.has_checked_first ? CHECKED_FIRST : 0;
    return message;
}

static void ask_to_skip(void)
{
    skip = ask(end_of_stretch(ASK, search.watched, search.count));
    search.watched = 0;
    if (!skip.count) {
        if (!(skip.flags & ASK_AGAIN))
            search.rest = WATCHED * ((1ULL << search.refusals++) - 1);
        return;
    }
    /* A reset before a shuffle that starts anew makes no difference that the engine could see. */
    int is_reset = skip.flags & IS_RESET || (skip.flags & IS_FRESH && search.is_rewritten);
    __nq.next = __nq.first = is_reset ? __NQ_RESET : __NQ_SHUFFLE;
    __nq.left = skip.count;
    __nq.cells = board.cells;
    __nq.size = board.n;
    __nq.bytes = board_bytes();
    __nq.is_gone = 0;
    set_identity();
    memcpy(identity, first_cell(), board.n * board.width);
}

/* Sets the cells, but for those that the program's own reset has written. */
static void set_unwritten_cells(const int8_t *columns)
{
    char written[MAX_BOARD_BYTES], unwritten[sizeof(long double)];
    memset(unwritten, UNWRITTEN, sizeof unwritten);
    memcpy(written, first_cell(), board.n * board.width);
    set_cells(columns);
    for (int at = 0; at < board.n * board.width; at += board.width)
        if (memcmp(written + at, unwritten, board.width))
            memcpy(first_cell() + at, written + at, board.width);
}

/* Ends a skip, and brings the board and the generator to where the calls so far would have left them. */
void __nq_catch_up(int line)
{
    int next = __nq.next;
    uint64_t checked = skip.count - __nq.left, shuffled = checked + (next == __NQ_CHECK);
    struct message now = skip;

    __nq.next = __NQ_NONE;
    if (shuffled < skip.count)
        now = ask((struct message){CATCH_UP, board.n, line, shuffled});
    set_state(&streams[flag(USES_RAND)], now.words);
    search.count += checked;
    search.is_unchecked = next == __NQ_CHECK;
    search.watched = search.refusals = 0;
    if (__nq.is_gone)
        return;
    if (next == __NQ_OWN_RESET)
        set_unwritten_cells(now.board);
    else if (next == __NQ_SHUFFLE && __nq.first == __NQ_RESET)
        set_identity();
    else
        set_cells(now.board);
    memcpy(search.shuffled, board.cells, board_bytes());
}

/* Where a reset is due, the program may make it in any way that reads no cell. */
void __nq_first_write(int line)
{
    if (__nq.next != __NQ_RESET || __nq.is_gone) {
        __nq_catch_up(line);
        return;
    }
    memset(first_cell(), UNWRITTEN, board.n * board.width);
    __nq.next = __NQ_OWN_RESET;
}

/* Takes a shuffle as a step of the skip, if the program's own reset was a whole one. */
static int follows_own_reset(const volatile void *cells, long long n)
{
    if (__nq.next != __NQ_OWN_RESET || __nq.cells != cells || __nq.size != n)
        return 0;
    if (memcmp(first_cell(), identity, board.n * board.width))
        return 0;
    __nq.next = __NQ_CHECK;
    return 1;
}

/* A skip outlives its board only between two boards that owe nothing to each other. */
void __nq_scope_ends(struct __nq_scope *scope)
{
    int is_board = (uintptr_t)__nq.cells - (uintptr_t)scope->start < scope->bytes;
    if (is_board && skip.flags & IS_FRESH && __nq.next == __nq.first)
        __nq.is_gone = 1;
    else if (is_board || !scope->bytes)
        __nq_look(scope->line);
}
