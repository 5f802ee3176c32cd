/* Playing the lines of a record through, with a ruling on every move. */
#include <tengen/replay.h>

#include "base/scan.h"
#include "record/game_info.h"
#include "record/points.h"
#include "rules/game.h"

enum {
    RUN_LENGTH = 256
};

typedef struct rulings {
    tg_ruling *items;
    int32_t count, capacity;
} rulings;

typedef struct replay {
    tg_replay view; /* first, so that the public pointer casts to this */
    const tg_record *record;
    rulings illegal, cycles;
    tg_stone *stones;
    int32_t stone_capacity;
    int32_t stated_handicap;
    bool counts_run;   /* Black's opening run of moves sets the game's handicap, as it is played */
    bool turn_is_open; /* nothing has said who moves after the latest setup */
    const tg_node *looked_from, *next_move; /* the latest look down the line */
    tg_error *err;
    int32_t waiting_count;
    tg_stone waiting[RUN_LENGTH]; /* moves go to the referee in runs, which is quicker */
} replay;

static tg_status keep(replay *r, rulings *list, const tg_ruling *ruling)
{
    if (!TG_RESERVE(list->items, list->capacity, list->count + 1))
        return TG_FAIL_MEMORY(r->err);
    list->items[list->count++] = *ruling;
    return TG_OK;
}

/* Whether Black is still laying handicap stones as moves: there are no other stones and no other
 * moves, and the stated handicap, if any, is not yet complete. */
static bool continues_handicap(const replay *r, const tg_ruling *ruling)
{
    const tg_position *position = r->view.game->position;
    return ruling->colour == TG_BLACK && ruling->point >= 0 && position->counts[TG_WHITE] == 0 &&
           position->counts[TG_BLACK] == ruling->number &&
           (r->stated_handicap < 2 || ruling->number <= r->stated_handicap);
}

static tg_status note_ruling(replay *r, const tg_ruling *ruling)
{
    tg_status status = TG_OK;
    if (ruling->reason == TG_OUT_OF_TURN && continues_handicap(r, ruling)) {
        if (r->counts_run)
            r->view.game->handicap = ruling->number;
    } else if (ruling->reason != TG_LEGAL) {
        status = keep(r, &r->illegal, ruling);
    }
    return status || !ruling->cycle_length ? status : keep(r, &r->cycles, ruling);
}

static tg_status play_waiting_moves(replay *r)
{
    tg_game *game = r->view.game;
    if (r->waiting_count && tg_history_top(game)->kind == TG_STEP_SETUP)
        tg_game_give_first_move(game, r->waiting[0].colour);
    tg_status status = TG_OK;
    for (int32_t next = 0, played = 0; next < r->waiting_count && !status; next += played) {
        tg_ruling ruling;
        status = tg_game_force_run(game, r->waiting + next, r->waiting_count - next, &played,
                                   &ruling, r->err);
        status = status ? status : note_ruling(r, &ruling);
        r->turn_is_open = false;
    }
    r->waiting_count = 0;
    return status;
}

static tg_status set_up(replay *r, const tg_node *node)
{
    const tg_graph *graph = r->record->graph;
    tg_game *game = r->view.game;
    tg_colour colour, player = TG_EMPTY;
    int32_t count = 0;
    TG_EACH_PROPERTY (property, node) {
        if (property->id == TG_ID('P', 'L'))
            player = *tg_value(property) == 'W' ? TG_WHITE : TG_BLACK;
        if (!tg_sets_stones(property, &colour))
            continue;
        tg_span span = tg_span_of(graph, tg_value(property));
        /* A rectangle is a few bytes, so without a limit a small file could fill the memory. */
        if (tg_history_top(game)->first_change + count + span.count > TG_MAX_RECORD_VALUES)
            return TG_FAIL(r->err, TG_ERROR_LIMIT, "a line may set up at most %d stones",
                           TG_MAX_RECORD_VALUES);
        if (!TG_RESERVE(r->stones, r->stone_capacity, count + span.count))
            return TG_FAIL_MEMORY(r->err);
        for (int32_t i = 0; i < span.count; i++)
            r->stones[count++] = (tg_stone){tg_span_point(span, i), colour};
    }
    if (!count && !player)
        return TG_OK;
    r->turn_is_open = !player && (r->turn_is_open || tg_game_move_count(game) > 0);
    if (!count && tg_game_move_count(game) > 0)
        return tg_game_set_turn(game, player, r->err);
    return tg_game_set_up(game, r->stones, count, player ? player : tg_game_to_move(game), r->err);
}

static tg_status enter(replay *r, const tg_node *node)
{
    const tg_property *move = node->properties;
    if (!move || move->next || !tg_is_move(move) || r->waiting_count == RUN_LENGTH) {
        tg_status status = play_waiting_moves(r);
        if (status || (status = set_up(r, node)))
            return status;
        move = tg_move_of(node);
    }
    r->view.node = node;
    if (move)
        r->waiting[r->waiting_count++] =
            (tg_stone){tg_point_of(r->record->graph, tg_value(move)), tg_mover(move)};
    return TG_OK;
}

