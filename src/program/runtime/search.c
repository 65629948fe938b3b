/* The run-time library, third part: watching, probing and skipping a program's searches. */

/* The boards that each search, and each stretch of one, tries for real before it asks to skip. */
enum { WATCHED = 2000 };
/* How a solve came about. */
enum origin { SHUFFLED, STOOD_IN, ALTERED };
/* The flags of what is known of a size. */
enum {
    ROWS_FROM_ONE = 1, COLUMNS_FROM_ONE = 2, DRAWS = 4, USES_RAND = 8, STANDS_IN = 16, SHUFFLE_PROBED = 32, KNOWN = 64
};

struct __nq_skip __nq = {.weight = 1};

/* For each size: `value` is the check's yes, `count` its no, and `board` a solution to stand in for a search. */
static struct message sizes[MAX_SIZE + 1];

static struct {
    char *cells;
    int width, is_real, n;
} board;

static struct {
    uint64_t count;   /* boards tried */
    uint64_t watched; /* of them, those of this stretch, which all ran for real */
    uint64_t ask_at, draws_before;
    int is_unchecked;
    int effect;       /* the line of one that this stretch has had */
    char shuffled[(MAX_SIZE + 1) * sizeof(long double)]; /* the cells as the last shuffle left them */
} search;

static struct message skip; /* where the skip under way ends */
static int depth, is_followed, is_in_probe, effect;

static int flag(int which) { return !!(sizes[board.n].flags & which); }

#define EACH_CELL_TYPE(USE) \
    if (board.is_real && board.width == sizeof(float)) USE(float); \
    else if (board.is_real && board.width == sizeof(double)) USE(double); \
    else if (board.is_real) USE(long double); \
    else if (board.width == 1) USE(int8_t); \
    else if (board.width == 2) USE(int16_t); \
    else if (board.width == 4) USE(int32_t); \
    else USE(int64_t)

static void get_cells(int8_t *columns, int count)
{
    for (int row = 0; row < count; row++) {
        double cell;
#define GET(type) cell = ((type *)board.cells)[row + flag(ROWS_FROM_ONE)]
        EACH_CELL_TYPE(GET);
        columns[row] = cell > -100 && cell < 100 && cell == (int)cell ? (int)cell - flag(COLUMNS_FROM_ONE) : INT8_MAX;
    }
}

static void set_cells(const int8_t *columns)
{
    for (int row = 0; row < board.n; row++) {
#define SET(type) ((type *)board.cells)[row + flag(ROWS_FROM_ONE)] = columns[row] + flag(COLUMNS_FROM_ONE)
        EACH_CELL_TYPE(SET);
    }
}

static size_t board_bytes(void) { return (size_t)(board.n + flag(ROWS_FROM_ONE)) * board.width; }

/* A message with the board and the generator as they are. */
static struct message snapshot(enum kind kind, uint64_t count, int64_t value)
{
    struct message message = {kind, board.n, value, count, draws > 0};
    get_cells(message.board, board.n);
    if (flag(DRAWS))
        get_state(flag(USES_RAND), message.words);
    return message;
}

void __nq_effect(int line) { effect = line; }

void __nq_stale(int line)
{
    static int is_told;
    if (!is_told++ && !is_probing)
        ask((struct message){STALE, .value = line});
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
    if (next == __NQ_SHUFFLE && __nq.first == __NQ_RESET)
        for (int row = 0; row < board.n; row++)
            now.board[row] = row;
    set_cells(now.board);
    set_state(&streams[flag(USES_RAND)], now.words);
    memcpy(search.shuffled, board.cells, board_bytes());
    search.count += checked;
    search.is_unchecked = next == __NQ_CHECK;
    search.watched = 0;
    search.ask_at = WATCHED;
}

static void new_search(void)
{
    search.count = search.watched = search.is_unchecked = 0;
    search.ask_at = WATCHED;
}

/* Says whether a call is one to follow: not from within another, and with a board that the engine could hold. */
static int enter(const volatile void *cells, int width, int is_real, long long n)
{
    if (depth++)
        return 0;
    __nq_look(0);
    effect = 0;
    is_followed = cells && n >= 1 && n <= MAX_SIZE;
    if (!is_followed)
        return 0;
    if (n != board.n)
        new_search();
    board.cells = (char *)cells, board.width = width, board.is_real = is_real, board.n = n;
    if (!flag(KNOWN) && !is_probing)
        sizes[n] = ask((struct message){NEW_SIZE, n});
    return 1;
}

