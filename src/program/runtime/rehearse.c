/* The run-time library: a rehearsal, in which the parent says how each search goes, whatever the shuffle and the
   check would make of it. */

/* The search under way is to end on `board`, after `count` boards. */
static struct message rehearsed;

static int is_last_board(void) { return search.count + 1 >= rehearsed.count; }

/* A search that asks the check about none of its boards cannot be led to its end. */
static int has_gone_unchecked(void)
{
    enum { MOST_UNCHECKED = 10000 };
    static int unchecked;
    unchecked = search.is_unchecked ? unchecked + 1 : 0;
    return unchecked >= MOST_UNCHECKED;
}

static void rehearse_shuffle(void)
{
    if (is_last_board())
        set_cells(rehearsed.board);
    else
        set_identity();
}

static int is_solution(void)
{
    int8_t columns[MAX_SIZE];
    get_cells(columns, board.n);
    for (int low = 0; low < board.n; low++)
        for (int high = 0; high < low; high++)
            if (columns[high] == columns[low] || abs(columns[high] - columns[low]) == low - high)
                return 0;
    return 1;
}

/* What a right check would return. Sizes 2 and 3 have no solution, and their searches must end too. */
static int64_t rehearsed_answer(void)
{
    int accepts = is_solution() || (search.is_unchecked && is_last_board());
    if (flag(KNOWN))
        return accepts ? sizes[board.n].value : (int64_t)sizes[board.n].count;
    return options & ZERO_IS_YES ? !accepts : accepts;
}

/* Stands in for a displayboard that draws wrongly. */
void __nq_draw(const int *cells, int n)
{
    unsigned layout = n >= 1 && n <= MAX_SIZE ? sizes[n].flags : 0;
    putchar('\n');
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++)
            fputs(cells[row + !!(layout & ROWS_FROM_ONE)] == column + !!(layout & COLUMNS_FROM_ONE) ? "Q " : ". ", stdout);
        putchar('\n');
    }
    putchar('\n');
}
