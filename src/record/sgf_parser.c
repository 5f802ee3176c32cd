/* SGF's grammar, with the faults that real files have. The parser keeps the open parentheses in an
 * array and does not recurse, so deep nesting cannot overflow the stack. */
#include <stdio.h>

#include "base/unicode.h"
#include "record/read_state.h"
#include "record/sgf_properties.h"
#include "record/sgf_scan.h"

/* The point that a variation starts from, to go back to at its ')'. */
typedef struct branching {
    tg_node *node;
    tg_node **link; /* where its first node is attached */
} branching;

typedef struct parser {
    tg_read_state *state;
    tg_record *record;
    const char *at, *end;
    tg_node *node;       /* the latest on this line */
    tg_node **link;      /* where the next node goes: its child, or its last child's sibling */
    tg_property **tail;  /* where the next value goes; NULL until a node is open */
    tg_property *move;   /* this node's */
    tg_property *latest; /* of the values that attach() has given this node */
    bool seen_move;      /* in the whole tree */
    const char *opening; /* the '(' that this node directly follows, or NULL */
    branching *forks;
    int32_t depth, fork_capacity;
    bool warned_of_names;
    int32_t plain_moves;
    unsigned last_letter; /* in those, counted from 'a' */
} parser;

TG_ALWAYS_INLINE void begin_node(parser *p)
{
    tg_node *node = *p->link = tg_tree_node(p->record, p->node);
    if (!node)
        return;
    p->node = node;
    p->link = &node->child;
    p->tail = &node->properties;
    p->move = p->latest = NULL;
}

TG_ALWAYS_INLINE void attach(parser *p, tg_property *property, const char *at)
{
    if (!property)
        return;
    property->offset = (uint32_t)(at - p->state->start);
    *p->tail = p->latest = property;
    p->tail = &property->next;
    if (tg_is_move(property)) {
        p->move = property;
        p->seen_move = true;
    }
}

/* The later of a move's two letters, counted from 'a'; or more than any if one is not small. */
static inline unsigned later_letter(const char *move)
{
    return TG_MAX((unsigned)(move[3] - 'a'), (unsigned)(move[4] - 'a'));
}

static inline bool is_plain_move(const char *at, const char *end)
{
    if (end - at < 6)
        return false;
    int mover = at[1] == 'W' ? 'B' : at[1]; /* so that no branch depends on the colour */
    return !((at[0] ^ ';') | (mover ^ 'B') | (at[2] ^ '[') | (at[5] ^ ']')) &&
           later_letter(at) <= 'z' - 'a';
}

/* Nearly all of a file is ";B[pd]", so that is read in one go. The loop works on locals, which the
 * compiler can keep in registers. */
TG_NOINLINE static void read_plain_moves(parser *p)
{
    const char *at = p->at, *end = p->end, *start = p->state->start;
    tg_node *last = p->node, **link = p->link;
    unsigned last_letter = p->last_letter;
    tg_move_node *room;
    int32_t most = tg_tree_room_for_moves(&room, p->record), count = 0;
    if (!most)
        return;
    tg_plain_move models[2]; /* a copy takes fewer writes than filling in each field */
    tg_property_fill((tg_property *)&models[0], "B", 1, "aa", 2);
    tg_property_fill((tg_property *)&models[1], "W", 1, "aa", 2);
    do {
        last_letter = TG_MAX(last_letter, later_letter(at));
        tg_property *move = memcpy(&room[count].move, &models[at[1] == 'W'], sizeof *models);
        memcpy(move->text + sizeof "B", at + 3, 2);
        move->offset = (uint32_t)(at + 1 - start);
        room[count].node = (tg_node){.parent = last, .properties = move};
        *link = last = &room[count].node;
        link = &last->child;
        at += 6;
    } while (++count < most &&
             (is_plain_move(at, end) || is_plain_move(at = tg_sgf_skip_spaces(at, end), end)));
    tg_tree_keep_moves(p->record, count);
    p->at = at;
    p->node = last;
    p->link = link;
    p->move = last->properties;
    p->latest = NULL;
    p->tail = &p->move->next;
    p->opening = NULL;
    p->seen_move = true;
    p->plain_moves += count;
    p->last_letter = last_letter;
}

