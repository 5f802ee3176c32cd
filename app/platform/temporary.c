/* The hidden files that outputs are written to first. An error or a signal that ends the program
 * removes them. */
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/new_file.h"
#include "platform/posix.h"

enum {
    MOST_AT_ONCE = 8 /* a command has two at most */
};

/* Whoever takes a name out of here owns it, so a handler never meets one that has been freed. */
static _Atomic(char *) names[MOST_AT_ONCE];

/* Safe in a signal handler. */
static void remove_all_temporaries(void)
{
    for (int i = 0; i < MOST_AT_ONCE; i++) {
        char *name = atomic_exchange(&names[i], NULL);
        if (name)
            unlink(name);
    }
}

static void remove_and_end(int number)
{
    remove_all_temporaries();
    signal(number, SIG_DFL);
    raise(number);
}

/* Only where the signal would end the program: a command's own handler finishes its files. */
static void watch_signals(void)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGPIPE, SIGXCPU, SIGALRM};
    struct sigaction action = {.sa_handler = remove_and_end}, current;
    sigfillset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(signals); i++)
        if (sigaction(signals[i], NULL, &current) == 0 && current.sa_handler == SIG_DFL)
            sigaction(signals[i], &action, NULL);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the list holds names that are to be freed */
static bool exchange_name(char *old, char *fresh)
{
    for (int i = 0; i < MOST_AT_ONCE; i++)
        if (atomic_compare_exchange_strong(&names[i], &(char *){old}, fresh))
            return true;
    return false;
}

/* Signals wait until the file is on the list. */
static int create_listed(char *name, mode_t mode)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), cause = errno;
    bool is_listed = descriptor < 0 || exchange_name(NULL, name);
    assert(is_listed);
    (void)is_listed;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return descriptor;
}

int temporary_open(char **name, const char *beside, mode_t mode)
{
    const char *slash = strrchr(beside, '/');
    int folder_length = slash ? (int)(slash + 1 - beside) : 0;
    watch_signals();
    set_exit_cleanup(remove_all_temporaries);
    for (int attempt = 0;; attempt++) {
        *name = text_of("%.*s" TEMPORARY_PREFIX "%ld-%d", folder_length, beside, (long)getpid(),
                        attempt);
        int descriptor = create_listed(*name, mode), cause = errno;
        if (descriptor >= 0)
            return descriptor;
        free(*name);
        *name = NULL;
        errno = cause;
        if (cause != EEXIST)
            return -1;
    }
}

void temporary_remove(char *name)
{
    unlink(name);
    if (exchange_name(name, NULL))
        free(name);
}
