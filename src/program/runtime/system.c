/* The run-time library: pauses, which may be left out, and processes and threads, which a confined program is refused. */

/* The C library's own function of this name. Ours are weak, since a program may use the name for something else. */
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

/* Pauses are for a person who watches. */
static int rest(const struct timespec *length, struct timespec *left)
{
    return options & SKIPS_PAUSES ? 0 : LIBRARY(nanosleep)(length, left);
}

__attribute__((weak)) int nanosleep(const struct timespec *length, struct timespec *left) { return rest(length, left); }
__attribute__((weak)) unsigned sleep(unsigned seconds) { return rest(&(struct timespec){seconds}, NULL) != 0; }

__attribute__((weak)) int usleep(useconds_t micros)
{
    return rest(&(struct timespec){micros / 1000000, micros % 1000000 * 1000}, NULL);
}

/* In the order of `Refusal::ALL`. */
enum refusal { COMMAND, PROCESS, THREAD };

/* The system does the refusing. This only has it reported. */
static void note_refusal(enum refusal what)
{
    static unsigned told;
    if (options & HAS_SECCOMP && !(told >> what & 1))
        tell((struct message){REFUSED, .value = what});
    told |= 1 << what;
}

__attribute__((weak)) int system(const char *command)
{
    note_refusal(COMMAND);
    return LIBRARY(system)(command);
}

__attribute__((weak)) FILE *popen(const char *command, const char *mode)
{
    note_refusal(COMMAND);
    return LIBRARY(popen)(command, mode);
}

__attribute__((weak)) pid_t fork(void)
{
    note_refusal(PROCESS);
    return LIBRARY(fork)();
}

/* The child of a true vfork could not return from here. */
__attribute__((weak)) pid_t vfork(void) { return fork(); }

__attribute__((weak)) int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                                         void *argument)
{
    note_refusal(THREAD);
    return LIBRARY(pthread_create) ? LIBRARY(pthread_create)(thread, attributes, start, argument) : ENOSYS;
}

#if __has_include(<threads.h>)
#include <threads.h>
__attribute__((weak)) int thrd_create(thrd_t *thread, thrd_start_t start, void *argument)
{
    note_refusal(THREAD);
    return LIBRARY(thrd_create) ? LIBRARY(thrd_create)(thread, start, argument) : thrd_error;
}
#endif
