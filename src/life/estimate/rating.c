/* Rating the first moves by the network's search, in an area that has the walls in it. */
#include "life/estimate/tree.h"
#include "life/solver.h"
#include "network/network.h"
#include "tactics/tactics.h"

enum {
    LEAST_NODES = 100000, /* of a budget that is worth loading a network for */
    LEAST_MILLISECONDS = 200,
    LEAST_TREE_MEMORY = 5 << 19, /* which 32 MB for the whole solver leave */
    PROPOSING_WIDTH = 2,
    QUICK_PROOF_NODES = 20000,
    HELPING_THREATS = 2,
    CHECK_NODES = 60000 /* for a second opinion on a conditional answer */
};

/* Below this value with the threats against the mover, they are tried for the mover. */
static const float CLEAN_WIN = 0.3F;
static const double CLEAN_SHARE = 0.75, TWO_EYES_SHARE = 0.6;
static const double WHOLE_BOARD_SHARE = 0.7; /* such a search is slower, and is trusted less */

static bool can_use_network(const tg_solver *s)
{
    const tg_question *question = s->question;
    return !question->without_network && (question->nodes == 0 || question->nodes >= LEAST_NODES) &&
           (question->time == 0 || question->time >= LEAST_MILLISECONDS) &&
           s->tree_memory >= LEAST_TREE_MEMORY &&
           tg_network_suits(question->network, s->opening->before->graph, NULL);
}

bool tg_wants_rating(const tg_solver *s)
{
    return s->question->topic == TG_TOPIC_GROUP && can_use_network(s);
}

static void note_rating(tg_rating *rating, const tg_solver *s, tg_life_tree *tree,
                        const tg_state *state)
{
    const tg_search_area *area = s->chooser.area;
    tg_tree_move moves[TG_MAX_SITES + 1];
    uint8_t line[TG_LONGEST_LINE] = {0};
    int count = tg_life_tree_moves(tree, state, moves);
    rating->count = TG_MIN(count, TG_MOST_RATED);
    rating->line_length = 0;
    rating->is_solved = count && moves[0].is_solved;
    for (int i = rating->count - 1; i >= 0; i--) {
        rating->line_length = tg_life_tree_line(tree, state, moves[i].site, line, TG_LONGEST_LINE);
        rating->moves[i] =
            (tg_rated_move){tg_point_of_move(area, moves[i].site),
                            rating->line_length > 1 ? tg_point_of_move(area, line[1]) : TG_NO_POINT,
                            moves[i].visits, moves[i].value};
    }
    for (int i = 0; i < rating->line_length; i++)
        rating->line[i] = tg_point_of_move(area, line[i]);
}

static bool is_shown_to_survive(const tg_solver *s, const tg_attempt *a)
{
    bool is_owner = a->finding->to_play == s->opening->owner;
    const tg_rating *rating = is_owner ? &a->clean : &a->by_ko;
    return rating->is_solved && (rating->moves[0].value > 0) == is_owner;
}

static bool is_proved_quickly(tg_solver *s, tg_attempt *a, tg_point move)
{
    tg_allow(&s->dfpn, s->goal, 0.5, QUICK_PROOF_NODES);
    return tg_prove_here(s, a, TG_FATE_ALIVE, move) == TG_PROOF_FOUND;
}

/* The tree has shown that the target cannot be captured. If some of its lines end in a seki,
 * another tree looks for two eyes in those. */
static void prove_life(tg_solver *s, tg_attempt *a, tg_cut_out *cut_out)
{
    int owner = s->reader.owner;
    bool is_owner = a->finding->to_play == s->opening->owner;
    if ((is_owner && is_proved_quickly(s, a, TG_PASS)) ||
        is_proved_quickly(s, a, is_owner ? a->clean.moves[0].move : TG_NO_POINT))
        return;
    tg_objective objective = tg_objective_on(s->chooser.area, TG_AIM_TWO_EYES, owner, owner);
    tg_life_tree *tree = tg_life_tree_new(&s->dfpn, cut_out, &objective, s->tree_memory / 4 * 3);
    tg_state state = tg_opening_state(s, a);
    tg_tree_move moves[TG_MAX_SITES + 1];
    state.threats = tg_in_favour_of(!owner, TG_MOST_THREATS);
    s->dfpn.lacks_memory |= !tree;
    tg_allow(&s->dfpn, s->goal, TWO_EYES_SHARE, INT64_MAX);
    if (tree)
        tg_life_tree_grow(tree, &state, true);
    if (tree && tg_life_tree_moves(tree, &state, moves) && moves[0].is_solved &&
        (moves[0].value > 0) == is_owner)
        is_proved_quickly(
            s, a, is_owner ? tg_point_of_move(s->chooser.area, moves[0].site) : TG_NO_POINT);
    tg_life_tree_free(tree);
}

static void rate(tg_solver *s, tg_attempt *a, tg_life_tree *tree, tg_effort end)
{
    tg_state state = tg_opening_state(s, a);
    bool is_owner = state.mover == s->reader.owner;
    int64_t nodes_before = s->dfpn.nodes, most = tg_is_checked(a) ? CHECK_NODES : INT64_MAX;
    state.threats = tg_in_favour_of(!state.mover, TG_MOST_THREATS);
    tg_allow(&s->dfpn, end, CLEAN_SHARE, most);
    tg_life_tree_grow(tree, &state, false);
    note_rating(&a->clean, s, tree, &state);
    float value = a->clean.count ? a->clean.moves[0].value : -1;
    if (value < CLEAN_WIN && (!tg_is_checked(a) || a->finding->fate == TG_FATE_KO)) {
        state.threats = tg_in_favour_of(
            state.mover, a->clean.is_solved && !is_owner ? TG_MOST_THREATS : HELPING_THREATS);
        tg_allow(&s->dfpn, end, 1, most);
        tg_life_tree_grow(tree, &state, false);
        note_rating(&a->by_ko, s, tree, &state);
    } else if (!a->clean.is_solved && !tg_is_checked(a)) {
        s->dfpn.limit = end;
        tg_life_tree_grow(tree, &state, false);
        note_rating(&a->clean, s, tree, &state);
    }
    a->finding->nodes += s->dfpn.nodes - nodes_before;
}

