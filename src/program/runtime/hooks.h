/* What a wrapped program calls. It is put before each source file, so it must suit every dialect of C and C++. */
#ifdef __cplusplus
extern "C" {
#endif

enum { __NQ_NONE, __NQ_RESET, __NQ_SHUFFLE, __NQ_CHECK, __NQ_OWN_RESET };

/* While `next` is not NONE, a search is being skipped: the board and the generator lag behind the calls. */
struct __nq_skip {
    int next;                 /* the step that the search takes next */
    int first;                /* the step that begins each board */
    long long left;           /* boards to go, this one included */
    const volatile void *cells;
    long long size;
    unsigned long bytes;      /* those of the cells */
    int is_gone;              /* the cells were a local array's, whose block has ended */
    long long answer;         /* what a check that is not run returns */
    unsigned long long stale; /* a bit for each scratch variable that a shuffle or check has written last */
};
extern struct __nq_skip __nq;
/* What the first so many variables hold before the program sets them: four times the same byte. The others hold 0. */
extern unsigned __nq_fill, __nq_filled;

/* Lasts as long as a local variable that may hold the board. If its cells may lie elsewhere, `bytes` is 0. */
struct __nq_scope {
    const volatile void *start;
    unsigned long bytes;
    int line;
};

void __nq_catch_up(int line);
void __nq_first_write(int line);
void __nq_scope_ends(struct __nq_scope *scope);
void __nq_effect(int line);
void __nq_stale(int line);
void __nq_draw(const int *cells, int size);
/* A `before` says whether to leave the real function out, and an `after` whether to call it again. */
int __nq_before_shuffle(const volatile void *cells, int width, int is_real, long long size);
int __nq_after_shuffle(void);
int __nq_before_check(const volatile void *cells, int width, int is_real, long long size);
int __nq_after_check(long long answer);

#define __NQ_INLINE static __inline__ __attribute__((always_inline, unused))

__NQ_INLINE unsigned __nq_fill_of(unsigned variable)
{
    return variable < __nq_filled ? __nq_fill : 0;
}

/* Takes one step of a skipped search, if it is the step that was due. */
__NQ_INLINE int __nq_skips(int step, const volatile void *cells, long long size)
{
    if (__builtin_expect(__nq.next != step || __nq.cells != cells || __nq.size != size, 0))
        return 0;
    if (step != __NQ_CHECK) {
        __nq.next = step + 1;
        __nq.is_gone = 0;
        return 1;
    }
    if (__builtin_expect(__nq.left == 1, 0))
        return 0;
    __nq.left--;
    __nq.next = __nq.first;
    return 1;
}

/* Comes before anything else that could see the board, or change what the search depends on. */
__NQ_INLINE void __nq_look(int line)
{
    if (__builtin_expect(__nq.next != __NQ_NONE, 0))
        __nq_catch_up(line);
}

/* Comes in place of that where cells are only written, which may be a reset. */
__NQ_INLINE void __nq_write(int line)
{
    if (__nq.next != __NQ_NONE && __nq.next != __NQ_OWN_RESET)
        __nq_first_write(line);
}

/* Comes before each use of an element of any array, and gives the address back. */
__NQ_INLINE void *__nq_uses(const volatile void *memory, unsigned long bytes, int is_write, int line)
{
    unsigned long start = (unsigned long)memory, cells = (unsigned long)__nq.cells;
    if (__nq.next != __NQ_NONE && start < cells + __nq.bytes && cells < start + bytes) {
        if (is_write)
            __nq_write(line);
        else
            __nq_look(line);
    }
    return (void *)memory;
}

__NQ_INLINE void __nq_reads(int variable, int line)
{
    if (__builtin_expect(__nq.stale >> variable & 1, 0))
        __nq_stale(line);
}

__NQ_INLINE void __nq_sets(int variable)
{
    __nq.stale &= ~(1ULL << variable);
}

#undef __NQ_INLINE
#ifdef __cplusplus
}
#endif
