#include "picture/figures.h"

#include <stdlib.h>
#include <string.h>

static figure position_after(const char *text)
{
    long long move;
    if (!read_number(text, &move) || move < 0 || move > INT32_MAX)
        die("--move takes the number of a move, from 0 up, not '%.40s'", text);
    return (figure){0, (int32_t)move, (int32_t)move};
}

/* "17-40", "17-" or "17..40". */
static figure numbered_moves(const char *text)
{
    char *rest;
    long long first = strtoll(text, &rest, 10), last = INT32_MAX;
    size_t dash = strspn(rest, "-.");
    if (first < 1 || first > INT32_MAX || !dash ||
        (rest[dash] && !read_number(rest + dash, &last)) || last < first)
        die("--moves takes a rising range from 1, like 1-50 or 51-, not '%.40s'", text);
    return (figure){(int32_t)first, last > INT32_MAX ? INT32_MAX : (int32_t)last, (int32_t)first};
}

/* A value may be a list, with commas. */
static void add_each(figure_list *list, const char *text, figure (*read)(const char *))
{
    for (bool has_more = true; has_more;) {
        size_t length = strcspn(text, ",");
        char *part = text_of("%.*s", (int)length, text);
        *APPEND(*list) = read(part);
        free(part);
        has_more = text[length];
        text += length + 1;
    }
}

static void give_captions(figure_list *list, const arguments *args)
{
    size_t count = 0;
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "caption") == 0 && count++ < list->count)
            list->items[count - 1].caption = args->options[i].value;
    if (count > 1 && count != list->count)
        die("there are %zu captions for %zu figure%s: give --caption once, or once for each", count,
            list->count, plural((long long)list->count));
    for (size_t i = 1; count == 1 && i < list->count; i++)
        list->items[i].caption = list->items[0].caption;
}

figure_list figures_from(const arguments *args)
{
    figure_list list = {0};
    for (int i = 0; i < args->option_count; i++) {
        given_option given = args->options[i];
        if (strcmp(given.name, "move") == 0)
            add_each(&list, given.value, position_after);
        else if (strcmp(given.name, "moves") == 0)
            add_each(&list, given.value, numbered_moves);
    }
    if (!list.count)
        *APPEND(list) = (figure){.last = INT32_MAX};
    give_captions(&list, args);
    return list;
}
