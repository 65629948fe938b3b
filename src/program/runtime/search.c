/* The run-time library: watching and probing a program's shuffle and check. */

/* How a solve came about. */
enum origin { SHUFFLED, STOOD_IN, ALTERED };

/* More than 10,000 trials of every size need. A program that asks for more does not take them for solutions. */
enum { MOST_STAND_INS = 1 << 18 };
static uint64_t stand_ins;

static int depth, is_followed, is_in_probe, effect;

static int is_probing(void) { return options & IS_PROBING; }

void __nq_effect(int line) { effect = line; }

void __nq_stale(int line)
{
    static int is_told;
    if (!is_told++ && !is_probing())
        ask((struct message){STALE, .value = line});
}

static void new_search(void)
{
    search.count = search.watched = search.rest = search.refusals = search.is_unchecked = search.has_checked_first = 0;
}

/* Says whether a call is one to follow: not from within another, and with a board that the engine could hold. */
static int enter(int step, const volatile void *cells, int width, int is_real, long long n)
{
    if (depth++)
        return 0;
    __nq_look(0);
    effect = 0;
    running = step;
    is_followed = options & IS_WATCHED && cells && n >= 1 && n <= MAX_SIZE;
    if (!is_followed)
        return 0;
    if (n != board.n)
        new_search();
    board.cells = (char *)cells, board.width = width, board.is_real = is_real, board.n = n;
    if (!flag(KNOWN) && !is_probing())
        sizes[n] = ask((struct message){NEW_SIZE, n});
    return 1;
}

static int leave(int result)
{
    if (!--depth)
        running = __NQ_NONE;
    return result;
}

/* Whether a rehearsal leaves out the call that has just been entered. */
static int is_replaced(int option) { return options & option && depth == 1 && is_followed && !is_in_probe; }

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
    if (follows_own_reset(cells, n))
        return 1;
    if (!enter(__NQ_SHUFFLE, cells, width, is_real, n))
        return 0;
    if (is_probing() && !flag(SHUFFLE_PROBED)) {
        tell((struct message){PROBE_SHUFFLE, n});
        if (next_probe())
            return 0;
    }
    if ((is_probing() || flag(STANDS_IN)) && stand_ins < MOST_STAND_INS) {
        stand_ins += !search.is_unchecked;
        set_cells(sizes[n].board);
        search.is_unchecked = 1;
        return leave(1);
    }
    if (is_probing())
        _exit(0);
    if (options & REHEARSES && has_gone_unchecked())
        new_search();
    if (search.watched == 0) {
        search.effect = 0;
        search.seedings = seedings;
        search.is_disturbed = search.rest > 0;
    }
    if (search.watched == 1)
        search.is_rewritten = !is_as_shuffled();
    if (search.watched >= 1 && !search.is_disturbed) {
        int is_board_due = search.is_rewritten ? is_identity() : is_as_shuffled();
        search.is_disturbed = !is_board_due || search.is_unchecked || has_used_generator();
    }
    if (search.watched < 2) {
        tell(snapshot(BEFORE, search.watched, search.count));
        search.draws_before = draws;
    }
    if (options & REHEARSES && search.watched == 0)
        rehearsed = ask((struct message){REHEARSE, n});
    if (!is_replaced(REPLACES_SHUFFLE))
        return 0;
    __nq_after_shuffle();
    return 1;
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
    if (options & REHEARSES)
        rehearse_shuffle();
    search.effect = effect ? effect : search.effect;
    memcpy(search.shuffled, board.cells, board_bytes());
    search.draws_after = draws;
    search.watched++;
    search.is_unchecked = 1;
    return leave(0);
}

static void solved(enum origin origin)
{
    if (!is_probing())
        tell(end_of_stretch(SOLVED, search.count, origin));
    new_search();
}

static int is_check_left_out(const volatile void *cells, int width, int is_real, long long n)
{
    /* A second check of a skipped board. */
    if (__nq.next && __nq.next == __nq.first && __nq.cells == cells && __nq.size == n && !__nq.is_gone)
        return 1;
    if (!enter(__NQ_CHECK, cells, width, is_real, n) || !search.is_unchecked)
        return 0;
    if (is_probing() && !flag(KNOWN)) {
        tell((struct message){PROBE_CHECK, n});
        if (next_probe())
            return 0;
    }
    if (!is_probing() && !flag(STANDS_IN))
        return 0;
    __nq.answer = sizes[n].value;
    solved(STOOD_IN);
    return leave(1);
}

int __nq_before_check(const volatile void *cells, int width, int is_real, long long n)
{
    if (is_check_left_out(cells, width, is_real, n))
        return 1;
    if (!is_replaced(REPLACES_CHECK))
        return 0;
    __nq_after_check(0);
    return 1;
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
    } else if (options & REHEARSES) {
        __nq.answer = answer = rehearsed_answer();
    }
    if (is_probing() || flag(STANDS_IN))
        return leave(0);

    int64_t yes = sizes[board.n].value, no = sizes[board.n].count;
    int follows_shuffle = search.is_unchecked;
    search.count += follows_shuffle;
    search.is_unchecked = 0;
    if (no == 0 ? answer != 0 : answer == yes) {
        solved(search.count && !is_as_shuffled() ? ALTERED : SHUFFLED);
    } else {
        search.has_checked_first |= search.count == 0;
        search.effect = effect ? effect : search.effect;
        if (follows_shuffle && search.rest && search.watched >= search.rest)
            search.watched = search.rest = 0;
        else if (follows_shuffle && !search.rest && search.watched >= WATCHED)
            ask_to_skip();
    }
    return leave(0);
}
