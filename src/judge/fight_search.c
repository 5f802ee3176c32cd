/* The network plays a fight to its end, with a small search before each move.
 *
 * A network may misjudge a long race at a glance, but it knows the moves, and once liberties have
 * been filled it judges well. So the line is played first and judged afterwards. The search values
 * a position by who owns the fight's points, and by nothing else. */
#include <math.h>

#include "judge/fight.h"
#include "network/network.h"

enum {
    MOST_MOVES = 7, /* from one position, the pass included */
    LONGEST_LINE = 40,
    VISITS = 6, /* before each move */
    FINAL_PLAYOUTS = 40,
    MOST_NODES = 1 + LONGEST_LINE * VISITS
};

/* An evaluation takes as long as a node of the solver for each so many multiplications, and never
 * less than so many nodes. The fights may take twice as long as the solver. */
enum {
    MULTIPLICATIONS_A_NODE = 400000,
    FEWEST_NODES_AN_EVALUATION = 50
};

/* A network that sees no fight wants to pass, so the prior of a pass is cut to these shares. For
 * the player who begins, and has to show that there is a fight, a pass also costs a little. The
 * search still passes where every play loses stones, as in a seki. */
static const float STARTER_PASS_SHARE = 0.02F, ANSWERER_PASS_SHARE = 0.1F;
static const float STARTER_PASS_COST = 0.05F;

/* The weights of a move's prior against its worth: in choosing what to visit, and what to play. */
static const float EXPLORATION = 0.7F, PRIOR_WEIGHT = 0.05F;
static const float LEAST_PRIOR = 1e-9F, URGENT_PRIOR = 0.15F;

typedef struct edge {
    tg_point move;
    float prior;
    int32_t child; /* 0 until it is visited */
} edge;

typedef struct node {
    int32_t visits, edge_count;
    float sum; /* of values, for Black */
    edge edges[MOST_MOVES];
} node;

typedef struct search {
    tg_judging *j;
    const tg_fight *fight;
    tg_colour first;
    tg_game *game;
    tg_predictor *predictor;
    node *nodes;
    int32_t node_count;
} search;

static const tg_prediction *predict(search *s, int32_t symmetry)
{
    tg_view view = {.symmetry = symmetry % TG_SYMMETRIES,
                    .hides_history = tg_game_last_move(s->game).point == TG_PASS};
    s->j->evaluations_left--;
    tg_predictor_add(s->predictor, s->game, view, NULL);
    return tg_predictor_run(s->predictor);
}

/* Black's share of the fight's points, on a scale on which the stones at stake are worth 1. */
static float value_of(const search *s, const tg_prediction *prediction)
{
    float sum = 0;
    for (tg_point p = 0; p < s->j->graph->size; p++)
        sum += s->fight->is_inside[p] ? prediction->ownership[p] : 0;
    return tg_sign(prediction->colour) * sum / (2 * (float)s->fight->stone_count + 4);
}

/* Keeps the plays in falling order of prior, and leaves room for the pass. */
static void offer_play(node *n, edge play)
{
    int32_t i = n->edge_count;
    if (i < MOST_MOVES - 1)
        n->edge_count++;
    for (; i > 0 && n->edges[i - 1].prior < play.prior; i--)
        n->edges[i] = n->edges[i - 1];
    n->edges[i] = play;
}

/* A play outside the fight counts as a pass, unless it is an urgent answer to the last one. */
static void list_moves(const search *s, node *n, const tg_prediction *prediction)
{
    int32_t size = s->j->graph->size;
    float least_outside = tg_game_last_move(s->game).point >= 0 ? URGENT_PRIOR : INFINITY;
    float pass = prediction->policy[size], total = 0;
    for (tg_point p = 0; p < size; p++)
        if (prediction->policy[p] >= (s->fight->is_inside[p] ? 0 : least_outside))
            offer_play(n, (edge){p, prediction->policy[p]});
        else if (prediction->policy[p] >= 0)
            pass += prediction->policy[p];
    pass *= prediction->colour == s->first ? STARTER_PASS_SHARE : ANSWERER_PASS_SHARE;
    n->edges[n->edge_count++] = (edge){TG_PASS, pass + LEAST_PRIOR};
    for (int32_t i = 0; i < n->edge_count; i++)
        total += n->edges[i].prior;
    for (int32_t i = 0; i < n->edge_count; i++)
        n->edges[i].prior /= total;
}

static int32_t add_node(search *s)
{
    const tg_prediction *prediction = predict(s, 3 * s->fight->rounds + s->node_count);
    node *n = &s->nodes[s->node_count];
    *n = (node){.visits = 1, .sum = value_of(s, prediction)};
    if (tg_game_phase(s->game) == TG_PHASE_PLAY)
        list_moves(s, n, prediction);
    return s->node_count++;
}

/* What a move is worth to the player to move. One that is untried is taken to change nothing. */
static float worth_of(const search *s, const node *n, const edge *e)
{
    tg_colour mover = tg_game_to_move(s->game);
    const node *known = e->child ? &s->nodes[e->child] : n;
    return tg_sign(mover) * known->sum / (float)known->visits -
           (e->move == TG_PASS && mover == s->first ? STARTER_PASS_COST : 0);
}

static int32_t visits_of(const search *s, const edge *e)
{
    return e->child ? s->nodes[e->child].visits : 0;
}

