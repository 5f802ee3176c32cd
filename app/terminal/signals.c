/* Waiting for the user, and noticing when the program is told to stop. */
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "terminal/front_ends.h"

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

void catch_stop_signals(void)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM};
    struct sigaction action = {.sa_handler = note_signal};
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, NULL);
}

int stop_signal(void)
{
    return caught;
}

bool wait_for_input(int milliseconds)
{
    fd_set readable; /* not poll(), which on macOS does not work on terminals */
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000};
    return !caught && select(STDIN_FILENO + 1, &readable, NULL, NULL, &limit) > 0;
}