static int leave(int result)
{
    depth--;
    return result;
}

/* Sets up the next probe, or else takes what the parent has learnt of this size. */
static int next_probe(void)
{
    script = receive();
    draws = streams_drawn = effect = 0;
    if (script.kind == DONE) {
        is_in_probe = is_scripted = 0;
        sizes[board.n] = script;
        set_cells(script.board);
        return 0;
    }
    if (script.kind == TRY) {
        sizes[board.n].flags = script.size;
        set_cells(script.board);
    }
    return is_in_probe = is_scripted = 1;
}

static void answer_probe(int64_t value)
{
    struct message answer = {TRY, effect, value, draws, streams_drawn};
    get_cells(answer.board, board.n + (script.kind == AS_IT_IS));
    queue(answer);
}

int __nq_before_shuffle(const volatile void *cells, int width, int is_real, long long n)
{
    if (!enter(cells, width, is_real, n))
        return 0;
    if (is_probing && !flag(SHUFFLE_PROBED)) {
        tell((struct message){PROBE_SHUFFLE, n});
        if (next_probe())
            return 0;
    }
    if (is_probing || flag(STANDS_IN)) {
        set_cells(sizes[n].board);
        search.is_unchecked = 1;
        return leave(1);
    }
    if (search.watched == 0)
        search.effect = 0;
    if (search.watched < 2) {
        tell(snapshot(BEFORE, search.watched, search.count));
        search.draws_before = draws;
    }
    return 0;
}

int __nq_after_shuffle(void)
{
    if (depth > 1 || !is_followed)
        return leave(0);
    if (is_in_probe) {
        answer_probe(0);
        search.is_unchecked = 1;
        return next_probe() || leave(0);
    }
    if (search.watched < 2)
        tell(snapshot(AFTER, search.watched, draws - search.draws_before));
    search.effect = effect ? effect : search.effect;
    memcpy(search.shuffled, board.cells, board_bytes());
    search.watched++;
    search.is_unchecked = 1;
    return leave(0);
}

static void solved(enum origin origin)
{
    if (!is_probing)
        tell(snapshot(SOLVED, search.count, origin));
    new_search();
}

int __nq_before_check(const volatile void *cells, int width, int is_real, long long n)
{
    /* A second check of a skipped board. */
    if (__nq.next && __nq.next == __nq.first && __nq.cells == cells && __nq.size == n)
        return 1;
    if (!enter(cells, width, is_real, n) || !search.is_unchecked)
        return 0;
    if (is_probing && !flag(KNOWN)) {
        tell((struct message){PROBE_CHECK, n});
        if (next_probe())
            return 0;
    }
    if (!is_probing && !flag(STANDS_IN))
        return 0;
    __nq.answer = sizes[n].value;
    solved(STOOD_IN);
    return leave(1);
}

static void ask_to_skip(void)
{
    struct message question = snapshot(ASK, search.watched, search.count);
    question.flags = search.effect;
    skip = ask(question);
    search.watched = 0;
    search.ask_at *= 2;
    if (skip.count) {
        __nq.next = __nq.first = skip.flags ? __NQ_RESET : __NQ_SHUFFLE;
        __nq.left = skip.count;
        __nq.cells = board.cells;
        __nq.size = board.n;
    }
}

/* Leaves the answer to give in `__nq.answer`. */
int __nq_after_check(long long answer)
{
    __nq.answer = answer;
    if (depth > 1 || !is_followed)
        return leave(0);
    if (is_in_probe) {
        answer_probe(answer);
        if (next_probe())
            return 1;
        __nq.answer = sizes[board.n].value;
        new_search();
    }
    if (is_probing || flag(STANDS_IN))
        return leave(0);

    int64_t yes = sizes[board.n].value, no = sizes[board.n].count;
    int follows_shuffle = search.is_unchecked;
    search.count += follows_shuffle;
    search.is_unchecked = 0;
    if (no == 0 ? answer != 0 : answer == yes) {
        solved(search.count && memcmp(search.shuffled, board.cells, board_bytes()) ? ALTERED : SHUFFLED);
    } else {
        search.effect = effect ? effect : search.effect;
        if (follows_shuffle && search.watched >= search.ask_at)
            ask_to_skip();
    }
    return leave(0);
}