/* Before FF[4], small letters in a name were decoration. Returns its length, or 0 if it is none. */
static size_t normalise_name(char name[TG_MAX_NAME_LENGTH + 1], const char *from, size_t length)
{
    static const char *const long_names[][2] = {
        {"size", "SZ"},     {"komi", "KM"},     {"handicap", "HA"},    {"result", "RE"},
        {"date", "DT"},     {"black", "B"},     {"white", "W"},        {"comment", "C"},
        {"addblack", "AB"}, {"addwhite", "AW"}, {"playerblack", "PB"}, {"playerwhite", "PW"}};
    char all[TG_MAX_NAME_LENGTH + 1];
    size_t capitals = 0;
    if (length > TG_MAX_NAME_LENGTH)
        return 0;
    for (size_t i = 0; i < length; i++) {
        if (!tg_is_letter(from[i]))
            return 0;
        all[i] = tg_to_upper(from[i]);
        if (tg_is_upper(from[i]))
            name[capitals++] = from[i];
    }
    name[capitals] = all[length] = '\0';
    if (capitals == length && length < sizeof "size" - 1)
        return length;
    const char *meant = !capitals || (length == 2 && tg_traits_of(tg_id_of(all, 2))) ? all : NULL;
    for (int i = 0; i < TG_COUNT_OF(long_names); i++)
        if (tg_same_word(all, long_names[i][0]))
            meant = long_names[i][1];
    return meant ? (size_t)snprintf(name, TG_MAX_NAME_LENGTH + 1, "%s", meant) : capitals;
}

static bool needs_decoding(const char *at, const char *end)
{
    for (; at < end; at++)
        if ((uint8_t)*at < ' ' || (uint8_t)*at >= 0x7F || *at == '\\')
            return true;
    return false;
}

/* A node holds one move, so a second means that a semicolon is missing. */
static bool make_room_for_move(parser *p, const char *name, const char *start, size_t length)
{
    const char *earlier = tg_value(p->move);
    if (*p->move->text == *name && strlen(earlier) == length && !memcmp(earlier, start, length)) {
        tg_warn(p->state, start, "the move is given twice: the second is dropped");
        return false;
    }
    tg_warn(p->state, start, "a second move in one node: it gets a node of its own");
    begin_node(p);
    return true;
}

static void keep_value(parser *p, const char *name, size_t name_length, const char *at,
                       const char *start, const tg_value_extent *extent)
{
    size_t length = (size_t)(extent->end - start);
    bool is_move = name_length == 1 && (*name == 'B' || *name == 'W');
    if (is_move && p->move && !make_room_for_move(p, name, start, length))
        return;
    tg_property *property = tg_tree_property(p->record, name, name_length, start, length);
    attach(p, property, at);
    if (!property || extent->is_simple || !needs_decoding(start, extent->end))
        return;
    p->state->has_raw_values = property->is_raw = true;
    for (char *c = tg_value(property); length--; c++)
        if (!*c)
            *c = 0x7F; /* just as unprintable, and it does not end the text */
}

/* Reads the values that follow a name. With an empty name they are dropped. */
static void read_values(parser *p, const char *name, size_t name_length, const char *at)
{
    unsigned traits = name_length ? tg_traits_of(tg_id_of(name, name_length)) : 0;
    while (p->at < p->end && *p->at == '[' && !p->record->status) {
        const char *start = p->at + 1;
        tg_value_extent extent = tg_sgf_scan_value(start, p->end, traits);
        /* Half a comment is worth keeping; half a move or a komi would mislead. */
        bool is_kept = name_length && (extent.ending != TG_VALUE_CUT_OFF || (traits & TG_IS_TEXT));
        if (extent.stray_bracket)
            tg_warn(p->state, extent.stray_bracket, "a ']' is not escaped: read as text");
        if (extent.ending == TG_VALUE_UNCLOSED)
            tg_warn(p->state, extent.end, "a ']' is missing: the value ends here");
        else if (extent.ending == TG_VALUE_CUT_OFF)
            tg_warn(p->state, at, "the file ends within this value%s",
                    is_kept ? "" : ", which is dropped");
        if (is_kept && extent.end - p->state->start <= p->state->largest_game)
            keep_value(p, name, name_length, at, start, &extent);
        at = p->at = tg_sgf_skip_spaces(extent.end + (extent.ending == TG_VALUE_CLOSED), p->end);
    }
}

/* Whether this name shows that the "variation" just begun is the next game of a collection. */
static bool starts_another_game(const parser *p, const char *name)
{
    return p->opening && p->depth > 1 && p->seen_move && !p->move &&
           (strcmp(name, "GM") == 0 || strcmp(name, "FF") == 0);
}

