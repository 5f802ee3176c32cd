#include "life/lines.h"

#include "board/position.h"

enum {
    LONGEST_VARIATION = 24,
    FIRST_TRIAL_NODES = 2000
};

/* A place in a line of play, in the area and on the real board, which is the source's scratch. */
typedef struct walk {
    const tg_line_source *source;
    tg_state state;
    int length;
    uint64_t hashes[TG_LONGEST_LINE + 1];
} walk;

tg_point tg_point_of_move(const tg_search_area *area, int move)
{
    return move == TG_NO_SITE ? TG_NO_POINT : move == TG_SITE_PASS ? TG_PASS : area->points[move];
}

static void begin_walk(walk *w, const tg_line_source *source)
{
    w->source = source;
    w->state = source->state;
    w->state.threats = source->reading.threats;
    w->length = 0;
    w->hashes[0] = w->state.hash;
    tg_position_copy(source->scratch, source->position);
}

/* Makes a move. Returns false if a line should end before it: it needs a ko threat, repeats a
 * position, or is legal only by what the search supposed of the boundary. */
static bool step(walk *w, int move)
{
    const tg_line_source *source = w->source;
    tg_colour colour = tg_colour_of(w->state.mover);
    if (move == TG_NO_SITE || move == w->state.ko || w->length == TG_LONGEST_LINE)
        return false;
    w->state = tg_follow(source->reader, &source->reading.objective, &w->state, move);
    w->hashes[++w->length] = w->state.hash;
    if (move == TG_SITE_PASS)
        return w->length < 2 || w->hashes[w->length - 2] != w->state.hash;
    for (int i = 0; i < w->length; i++)
        if (w->hashes[i] == w->state.hash)
            return false;
    tg_point point = source->reader->area->points[move];
    return tg_position_colour(source->scratch, point) == TG_EMPTY &&
           tg_position_play(source->scratch, point, colour).colour != colour;
}

static tg_decision decide(const walk *w)
{
    return tg_dfpn_decide(w->source->reader->dfpn, &w->source->reading.objective, &w->state);
}

/* A ko or a seki is two searches, of which each side wins one. Each plays to win its own. */
static tg_decision decide_own_search(const walk *w)
{
    const tg_reader *reader = w->source->reader;
    const tg_reading *reading = &w->source->reading;
    tg_state state = w->state;
    int mover = state.mover, defender = reading->objective.defender;
    bool is_ko = reading->fate == TG_FATE_KO;
    if (is_ko && mover == reading->winner)
        return decide(w);
    if (!is_ko && reader->topic == TG_TOPIC_RACE)
        defender = mover;
    tg_objective objective =
        tg_objective_on(reader->area, is_ko || mover == defender ? TG_AIM_CAPTURE : TG_AIM_TWO_EYES,
                        defender, TG_NO_SIDE);
    objective.enough_liberties = reading->objective.enough_liberties;
    objective.pruning = reading->objective.pruning;
    objective.advice = reading->objective.advice;
    state.threats = is_ko ? tg_in_favour_of(mover, TG_MOST_THREATS) : 0;
    return tg_dfpn_decide(reader->dfpn, &objective, &state);
}

/* The winner's move, or the loser's longest resistance unless that is to give up. */
static int best_move(const walk *w)
{
    const tg_reading *reading = &w->source->reading;
    if (w->length == 0 && reading->move != TG_NO_SITE)
        return reading->move;
    bool has_two_winners = reading->fate == TG_FATE_KO || reading->fate == TG_FATE_SEKI;
    tg_decision decision = has_two_winners ? decide_own_search(w) : decide(w);
    bool gives_up =
        decision.winner != w->state.mover && (has_two_winners || decision.move == TG_SITE_PASS);
    return decision.is_known && !gives_up ? decision.move : TG_NO_SITE;
}

int32_t tg_list_line(const tg_line_source *source, tg_point line[TG_LONGEST_LINE])
{
    walk w;
    int32_t length = 0;
    begin_walk(&w, source);
    for (int move; step(&w, move = best_move(&w));)
        line[length++] = tg_point_of_move(source->reader->area, move);
    while (length > 1 && line[length - 1] == TG_PASS)
        length--;
    return length;
}