/* Does what enter() would for the nodes after the replay's, while each holds only a move of two
 * small letters that is on the board, as nearly all do. The loop works on locals, which the
 * compiler can keep in registers. */
static void enter_plain_moves(replay *r)
{
    const tg_graph *graph = r->record->graph;
    if (!TG_FAVOURS_SPEED || !tg_graph_is_rectangle(graph))
        return;
    uint32_t width = (uint32_t)graph->extent.column;
    uint32_t columns = TG_MIN(width, 26), rows = (uint32_t)TG_MIN(graph->extent.row, 26);
    const tg_node *node = r->view.node;
    int32_t count = r->waiting_count;
    for (; node->child && count < RUN_LENGTH; node = node->child) {
        const tg_property *move = node->child->properties;
        if (!move || move->next || !tg_is_move(move))
            break;
        const char *value = move->text + sizeof "B";
        uint32_t column = (uint32_t)(value[0] - 'a'), row;
        if (column >= columns || (row = (uint32_t)(value[1] - 'a')) >= rows || value[2])
            break;
        r->waiting[count++] = (tg_stone){(tg_point)(row * width + column), tg_mover(move)};
    }
    r->view.node = node;
    r->waiting_count = count;
}

static tg_status enter_main_line(replay *r)
{
    for (const tg_node *node = r->record->root; node; node = r->view.node->child) {
        tg_status status = enter(r, node);
        if (status)
            return status;
        enter_plain_moves(r);
    }
    return TG_OK;
}

static tg_status enter_line_to(replay *r, const tg_node *last)
{
    int32_t length = 0;
    for (const tg_node *node = last; node; node = node->parent)
        length++;
    const tg_node **line = TG_NEW(const tg_node *, length);
    if (!line)
        return TG_FAIL_MEMORY(r->err);
    for (int32_t i = length - 1; i >= 0; i--, last = last->parent)
        line[i] = last;
    tg_status status = TG_OK;
    for (int32_t i = 0; i < length && !status; i++)
        status = enter(r, line[i]);
    tg_free(line);
    return status;
}

/* The next node with a move. Down a long run of nodes without one, it is looked for only once. */
static const tg_node *next_move(replay *r, const tg_node *node)
{
    bool is_known = r->looked_from && r->looked_from->child == node && r->next_move != node;
    r->looked_from = node;
    if (is_known)
        return r->next_move;
    for (r->next_move = node->child; r->next_move && !tg_move_of(r->next_move);)
        r->next_move = r->next_move->child;
    return r->next_move;
}

/* Where a line stops after a setup, the turn is that of the record's next move; with none, White's
 * after a handicap. A free handicap that tengen saved half placed goes on being placed. */
static void decide_turn(replay *r)
{
    tg_game *game = r->view.game;
    if (tg_history_top(game)->kind != TG_STEP_SETUP)
        return;
    const tg_node *next = next_move(r, r->view.node);
    int32_t placed = game->position->counts[TG_BLACK];
    bool after_handicap = !next && tg_game_move_count(game) == 0 && game->handicap >= 2;
    if (after_handicap && placed < game->handicap && r->view.terms.source == TG_RULES_EXACT) {
        game->handicap_left = game->handicap - placed;
        tg_game_give_first_move(game, TG_BLACK);
    } else if (r->turn_is_open && (next || (after_handicap && placed))) {
        tg_game_give_first_move(game, next ? tg_mover(tg_move_of(next)) : TG_WHITE);
    }
}

/* Those that were taken before the record begins, as "BY_BLACK BY_WHITE". In capture Go a prisoner
 * ends the game, so none can have been. */
static void add_earlier_prisoners(tg_game *game, const tg_record *record)
{
    const int32_t most = 1000000;
    const tg_property *stated = tg_tree_find_in_root(record, "TGP");
    if (!stated || game->rules.first_capture)
        return;
    const char *text = tg_value(stated);
    int32_t taken[2];
    for (int i = 0; i < 2; i++, text = tg_skip_spaces(text))
        if (!tg_scan_integer(&text, &taken[i]) || taken[i] < 0 || taken[i] > most)
            return;
    if (!*text)
        memcpy(tg_history_top(game)->prisoners, taken, sizeof taken);
}

static tg_status begin(replay **out, const tg_record *record, const tg_rules *rules, tg_error *err)
{
    replay *r = *out = TG_NEW(replay, 1);
    if (!r)
        return TG_FAIL_MEMORY(err);
    tg_terms terms = tg_record_terms(record);
    tg_handicap placed = tg_record_handicap(record, &terms);
    bool is_unstated_run = terms.handicap < 2 && !placed.has_setup;
    int32_t handicap = is_unstated_run ? 0 : placed.stones;
    r->view.terms = terms;
    r->record = record;
    r->stated_handicap = terms.handicap;
    r->counts_run = is_unstated_run;
    r->turn_is_open = true;
    r->err = err;
    tg_status status = tg_game_new_bare(&r->view.game, record->graph, rules ? rules : &terms.rules,
                                        handicap ? handicap : terms.handicap == 1, err);
    if (!status)
        add_earlier_prisoners(r->view.game, record);
    return status;
}