static bool load_network(tg_solver *s)
{
    if (s->network)
        return true;
    if (s->question->network)
        s->network = tg_network_retain(s->question->network);
    else if (tg_network_builtin(&s->network, NULL))
        s->dfpn.lacks_memory = true;
    return s->network;
}

/* The network misjudges long races, and the reading counts their liberties exactly. */
static bool needs_rating(const tg_solver *s, const tg_attempt *a)
{
    return a->finding->basis != TG_BASIS_PROOF && !s->is_long_race;
}

void tg_rate_moves(tg_solver *s, tg_effort end)
{
    int open = 0, owner = s->reader.owner;
    for (int i = 0; i < s->attempt_count; i++)
        open += needs_rating(s, &s->attempts[i]);
    s->dfpn.limit = end;
    if (!open || tg_dfpn_is_spent(&s->dfpn) ||
        !tg_use_area(s, (tg_area_plan){TG_WIDTH_COUNT - 1 - s->variant % 2,
                                       .taken_in_below = TG_ANY_LIBERTIES, s->unsafe_wall}) ||
        !load_network(s))
        return;
    tg_objective objective = tg_objective_on(s->chooser.area, TG_AIM_CAPTURE, owner, owner);
    tg_cut_out *cut_out = tg_cut_out_new(s->network, s->opening->before, s->chooser.area,
                                         s->tree_memory / 4, s->variant);
    tg_life_tree *tree = tg_life_tree_new(&s->dfpn, cut_out, &objective, s->tree_memory / 4 * 3);
    s->dfpn.lacks_memory |= !cut_out || !tree;
    bool is_whole_board = cut_out && tg_cut_out_is_whole_board(cut_out);
    for (tg_attempt *a = s->attempts; a < s->attempts + s->attempt_count; a++)
        a->clean.is_of_whole_board = a->by_ko.is_of_whole_board = is_whole_board;
    if (is_whole_board && s->variant == 0)
        end = tg_part_of(&s->dfpn, end, WHOLE_BOARD_SHARE);
    /* The opponent goes first, since a group that lives then needs no move. */
    for (int turn = 0; turn < 2 && cut_out && tree; turn++)
        for (tg_attempt *a = s->attempts; a < s->attempts + s->attempt_count; a++)
            if (needs_rating(s, a) && (a->finding->to_play == s->opening->owner) == turn)
                rate(s, a, tree, tg_part_of(&s->dfpn, end, 1.0 / open--));
    tg_life_tree_free(tree);
    for (tg_attempt *a = s->attempts; a < s->attempts + s->attempt_count && cut_out; a++)
        if (is_shown_to_survive(s, a))
            prove_life(s, a, cut_out);
    tg_cut_out_free(cut_out);
}

/* A capture or an escape that gives up no stone is the better answer. Where a throw-in is needed,
 * the reading finds it without being told. */
static tg_sites worth_proposing(const tg_solver *s, const tg_attempt *a, const tg_state *state)
{
    const tg_search_area *area = s->chooser.area;
    tg_sites empty = area->all & ~state->stones[0] & ~state->stones[1];
    for (int site = 0; s->question->topic == TG_TOPIC_CAPTURE && site < area->size; site++)
        if (tg_has(empty, site) &&
            tg_is_self_atari(s->opening->before, area->points[site], a->finding->to_play))
            empty &= ~tg_site(site);
    return empty;
}

void tg_propose_moves(tg_solver *s)
{
    s->dfpn.limit = s->goal;
    if (s->question->topic == TG_TOPIC_RACE || !can_use_network(s) || s->attempts[0].is_closed ||
        tg_dfpn_is_spent(&s->dfpn) ||
        !tg_use_area(s, (tg_area_plan){PROPOSING_WIDTH, TG_BOTH_SIDES}) || !load_network(s))
        return;
    const tg_search_area *area = s->chooser.area;
    tg_cut_out *cut_out = tg_cut_out_new(s->network, s->opening->before, area, 0, 0);
    for (tg_attempt *a = s->attempts; cut_out && a < s->attempts + s->attempt_count; a++) {
        tg_state state = tg_opening_state(s, a);
        const tg_opinion *opinion = tg_cut_out_ask(cut_out, NULL, &state, &s->dfpn.nodes);
        tg_sites rest = worth_proposing(s, a, &state);
        s->dfpn.lacks_memory |= !opinion;
        for (; opinion && tg_any(rest) && a->proposed_count < TG_MOST_PROPOSED;
             a->proposed_count++) {
            int best = tg_lowest(rest);
            for (int site = best; site < area->size; site++)
                if (tg_has(rest, site) && opinion->policy[site] > opinion->policy[best])
                    best = site;
            rest &= ~tg_site(best);
            a->proposed[a->proposed_count] = area->points[best];
        }
    }
    s->dfpn.lacks_memory |= !cut_out;
    tg_cut_out_free(cut_out);
}