/* Walks from the start to a branch, or to none for -1. Returns false if the line ends there. */
static bool walk_to(walk *w, const tg_line_source *source, const tg_branch *branches,
                    const uint8_t *moves, int32_t branch)
{
    uint8_t path[LONGEST_VARIATION];
    int length = 0;
    for (; branch >= 0; branch = branches[branch].parent) {
        if (length == LONGEST_VARIATION - 1 && branches[branch].parent >= 0)
            return false;
        path[length++] = moves[branch];
    }
    begin_walk(w, source);
    while (length > 0)
        step(w, path[--length]);
    return true;
}

/* The best move, and for the loser every other play that needs an answer. */
static int list_branches(const walk *w, uint8_t moves[TG_MAX_SITES + 1])
{
    const tg_line_source *source = w->source;
    int best = best_move(w), count = 0;
    if (best == TG_NO_SITE)
        return 0;
    moves[count++] = best;
    if (w->state.mover == source->reading.winner)
        return count;
    uint8_t plays[TG_MAX_SITES];
    int play_count = tg_list_plays(source->reader, &source->reading.objective, &w->state, plays);
    tg_sites zone = decide(w).zone;
    for (int i = 0; i < play_count; i++)
        if (plays[i] != best && tg_has(zone, plays[i]))
            moves[count++] = plays[i];
    return count;
}

/* Breadth first, so that a tree that is cut short still answers the early tries. */
int32_t tg_list_tree(const tg_line_source *source, tg_branch branches[TG_MOST_BRANCHES])
{
    uint8_t moves[TG_MOST_BRANCHES], next[TG_MAX_SITES + 1];
    int32_t count = 0;
    walk w;
    for (int32_t parent = -1; parent < count && count < TG_MOST_BRANCHES; parent++) {
        bool is_over = parent >= 0 && moves[parent] == TG_SITE_PASS && branches[parent].parent >= 0;
        if (is_over || !walk_to(&w, source, branches, moves, parent))
            continue;
        int next_count = list_branches(&w, next);
        for (int i = 0; i < next_count && count < TG_MOST_BRANCHES; i++) {
            if (walk_to(&w, source, branches, moves, parent) && step(&w, next[i])) {
                moves[count] = next[i];
                branches[count++] =
                    (tg_branch){tg_point_of_move(source->reader->area, next[i]), parent};
            }
        }
    }
    return count;
}

static void try_move(const tg_line_source *source, const tg_objective *objective, int move,
                     tg_trial *trial)
{
    const tg_reader *reader = source->reader;
    if (move != TG_SITE_PASS && tg_has(reader->area->eyes[source->state.mover], move))
        return;
    tg_state next = tg_follow(reader, objective, &source->state, move);
    tg_reading reading = tg_read(reader, &next);
    if (reading.progress == TG_READ) {
        trial->fate = reading.fate;
        trial->basis = TG_BASIS_ESTIMATE;
        trial->reply = tg_point_of_move(reader->area, reading.move);
    }
}

/* Moves are judged with the boundary as it looks: taking the worst for the mover would fail some
 * that work. They take turns at a growing share of nodes, so that a hard one starves no other. */
int32_t tg_list_trials(const tg_line_source *source, tg_trial trials[TG_MAX_SITES + 1])
{
    const tg_reader *reader = source->reader;
    tg_dfpn *dfpn = reader->dfpn;
    tg_objective objective =
        tg_objective_on(reader->area, TG_AIM_CAPTURE, reader->owner, TG_NO_SIDE);
    uint8_t moves[TG_MAX_SITES + 1] = {TG_SITE_PASS};
    int count = 1 + tg_list_plays(reader, &objective, &source->state, moves + 1);
    for (int i = 0; i < count; i++)
        trials[i] = (tg_trial){tg_point_of_move(reader->area, moves[i]), .reply = TG_NO_POINT};

    int64_t limit = dfpn->limit.nodes;
    bool is_cut_short = true;
    for (int64_t share = FIRST_TRIAL_NODES; is_cut_short && !tg_dfpn_is_spent(dfpn); share *= 2) {
        is_cut_short = false;
        for (int i = 0; i < count; i++) {
            if (trials[i].fate != TG_FATE_UNKNOWN)
                continue;
            dfpn->limit.nodes = share < limit - dfpn->nodes ? dfpn->nodes + share : limit;
            try_move(source, &objective, moves[i], &trials[i]);
            is_cut_short |= dfpn->nodes >= dfpn->limit.nodes;
        }
        dfpn->limit.nodes = limit;
    }
    return count;
}