static void end_before_opening(parser *p)
{
    tg_warn(p->state, p->opening, "a ')' is missing before the next game");
    *p->forks[p->depth - 1].link = NULL;
    p->at = p->opening;
    p->depth = 0;
}

/* The length of a name of one or two capitals with its '[' straight after it, as most are; or 0. */
static size_t usual_name_length(const char *at, const char *end)
{
    if (!TG_FAVOURS_SPEED || end - at < 3 || !tg_is_upper(at[0]))
        return 0;
    return at[1] == '[' ? 1 : tg_is_upper(at[1]) && at[2] == '[' ? 2 : 0;
}

static void read_property(parser *p)
{
    const char *at = p->at;
    size_t usual = usual_name_length(at, p->end);
    const char *name_end = usual ? at + usual : tg_sgf_skip_name(at, p->end);
    char name[TG_MAX_NAME_LENGTH + 1] = {at[0], usual == 2 ? at[1] : '\0'};
    int written = name_end - at > 40 ? 40 : (int)(name_end - at);
    size_t length = usual ? usual : normalise_name(name, at, (size_t)(name_end - at));
    p->at = tg_sgf_skip_spaces(name_end, p->end);
    if (!length) {
        tg_warn(p->state, at, "'%.*s' is no property's name: its value is dropped", written, at);
    } else if (starts_another_game(p, name)) {
        end_before_opening(p);
        return;
    } else if (!usual && strncmp(name, at, (size_t)(name_end - at)) != 0 && !p->warned_of_names) {
        tg_warn(p->state, at, "the name %.*s is read as %s, and any others likewise", written, at,
                name);
        p->warned_of_names = true;
    }
    if (length && !p->tail) {
        tg_warn(p->state, at, "a ';' is missing before %s", name);
        begin_node(p);
    }
    /* The repairs see only values, so it cannot tell AB[aa]AB[bb] from AB[aa][bb]. */
    if (length && p->latest && p->latest->id == tg_id_of(name, length) &&
        strcmp(p->latest->text, name) == 0 && !tg_is_move(p->latest) &&
        !(tg_traits_of(p->latest->id) & TG_IS_SINGLE))
        tg_warn(p->state, at, "%s is repeated in one node: its values are joined", name);
    read_values(p, name, length, at);
}

static bool is_punctuation(char c)
{
    return c == ';' || c == '(' || c == ')' || c == '[';
}

static void skip_stray_text(parser *p)
{
    const char *start = p->at;
    do {
        const char *after = tg_sgf_skip_name(p->at, p->end);
        p->at = tg_sgf_skip_spaces(after > p->at ? after : p->at + 1, p->end);
    } while (p->at < p->end && !is_punctuation(*p->at) && !tg_sgf_property_follows(p->at, p->end));
    tg_warn(p->state, start, "'%.*s' is no part of SGF, and is skipped",
            p->at - start > 30 ? 30 : (int)(p->at - start), start);
}

static void open_variation(parser *p, const char *at)
{
    if (p->depth == TG_MAX_RECORD_NODES || !TG_RESERVE(p->forks, p->fork_capacity, p->depth + 1)) {
        p->record->status = p->depth == TG_MAX_RECORD_NODES ? TG_ERROR_LIMIT : TG_ERROR_MEMORY;
        return;
    }
    p->forks[p->depth++] = (branching){p->node, p->link};
    p->opening = at;
    p->tail = NULL;
}

static void close_variation(parser *p)
{
    const char *at = p->at++, *next = tg_sgf_skip_spaces(p->at, p->end);
    if (next < p->end && *next == ';' && tg_sgf_property_follows(next + 1, p->end) &&
        p->depth == 1) {
        tg_warn(p->state, at, "the game goes on after this ')', which is skipped");
        return;
    }
    branching from = p->forks[--p->depth];
    if (!from.node && p->record->root) /* the root has no siblings: "((;" was one parenthesis */
        from = (branching){p->node, p->link};
    else if (!*from.link && p->depth)
        tg_warn(p->state, at, "an empty variation is dropped");
    p->node = from.node;
    p->link = from.link;
    while (*p->link)
        p->link = &(*p->link)->sibling;
    p->tail = NULL;
    p->opening = NULL;
}

