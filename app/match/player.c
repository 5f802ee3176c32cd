#include "match/player.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/report.h"

enum {
    MAX_REPLY_SIZE = 1 << 20,
    GRACE = 2000,        /* milliseconds for an engine to end by itself */
    LONGEST_POLL = 60000 /* which keeps a wait of many days within an int */
};

const char *fault_name(fault kind)
{
    static const char *const names[] = {"none",         "crash",        "hang",   "time",
                                        "stray-output", "illegal-move", "refusal"};
    return names[kind];
}

const char *colour_letter(tg_colour colour)
{
    return colour == TG_BLACK ? "B" : "W";
}

bool player_blame(player *p, fault kind, const char *format, ...)
{
    if (p->fault)
        return false;
    va_list values;
    va_start(values, format);
    vsnprintf(p->detail, sizeof p->detail, format, values);
    va_end(values);
    make_printable(p->detail, false);
    p->fault = kind;
    return false;
}

/* Waits on one descriptor, or with -1 on none. Returns whether it is ready. */
static bool wait_for(int descriptor, short event, int milliseconds)
{
    struct pollfd events[] = {{descriptor, event}, {STDIN_FILENO, POLLIN}};
    poll(events, 2, milliseconds);
    if (events[1].revents)
        _Exit(EXIT_SUCCESS); /* the keepers see to the engines */
    return events[0].revents;
}

static bool wait_until(player *p, int descriptor, short event, tg_milliseconds deadline)
{
    for (tg_milliseconds left; (left = deadline - steady_now()) > 0;)
        if (wait_for(descriptor, event, left < LONGEST_POLL ? (int)left : LONGEST_POLL))
            return true;
    return player_blame(p, FAULT_HANG, "no reply to '%s' within %g s", p->command,
                        (double)p->timeout / 1000);
}

static bool blame_crash(player *p)
{
    process_end end = end_process(&p->process, GRACE);
    bool by_signal = WIFSIGNALED(end.status);
    int number = by_signal ? WTERMSIG(end.status) : WEXITSTATUS(end.status);
    /* A batch system ends a job by signalling all its processes, and an engine that happens to be
     * first must not lose for it. */
    if (by_signal && (number == SIGTERM || number == SIGKILL))
        wait_for(-1, 0, GRACE);
    return player_blame(p, FAULT_CRASH, "ended %s %d at '%s'%s%s",
                        by_signal ? "by signal" : "with status", number, p->command,
                        *end.last_words ? ": " : "", end.last_words);
}

/* Adds what the engine has written, without carriage returns or leading blanks. */
static bool receive(player *p)
{
    char chunk[1 << 14];
    ssize_t got = read(p->process.output, chunk, sizeof chunk);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR))
        return blame_crash(p);
    bytes *text = &p->received;
    bytes_room(text, sizeof chunk);
    for (ssize_t i = 0; i < got; i++)
        if (chunk[i] != '\r' && (text->size || !isspace((unsigned char)chunk[i])))
            text->data[text->size++] = chunk[i] ? chunk[i] : '?';
    text->data[text->size] = '\0';
    return true;
}

static bool blame_stray(player *p, const char *text, const char *when)
{
    int length = (int)strcspn(text, "\n");
    return player_blame(p, FAULT_STRAY_OUTPUT, "wrote '%.*s' %s '%s'", length < 80 ? length : 80,
                        text, when, p->command);
}

static bool send_line(player *p, const char *line, tg_milliseconds deadline)
{
    for (size_t left = strlen(line); left;) {
        if (!wait_until(p, p->process.input, POLLOUT, deadline))
            return false;
        ssize_t sent = write(p->process.input, line, left);
        if (sent < 0 && errno != EAGAIN && errno != EINTR)
            return blame_crash(p);
        line += sent > 0 ? sent : 0;
        left -= sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

/* Reads up to the empty line that ends a reply, and returns where that is; or NULL. */
static char *read_reply(player *p, tg_milliseconds deadline)
{
    bytes *text = &p->received;
    char *end = NULL;
    while (!end && !p->fault) {
        size_t searched = text->size ? text->size - 1 : 0;
        if (!wait_until(p, p->process.output, POLLIN, deadline) || !receive(p) || !text->size)
            continue;
        if (*text->data != '=' && *text->data != '?')
            blame_stray(p, text->data, "in place of a reply to");
        else if (text->size > MAX_REPLY_SIZE)
            player_blame(p, FAULT_STRAY_OUTPUT, "replied to '%s' with over 1 MB", p->command);
        else
            end = strstr(text->data + searched, "\n\n");
    }
    return end;
}

static bool take_reply(player *p, char *end)
{
    char *start = p->received.data + 1, *rest = end + strspn(end, " \t\n");
    if (*rest)
        return blame_stray(p, rest, "after its reply to");
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    *end = '\0';
    p->reply = start;
    return p->received.data[0] == '=';
}

static TG_PRINTF(2, 0) bool exchange(player *p, const char *format, va_list values)
{
    p->reply = "";
    p->received.size = 0;
    if (p->fault || (*p->command && !receive(p)))
        return false;
    if (p->received.size)
        return blame_stray(p, p->received.data, "after its reply to");
    char *text = present(format_text(format, values)), *line = text_of("%s\n", text);
    snprintf(p->command, sizeof p->command, "%s", text);
    free(text);
    tg_milliseconds deadline = steady_now() + p->timeout;
    char *end = send_line(p, line, deadline) ? read_reply(p, deadline) : NULL;
    free(line);
    return end && take_reply(p, end);
}

bool player_ask(player *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bool succeeded = exchange(p, format, values);
    va_end(values);
    return succeeded;
}

bool player_demand(player *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bool succeeded = exchange(p, format, values);
    va_end(values);
    return succeeded || player_blame(p, FAULT_REFUSAL, "refused '%s': %.80s", p->command, p->reply);
}

bool player_lists(const player *p, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = p->commands; (at = strstr(at, name)); at++)
        if (isspace((unsigned char)at[-1]) && isspace((unsigned char)at[length]))
            return true;
    return false;
}

void player_start(player *p, const entrant *who, tg_milliseconds timeout)
{
    *p = (player){who, start_process(who->words), timeout};
    char *name = text_of("%.60s", player_ask(p, "name") ? p->reply : "");
    const char *version = player_ask(p, "version") ? p->reply : "";
    p->title = make_printable(text_of("%s%s%.60s", name, *version ? " " : "", version), false);
    p->commands = text_of("\n%s\n", player_ask(p, "list_commands") ? p->reply : "");
    free(name);
}

void player_stop(player *p)
{
    /* No reply is awaited: an engine may well end without one. */
    bool is_asked = p->process.keeper && !p->fault && write(p->process.input, "quit\n", 5) > 0;
    if (p->process.keeper)
        end_process(&p->process, is_asked ? GRACE : 0);
    free(p->commands);
    free(p->title);
    free(p->received.data);
    *p = (player){0};
}
