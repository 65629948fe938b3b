/* The run-time library: the program's board, whatever its type and wherever it counts from. */

/* The flags of what is known of a size. */
enum {
    ROWS_FROM_ONE = 1, COLUMNS_FROM_ONE = 2, DRAWS = 4, USES_RAND = 8, STANDS_IN = 16, SHUFFLE_PROBED = 32, KNOWN = 64
};

/* The flags of a snapshot. Above them is the line of an effect that the stretch has had. */
enum { HAS_DRAWN = 1, IS_DISTURBED = 2, CHECKED_FIRST = 4, EFFECT_SHIFT = 3 };

/* For each size: `value` is the check's yes, `count` its no, and `board` a solution to stand in for a search. */
static struct message sizes[MAX_SIZE + 1];

static struct {
    char *cells;
    int width, is_real, n;
} board;

enum { MAX_BOARD_BYTES = (MAX_SIZE + 1) * sizeof(long double) };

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

static void set_identity(void)
{
    int8_t columns[MAX_SIZE];
    for (int row = 0; row < board.n; row++)
        columns[row] = row;
    set_cells(columns);
}

static char *first_cell(void) { return board.cells + flag(ROWS_FROM_ONE) * board.width; }

static size_t board_bytes(void) { return (size_t)(board.n + flag(ROWS_FROM_ONE)) * board.width; }

static int is_identity(void)
{
    int8_t columns[MAX_SIZE];
    get_cells(columns, board.n);
    for (int row = 0; row < board.n; row++)
        if (columns[row] != row)
            return 0;
    return 1;
}

/* A message with the board and the generator as they are. */
static struct message snapshot(enum kind kind, uint64_t count, int64_t value)
{
    struct message message = {kind, board.n, value, count, draws > 0 ? HAS_DRAWN : 0};
    get_cells(message.board, board.n);
    if (flag(DRAWS))
        get_state(flag(USES_RAND), message.words);
    return message;
}