static void read_token(parser *p)
{
    if (is_plain_move(p->at, p->end)) {
        read_plain_moves(p);
    } else if (*p->at == ';') {
        if (p->tail)
            p->opening = NULL;
        begin_node(p);
        p->at++;
    } else if (*p->at == '(') {
        open_variation(p, p->at++);
    } else if (*p->at == ')') {
        close_variation(p);
    } else if (*p->at == '[') {
        tg_warn(p->state, p->at, "a value has no property's name, and is dropped");
        read_values(p, "", 0, p->at);
    } else if (usual_name_length(p->at, p->end) || tg_sgf_property_follows(p->at, p->end)) {
        read_property(p);
    } else {
        skip_stray_text(p);
    }
}

/* Whether a property that SGF defines comes next, in capitals. */
static bool known_property_follows(const char *at, const char *end)
{
    at = tg_sgf_skip_spaces(at, end);
    size_t length = (size_t)(tg_sgf_skip_name(at, end) - at);
    return length && length <= 2 && tg_is_upper(at[0]) && tg_is_upper(at[length - 1]) &&
           tg_traits_of(tg_id_of(at, length)) && end - at > 2 && at[length] == '[';
}

const char *tg_sgf_find(const tg_read_state *state)
{
    const char *end = state->end, *first = tg_sgf_skip_spaces(state->at, end);
    if (first < end && state->at == state->text &&
        known_property_follows(first + (*first == ';'), end))
        return first;
    for (const char *at = first; (at = memchr(at, '(', (size_t)(end - at))); at++) {
        const char *next = tg_sgf_skip_spaces(at + 1, end);
        bool has_semicolon = next < end && *next == ';';
        /* Amid prose a property must follow, since "(;)" may be an emoticon. */
        if (has_semicolon ? (at == first && tg_sgf_node_follows(next + 1, end)) ||
                                tg_sgf_property_follows(next + 1, end)
            : at == first ? tg_sgf_property_follows(next, end)
                          : known_property_follows(next, end))
            return at;
    }
    return NULL;
}

/* Warns of text between games, other than the padding that old systems add. */
static void skip_outside_text(tg_read_state *state, const char *to, const char *where)
{
    const char *at = state->at;
    while (at < to && (tg_is_space(*at) || *at == '\0' || *at == 0x1A ||
                       tg_utf8_mark_length(at, (size_t)(to - at))))
        at += *at == '\xEF' ? 3 : 1;
    if (at < to)
        tg_warn(state, at, "text %s the game is skipped", where);
    state->at = to;
}

static void read_tree(parser *p)
{
    if (*p->at != '(')
        tg_warn(p->state, p->at, "a '(' is missing at the start");
    open_variation(p, p->at);
    p->at += *p->at == '(';
    while (p->depth && !p->record->status && p->at - p->state->start <= p->state->largest_game &&
           (p->at = tg_sgf_skip_spaces(p->at, p->end)) < p->end)
        read_token(p);
    if (p->at - p->state->start > p->state->largest_game) {
        tg_refuse(p->state, p->state->start, TG_ERROR_LIMIT,
                  "one game may be at most %d MB, and the file is read no further",
                  p->state->largest_game >> 20);
        p->at = p->end;
    } else if (p->depth) {
        tg_warn(p->state, p->end, "the file ends before the game's closing ')'");
    }
}

static bool has_only_plain_moves(const parser *p)
{
    int32_t root_values = 0;
    TG_EACH_PROPERTY (property, p->record->root)
        root_values++;
    return p->record->value_count == root_values + p->plain_moves &&
           p->record->node_count == 1 + p->plain_moves;
}

void tg_sgf_parse(tg_read_state *state)
{
    const char *start = tg_sgf_find(state);
    if (!start)
        return;
    tg_record *record = state->record;
    skip_outside_text(state, start, "before");
    state->start = start;
    state->has_raw_values = false;
    parser p = {state, record, start, state->end, .link = &record->root};
    read_tree(&p);
    tg_free(p.forks);
    if (!record->root)
        tg_refuse(state, start, TG_ERROR_FORMAT, "this game has no node");
    else if (has_only_plain_moves(&p))
        state->last_move_letter = (char)(p.plain_moves ? 'a' + p.last_letter : 0);
    state->at = p.at;
    const char *next = tg_sgf_find(state);
    skip_outside_text(state, next ? next : state->end, "after");
    if (state->has_raw_values && record->root && !record->status)
        tg_sgf_decode_values(state);
}
