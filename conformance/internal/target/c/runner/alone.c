/* A call whose arguments a submission has chosen is the last that its worker makes. The instructor's code runs
 * unconfined, so for such a call it is sealed: it can allocate memory, print and reply, and anything else stops it. */

static int trusted, alone, sealed;

#if defined __linux__ && (defined __x86_64__ || defined __aarch64__)
#include <sys/prctl.h>
#include <sys/syscall.h>

/* The kernel's own headers are not always installed. */
struct filter { uint16_t code; uint8_t if_true, if_false; uint32_t operand; };
enum { LOAD_WORD = 0x20, IF_EQUAL = 0x15, RETURN = 0x06, TRAP = 0x30000, ALLOW = 0x7fff0000, FILTER_MODE = 2 };
#ifdef __x86_64__
#define ARCHITECTURE 0xc000003e
#define SYS_DUPLICATE SYS_dup2
#else
#define ARCHITECTURE 0xc00000b7
#define SYS_DUPLICATE SYS_dup3
#endif
#define ALLOWED(name) {IF_EQUAL, 0, 1, SYS_##name}, {RETURN, 0, 0, ALLOW}

static int seal(void) {
    static const struct filter filter[] = {
        {LOAD_WORD, 0, 0, 4}, {IF_EQUAL, 1, 0, ARCHITECTURE}, {RETURN, 0, 0, TRAP}, {LOAD_WORD, 0, 0, 0},
        ALLOWED(brk), ALLOWED(mmap), ALLOWED(munmap), ALLOWED(mremap), ALLOWED(mprotect), ALLOWED(madvise),
        ALLOWED(futex), ALLOWED(getrandom), ALLOWED(rt_sigreturn), ALLOWED(rt_sigprocmask), ALLOWED(sigaltstack),
        ALLOWED(write), ALLOWED(lseek), ALLOWED(pread64), ALLOWED(DUPLICATE),
        ALLOWED(getpid), ALLOWED(writev), ALLOWED(exit_group), {RETURN, 0, 0, TRAP},
    };
    struct { unsigned short length; const struct filter *filter; } all = {sizeof filter / sizeof *filter, filter};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && prctl(PR_SET_SECCOMP, (long)FILTER_MODE, &all) == 0;
}
#else
static int seal(void) { return 0; }
#endif

static void be_alone(void) {
    alone = 1;
    sealed = trusted && seal();
    if (trusted && !sealed) trenta_fail("unsure", "", "");
}
