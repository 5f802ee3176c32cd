#include "match/player.h"

#include <ctype.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "platform/system.h"

enum {
    MAX_REPLY_SIZE = 1 << 20,
    GRACE = 2000 /* milliseconds for an engine to end by itself */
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

bool player_fail(player *p, fault kind, const char *format, ...)
{
    if (p->fault)
        return false;
    FORMAT_INTO(p->detail, format);
    make_printable(p->detail, false);
    p->fault = kind;
    return false;
}

/* Returns whether a read or a write went well, and records a fault if not. */
static bool check_pipe(player *p, pipe_status status)
{
    if (status == PIPE_DONE)
        return true;
    if (status == PIPE_LATE)
        return player_fail(p, FAULT_HANG, "no reply to '%s' within %g s", p->command,
                           (double)p->timeout / 1000);
    process_end end = end_process(&p->process, GRACE);
    wait_if_job_is_ending(&end, GRACE); /* an engine must not lose for being signalled first */
    return player_fail(p, FAULT_CRASH, "ended %s %d at '%s'%s%s",
                       end.by_signal ? "by signal" : "with status", end.number, p->command,
                       *end.last_error ? ": " : "", end.last_error);
}

/* Adds what the engine has written, without carriage returns or leading blanks. */
static bool receive(player *p, tg_milliseconds deadline)
{
    char chunk[1 << 14];
    size_t got = sizeof chunk;
    if (!check_pipe(p, read_from_process(&p->process, chunk, &got, deadline)))
        return false;
    bytes *text = &p->received;
    bytes_room(text, sizeof chunk);
    for (size_t i = 0; i < got; i++)
        if (chunk[i] != '\r' && (text->size || !isspace((unsigned char)chunk[i])))
            text->data[text->size++] = chunk[i] ? chunk[i] : '?';
    text->data[text->size] = '\0';
    return true;
}

static bool fail_for_stray_output(player *p, const char *text, const char *when)
{
    int length = (int)strcspn(text, "\n");
    return player_fail(p, FAULT_STRAY_OUTPUT, "wrote '%.*s' %s '%s'", length < 80 ? length : 80,
                       text, when, p->command);
}

/* Reads up to the empty line that ends a reply, and returns where that is; or NULL. */
static char *read_reply(player *p, tg_milliseconds deadline)
{
    bytes *text = &p->received;
    char *end = NULL;
    while (!end && !p->fault) {
        size_t searched = text->size ? text->size - 1 : 0;
        if (!receive(p, deadline) || !text->size)
            continue;
        if (*text->data != '=' && *text->data != '?')
            fail_for_stray_output(p, text->data, "in place of a reply to");
        else if (text->size > MAX_REPLY_SIZE)
            player_fail(p, FAULT_STRAY_OUTPUT, "replied to '%s' with over 1 MB", p->command);
        else
            end = strstr(text->data + searched, "\n\n");
    }
    return end;
}

static bool take_reply(player *p, char *end)
{
    char *start = p->received.data + 1, *rest = end + strspn(end, " \t\n");
    if (*rest)
        return fail_for_stray_output(p, rest, "after its reply to");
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
    if (p->fault || (*p->command && !receive(p, 0)))
        return false;
    if (p->received.size)
        return fail_for_stray_output(p, p->received.data, "after its reply to");
    char *text = present(format_text(format, values)), *line = text_of("%s\n", text);
    snprintf(p->command, sizeof p->command, "%s", text);
    free(text);
    tg_milliseconds deadline = steady_now() + p->timeout;
    bool is_sent = check_pipe(p, write_to_process(&p->process, line, deadline));
    char *end = is_sent ? read_reply(p, deadline) : NULL;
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

bool player_require(player *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bool succeeded = exchange(p, format, values);
    va_end(values);
    return succeeded || player_fail(p, FAULT_REFUSAL, "refused '%s': %.80s", p->command, p->reply);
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
    bool is_asked = p->process.is_running && !p->fault &&
                    write_to_process(&p->process, "quit\n", 0) == PIPE_DONE;
    if (p->process.is_running)
        end_process(&p->process, is_asked ? GRACE : 0);
    free(p->commands);
    free(p->title);
    free(p->received.data);
    *p = (player){0};
}