static void fill_view(replay *r)
{
    decide_turn(r);
    r->view.illegal = r->illegal.items;
    r->view.illegal_count = r->illegal.count;
    r->view.cycles = r->cycles.items;
    r->view.cycle_count = r->cycles.count;
}

tg_status tg_record_replay(tg_replay **out, const tg_record *record, const tg_node *node,
                           const tg_rules *rules, tg_error *err)
{
    *out = NULL;
    replay *r;
    tg_status status = begin(&r, record, rules, err);
    if (!status)
        status = node ? enter_line_to(r, node) : enter_main_line(r);
    if (status || (status = play_waiting_moves(r))) {
        tg_replay_free((tg_replay *)r);
        return status;
    }
    fill_view(r);
    *out = &r->view;
    return TG_OK;
}

/* All of a replay that the nodes below can change. */
typedef struct checkpoint {
    int32_t steps, handicap, illegal_count, cycle_count;
    tg_colour to_move;
    bool turn_is_open;
} checkpoint;

static checkpoint checkpoint_of(const replay *r)
{
    const tg_game *game = r->view.game;
    return (checkpoint){game->step_count, game->handicap,        r->illegal.count,
                        r->cycles.count,  tg_game_to_move(game), r->turn_is_open};
}

static void go_back(replay *r, checkpoint to)
{
    tg_game *game = r->view.game;
    for (int32_t extra = game->step_count - to.steps; extra > 0; extra--)
        tg_game_undo(game);
    if (tg_history_top(game)->kind == TG_STEP_SETUP)
        tg_game_give_first_move(game, to.to_move);
    game->handicap = to.handicap;
    game->handicap_left = 0;
    r->illegal.count = to.illegal_count;
    r->cycles.count = to.cycle_count;
    r->turn_is_open = to.turn_is_open;
}

static tg_status walk(replay *r, tg_visitor visit, void *context)
{
    checkpoint *before = NULL; /* each node of the line */
    int32_t capacity = 0, depth = 0;
    tg_status status = TG_OK;
    r->view.game->fixed_count = 0; /* so that a setup in one variation can be taken back */
    for (const tg_node *node = r->record->root; node;) {
        if (!TG_RESERVE(before, capacity, depth + 2)) {
            status = TG_FAIL_MEMORY(r->err);
            break;
        }
        before[depth] = checkpoint_of(r);
        if ((status = enter(r, node)) || (status = play_waiting_moves(r)))
            break;
        before[depth + 1] = checkpoint_of(r);
        fill_view(r);
        if (!visit(context, &r->view, depth, before[depth].steps))
            break;
        const tg_node *next = tg_node_following(node);
        for (depth++; next && node != next->parent; node = node->parent)
            depth--;
        go_back(r, before[depth]);
        node = next;
    }
    tg_free(before);
    return status;
}

tg_status tg_record_walk(const tg_record *record, const tg_rules *rules, tg_visitor visit,
                         void *context, tg_error *err)
{
    replay *r;
    tg_status status = begin(&r, record, rules, err);
    status = status ? status : walk(r, visit, context);
    tg_replay_free((tg_replay *)r);
    return status;
}

void tg_replay_free(tg_replay *view)
{
    replay *r = (replay *)view;
    if (!r)
        return;
    tg_game_free(view->game);
    tg_free(r->illegal.items);
    tg_free(r->cycles.items);
    tg_free(r->stones);
    tg_free(r);
}

/* The last node with marks, if no stone has been put down since. Passes may follow. */
static const tg_node *marked_node(const tg_record *record, const tg_node *node)
{
    for (; node; node = node->parent) {
        tg_point point;
        if (tg_tree_find(node, "TB") || tg_tree_find(node, "TW"))
            return node;
        if ((tg_record_move(record, node, &point) && point != TG_PASS) ||
            tg_tree_find(node, "AB") || tg_tree_find(node, "AW"))
            break;
    }
    return NULL;
}

int32_t tg_replay_dead_stones(const tg_replay *view, const tg_record *record, tg_point *out)
{
    const tg_node *node = marked_node(record, view->node);
    if (!node)
        return -1;
    const tg_position *position = view->game->position;
    int32_t size = record->graph->size, count = 0;
    memset(out, 0, (size_t)size * sizeof *out); /* first as a flag for each point */
    TG_EACH_PROPERTY (property, node) {
        bool is_black = property->id == TG_ID('T', 'B');
        if (!is_black && property->id != TG_ID('T', 'W'))
            continue;
        tg_span span = tg_span_of(record->graph, tg_value(property));
        for (int32_t i = 0; i < span.count; i++)
            out[tg_span_point(span, i)] |=
                position->colour[tg_span_point(span, i)] == (is_black ? TG_WHITE : TG_BLACK);
    }
    for (tg_point p = 0; p < size; p++)
        if (out[p])
            out[count++] = p;
    return count;
}
