#include "common/console.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "common/report.h"

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

void catch_stop_signals(void)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM};
    struct sigaction action = {.sa_handler = note_signal};
    struct sigaction hangup;
    bool is_under_nohup = sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler == SIG_IGN;
    for (int i = 0; i < COUNT_OF(signals); i++)
        if (signals[i] != SIGHUP || !is_under_nohup)
            sigaction(signals[i], &action, NULL);
}

int stop_signal(void)
{
    return caught;
}

void pass_on_stop_signal(void)
{
    if (!caught)
        return;
    fflush(stdout);
    signal(caught, SIG_DFL);
    raise(caught);
}

bool wait_for_input(int milliseconds)
{
    fd_set readable; /* not poll(), which on macOS does not work on terminals */
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000};
    return !caught && select(STDIN_FILENO + 1, &readable, NULL, NULL, &limit) > 0;
}

void read_more(line_reader *in)
{
    if (in->size == sizeof in->bytes || in->has_ended)
        return;
    ssize_t got = read(STDIN_FILENO, in->bytes + in->size, sizeof in->bytes - in->size);
    in->size += got > 0 ? (size_t)got : 0;
    in->has_ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
}

bool take_line(line_reader *in, typed_line *line)
{
    while (in->size) {
        const char *feed = memchr(in->bytes, '\n', in->size);
        size_t length = feed ? (size_t)(feed - in->bytes) : in->size;
        line->is_cut = length == sizeof in->bytes;
        if (!feed && !line->is_cut && !in->has_ended)
            return false;
        for (size_t i = 0; i < length; i++)
            line->text[i] = (char)(in->bytes[i] ? in->bytes[i] : 0x7F);
        line->text[length] = '\0';
        length += feed != NULL;
        in->size -= length;
        memmove(in->bytes, in->bytes + length, in->size);
        bool is_dropped = in->is_skipping;
        in->is_skipping = !feed;
        if (!is_dropped)
            return true;
    }
    return false;
}