static edge *edge_to_visit(const search *s, node *n)
{
    edge *best = NULL;
    float most = -INFINITY;
    for (edge *e = n->edges; e < n->edges + n->edge_count; e++) {
        float urgency = worth_of(s, n, e) + EXPLORATION * e->prior * sqrtf((float)n->visits) /
                                                (float)(1 + visits_of(s, e));
        if (!best || urgency > most)
            best = e, most = urgency;
    }
    return best;
}

/* Of the moves that were tried, the best by its worth, with a little weight on its prior. */
static const edge *edge_to_play(const search *s, const node *n)
{
    const edge *best = NULL;
    float most = -INFINITY;
    for (const edge *e = n->edges; e < n->edges + n->edge_count; e++) {
        float merit = worth_of(s, n, e) +
                      PRIOR_WEIGHT * logf(e->prior * (float)visits_of(s, e) + LEAST_PRIOR);
        if (e->child && (!best || merit > most))
            best = e, most = merit;
    }
    return best;
}

static bool play(search *s, tg_point move)
{
    return !tg_game_force(s->game, tg_game_to_move(s->game), move, NULL, NULL);
}

static bool visit(search *s, int32_t root)
{
    int32_t path[LONGEST_LINE], depth = 0, at = root;
    bool is_new = false;
    while (!is_new && s->nodes[at].edge_count && depth < LONGEST_LINE) {
        edge *e = edge_to_visit(s, &s->nodes[at]);
        if (!play(s, e->move))
            return false;
        path[depth++] = at;
        is_new = !e->child;
        at = e->child = is_new ? add_node(s) : e->child;
    }
    node *leaf = &s->nodes[at];
    float value = leaf->sum / (float)leaf->visits;
    if (!is_new)
        leaf->visits++, leaf->sum += value;
    while (depth--) {
        s->nodes[path[depth]].visits++;
        s->nodes[path[depth]].sum += value;
        tg_game_undo(s->game);
    }
    return true;
}

static bool must_stop(const tg_judging *j)
{
    return j->evaluations_left <= 0 || (j->stop && tg_stop_is_raised(j->stop));
}

static bool play_line(search *s)
{
    int32_t at = add_node(s);
    for (int32_t length = 0; length < LONGEST_LINE && s->nodes[at].edge_count && !must_stop(s->j);
         length++) {
        for (int32_t i = 0; i < VISITS; i++)
            if (!visit(s, at))
                return false;
        const edge *e = edge_to_play(s, &s->nodes[at]);
        if (!play(s, e->move))
            return false;
        at = e->child;
    }
    return true;
}

/* The fight is played by area, so that a move inside one's own territory costs nothing, and with a
 * komi that makes the game close, so that both players care. */
static bool begin_line(search *s)
{
    const tg_judging *j = s->j;
    if (!(s->game = tg_game_duplicate(j->game)))
        return false;
    tg_rules *rules = &s->game->rules;
    *rules = (tg_rules){rules->preset,       TG_COUNTING_AREA,    TG_KO_POSITIONAL,
                        .seki_points = true, .komi = rules->komi, .handicap_komi = rules->komi};
    float lead = 0;
    for (tg_point p = 0; p < j->graph->size; p++)
        lead += j->ownership[p];
    tg_game_shift_komi(s->game, lrintf(lead));
    return !tg_game_set_turn(s->game, s->first, NULL);
}

/* As at the start, the network and the playouts each have half a say. */
static bool judge_end(search *s, float *ownership)
{
    if (!tg_playout_ownership(s->game->position, FINAL_PLAYOUTS, ownership))
        return false;
    const tg_prediction *end = predict(s, s->fight->rounds);
    for (tg_point p = 0; p < s->j->graph->size; p++)
        ownership[p] = (ownership[p] + tg_sign(end->colour) * end->ownership[p]) / 2;
    return true;
}

static bool play_and_judge(tg_judging *j, const tg_fight *fight, tg_colour first, float *ownership)
{
    search s = {j, fight, first, .nodes = TG_NEW(node, MOST_NODES)};
    bool has_memory = s.nodes && !tg_predictor_new(&s.predictor, j->network, j->graph, 1, NULL) &&
                      begin_line(&s) && play_line(&s) && judge_end(&s, ownership);
    tg_free(s.nodes);
    tg_predictor_free(s.predictor);
    tg_game_free(s.game);
    return has_memory;
}

bool tg_judging_play_round(tg_judging *j, tg_fight *fight)
{
    if (must_stop(j))
        return true;
    float *ends[2] = {TG_BY_POINT(j, float), TG_BY_POINT(j, float)};
    if (!ends[0] || !ends[1] || !play_and_judge(j, fight, TG_BLACK, ends[0]) ||
        !play_and_judge(j, fight, TG_WHITE, ends[1]))
        return false;
    if (must_stop(j)) /* a line may have been cut short */
        return true;
    fight->rounds++;
    for (int i = 0; i < 2; i++)
        for (tg_point p = 0; p < j->graph->size; p++)
            fight->ownership[i][p] += (ends[i][p] - fight->ownership[i][p]) / (float)fight->rounds;
    return true;
}

int64_t tg_judging_evaluations_for(const tg_judging *j, int64_t nodes)
{
    if (!j->network || j->is_midway || !tg_position_is_legal(j->position))
        return 0;
    int64_t cost = tg_network_cost(j->network, j->graph->extent.column, j->graph->extent.row);
    return 2 * nodes / TG_MAX(cost / MULTIPLICATIONS_A_NODE, FEWEST_NODES_AN_EVALUATION);
}
