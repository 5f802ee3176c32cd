#include "platform/console.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include "platform/posix.h"
#include "platform/signals.h"

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void terminal_size(int *columns, int *rows)
{
    struct winsize size = {0};
    bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *columns = is_known ? size.ws_col : 80;
    *rows = is_known ? size.ws_row : 24;
}

/* Not by poll(), which on macOS does not work on terminals. */
bool wait_for_event(bool wants_input, tg_milliseconds timeout)
{
    fd_set readable;
    FD_ZERO(&readable);
    if (wake_pipe[0] >= 0)
        FD_SET(wake_pipe[0], &readable);
    if (wants_input)
        FD_SET(STDIN_FILENO, &readable);
    struct timeval limit = {(time_t)(timeout / 1000), (suseconds_t)(timeout % 1000) * 1000};
    if (stop_signal())
        return false;
    int ready = select(FD_SETSIZE, &readable, NULL, NULL, timeout < 0 ? NULL : &limit);
    bool has_input = ready < 0 ? errno == EBADF : FD_ISSET(STDIN_FILENO, &readable);
    drain_wake_pipe();
    return has_input;
}

void read_more(line_reader *in)
{
    if (in->size == sizeof in->bytes || in->has_ended)
        return;
    ssize_t got = read(STDIN_FILENO, in->bytes + in->size, sizeof in->bytes - in->size);
    in->size += got > 0 ? (size_t)got : 0;
    in->has_ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
}

bool has_line(const line_reader *in)
{
    return in->has_ended || in->size == sizeof in->bytes || memchr(in->bytes, '\n', in->size);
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
