/* The run-time library: what a sanitized build needs. The sanitizer's own leak check would have to trace the program,
   which a confined one may not do, so its allocations are counted here. */
#ifdef __GLIBC__

/* The parent finds the lines, as a symbolizer would be another process. The sanitizer keeps the fatal signals. */
const char *__asan_default_options(void)
{
    return "detect_leaks=0:symbolize=0:print_legend=0:color=never:allow_user_segv_handler=0:handle_abort=1:"
           "handle_sigill=1:handle_sigtrap=1:allocator_may_return_null=1:detect_stack_use_after_return=0:"
           "quarantine_size_mb=16:detect_odr_violation=0:disable_coredump=0";
}

/* Only a sanitized build has the first. The others are the ends of the program's code and of its variables. */
__attribute__((weak)) size_t __asan_get_alloc_stack(void *block, void **frames, size_t most, int *thread);
__attribute__((weak)) extern char __executable_start[], _etext[], __data_start[], _end[];
extern void *__libc_stack_end;

/* The blocks in use. Once there are more, a leak is among these already. */
enum { MAX_BLOCKS = 4096 };
static struct {
    uintptr_t hidden_start; /* inverted, so that it is not taken for a pointer of the program's */
    size_t bytes;
    int is_reached;
} blocks[MAX_BLOCKS];
static int block_count;

/* Where the stack ended when the program called exit(). After a return from main, nothing on it counts. */
static char *stack_at_exit;

void __sanitizer_malloc_hook(const volatile void *start, size_t bytes)
{
    if (block_count < MAX_BLOCKS) {
        blocks[block_count].hidden_start = ~(uintptr_t)start;
        blocks[block_count++].bytes = bytes;
    }
}

void __sanitizer_free_hook(const volatile void *start)
{
    for (int at = block_count - 1; at >= 0; at--)
        if (blocks[at].hidden_start == ~(uintptr_t)start) {
            blocks[at] = blocks[--block_count];
            return;
        }
}

__attribute__((weak)) void exit(int status)
{
    stack_at_exit = __builtin_frame_address(0);
    LIBRARY(exit)(status);
    __builtin_unreachable();
}

/* Marks each block that a pointer in this memory leads to. */
static void reach_from(const char *start, const char *end)
{
    for (const uintptr_t *word = (const uintptr_t *)start; (const char *)(word + 1) <= end; word++)
        for (int at = 0; *word && at < block_count; at++) {
            uintptr_t block = ~blocks[at].hidden_start;
            if (!blocks[at].is_reached && *word - block <= blocks[at].bytes) {
                blocks[at].is_reached = 1;
                reach_from((char *)block, (char *)block + blocks[at].bytes);
            }
        }
}

/* Reports the first block that the program's own code allocated and can no longer reach, as the sanitizer would. */
__attribute__((destructor(102))) static void report_leak(void)
{
    if (!__asan_get_alloc_stack)
        return;
    board.cells = NULL;
    reach_from(__data_start, _end);
    if (stack_at_exit)
        reach_from(stack_at_exit, __libc_stack_end);
    for (int at = 0; at < block_count; at++) {
        void *frames[8] = {0};
        int thread;
        size_t depth = __asan_get_alloc_stack((void *)~blocks[at].hidden_start, frames, 8, &thread);
        /* The first frame is malloc itself. What the C library allocates for its own use is no leak. */
        int is_own = (char *)frames[1] >= __executable_start && (char *)frames[1] < _etext;
        if (is_own && !blocks[at].is_reached) {
            dprintf(STDERR_FILENO, "\nERROR: AddressSanitizer: leak\n");
            for (size_t frame = 0; frame < depth; frame++)
                dprintf(STDERR_FILENO, "    #%zu %p\n", frame, frames[frame]);
            return;
        }
    }
}

#endif
