/* The first impression of each move: a sum of bonuses, on the scale of natural logarithms, where an
 * ordinary move has 0. */
#include "eval/fights.h"
#include "eval/lean_play.h"
#include "eval/playout.h"

static const float CAPTURE = 1.5F, RESCUE = 1.5F, MANY_STONES = 1.0F;
static const float RUNNING_IN_VAIN = -1.5F;
static const float ATARI = 0.7F, DEFENCE = 0.7F, VITAL_POINT = 1.5F;
static const float GOOD_SHAPE = 1.0F, EMPTY_TRIANGLE = -0.5F;
static const float THROW_IN = -1.0F, SELF_ATARI = -1.5F, BLUNDER = -3.0F, SUICIDE = -3.0F;
static const float OWN_EYE = -3.0F, PASS = -3.0F;
static const float BY_DISTANCE[] = {0, 1.3F, 1.1F, 0.5F};              /* from the last move */
static const float BY_LINE_IN_THE_OPEN[] = {-2.5F, -1.2F, 0.7F, 0.7F}; /* from the first line */
static const float FIRST_LINE = -0.5F, EMPTY_CORNER = 2.0F;

enum {
    OPEN_DISTANCE = 3, /* a point with no stone nearer than this is in the open */
    FAR = 4,
    CORNERS_MATTER = 121, /* on a board of this many points */
    LARGE_BOARD = 225
};

typedef struct appraisal {
    tg_playout *playout;
    const tg_lean *board;
    tg_colour colour;
    float *priors;
} appraisal;

static void reward(const appraisal *a, tg_site site, float bonus)
{
    if (site)
        a->priors[a->board->point_of[site]] += bonus;
}

static void reward_all(const appraisal *a, const tg_shortlist *list, float bonus)
{
    for (int32_t i = 0; i < list->count; i++)
        reward(a, list->sites[i], bonus);
}

static void appraise_atari(const appraisal *a, tg_site head)
{
    const tg_lean *board = a->board;
    float weight = board->at[head].size > 1 ? MANY_STONES : 0;
    tg_site liberty = tg_lean_last_liberty(board, head);
    if (board->at[head].colour != a->colour) {
        bool can_wait =
            !a->playout->first_capture && tg_is_laddered(board, head, a->playout->scratch);
        reward(a, liberty, (CAPTURE + weight) / (can_wait ? 2 : 1));
        return;
    }
    tg_shortlist rescues = {0};
    tg_list_rescues(board, head, a->playout->scratch, &rescues);
    reward_all(a, &rescues, RESCUE + weight);
    if (!tg_shortlist_holds(&rescues, liberty))
        reward(a, liberty, RUNNING_IN_VAIN);
}

static void appraise_chain(const appraisal *a, tg_site head)
{
    tg_shortlist liberties, plays = {0};
    if (tg_lean_in_atari(a->board, head)) {
        appraise_atari(a, head);
    } else if (tg_list_liberties(a->board, head, 3, &liberties) == 2) {
        bool is_own = a->board->at[head].colour == a->colour;
        (is_own ? tg_list_defences : tg_list_ataris)(a->board, head, &liberties, &plays);
        reward_all(a, &plays, is_own ? DEFENCE : ATARI);
    }
}

/* Distances up to FAR. They live in the playout's work space, with the queue that finds them. */
typedef struct spread {
    int32_t *distance, *queue;
    int32_t count;
} spread;

static spread begin_spread(const appraisal *a)
{
    spread s = {a->playout->work, a->playout->work + a->board->site_count, 0};
    for (tg_site site = 0; site < a->board->site_count; site++)
        s.distance[site] = FAR;
    return s;
}

/* A chain counts as one point: what touches one end of it matters at the other. */
static void reach(spread *s, const tg_lean *board, tg_site site, int32_t distance)
{
    if (s->distance[site] != FAR || board->at[site].colour == TG_RIM)
        return;
    tg_site stone = site;
    do {
        s->distance[stone] = distance;
        s->queue[s->count++] = (int32_t)stone;
    } while (board->at[site].colour != TG_EMPTY && (stone = board->at[stone].next) != site);
}

static void finish_spread(spread *s, const tg_lean *board)
{
    for (int32_t i = 0; i < s->count && s->distance[s->queue[i]] + 1 < FAR; i++)
        TG_EACH_ADJACENT (q, board, s->queue[i])
            reach(s, board, q, s->distance[s->queue[i]] + 1);
}

/* On a small board everything is near, and the last move says less of where to look. */
static void reward_nearness(const appraisal *a)
{
    float weight = fminf(1, (float)a->board->graph->size / LARGE_BOARD);
    spread s = begin_spread(a);
    reach(&s, a->board, a->playout->last, 0);
    finish_spread(&s, a->board);
    for (int32_t i = 0; i < s.count; i++)
        reward(a, (tg_site)s.queue[i], weight * BY_DISTANCE[s.distance[s.queue[i]]]);
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* How far a point of a grid or a cylinder is from the nearest edge, and from the nearest that runs
 * the other way. */
static void find_lines(const tg_graph *graph, tg_point point, int32_t *line, int32_t *cross_line)
{
    tg_cell cell = graph->cells[point];
    int32_t row = least(cell.row, graph->extent.row - 1 - cell.row);
    int32_t column = graph->shape == TG_SHAPE_CYLINDER
                         ? TG_MAX_SIDE
                         : least(cell.column, graph->extent.column - 1 - cell.column);
    *line = least(row, column);
    *cross_line = row + column - *line;
}

/* Corners first, then sides, then the centre. */
static float worth_in_the_open(const appraisal *a, int32_t line, int32_t cross_line)
{
    if (line >= TG_COUNT_OF(BY_LINE_IN_THE_OPEN))
        return 0;
    bool takes_corner = BY_LINE_IN_THE_OPEN[line] > 0 &&
                        cross_line < TG_COUNT_OF(BY_LINE_IN_THE_OPEN) &&
                        a->board->graph->size >= CORNERS_MATTER;
    return BY_LINE_IN_THE_OPEN[line] + (takes_corner ? EMPTY_CORNER : 0);
}

static void reward_lines(const appraisal *a)
{
    const tg_lean *board = a->board;
    spread s = begin_spread(a);
    for (tg_site site = 0; site < board->site_count; site++)
        if (board->at[site].colour != TG_EMPTY)
            reach(&s, board, site, 0);
    finish_spread(&s, board);
    for (uint32_t i = 0; i < board->empty_count; i++) {
        tg_site site = board->empties[i];
        int32_t line, cross_line;
        find_lines(board->graph, board->point_of[site], &line, &cross_line);
        if (s.distance[site] >= OPEN_DISTANCE)
            reward(a, site, worth_in_the_open(a, line, cross_line));
        else if (line == 0)
            reward(a, site, FIRST_LINE);
    }
}

static bool joins_chains(const tg_lean *board, tg_site site, tg_colour colour)
{
    tg_site first = TG_NO_SITE;
    TG_EACH_ADJACENT (q, board, site) {
        if (board->at[q].colour != colour)
            continue;
        if (first && board->at[q].head != first)
            return true;
        first = board->at[q].head;
    }
    return false;
}

static bool touches(const tg_lean *board, tg_site site, tg_colour colour)
{
    TG_EACH_ADJACENT (q, board, site)
        if (board->at[q].colour == colour)
            return true;
    return false;
}

/* What a play is worth for the stones right round it. */
static float appraise_play(const appraisal *a, tg_site site, const tg_rules *rules)
{
    const tg_lean *board = a->board;
    if (!tg_can_play(board, site, a->colour)) /* giving up several stones can be a ko threat */
        return rules->suicide && touches(board, site, a->colour) ? SUICIDE : TG_NEVER;
    if (tg_lean_is_eye(board, site, a->colour, false)) /* what looks like an eye may be a cut */
        return joins_chains(board, site, a->colour) ? OWN_EYE : TG_NEVER;
    int32_t given = tg_self_atari_size(board, site, a->colour);
    if (given)
        return given == 1 ? THROW_IN : tg_is_blunder(board, site, a->colour) ? BLUNDER : SELF_ATARI;
    if (tg_is_good_shape(&a->playout->shapes, board, site, a->colour))
        return GOOD_SHAPE;
    return tg_is_empty_triangle(board, site, a->colour) ? EMPTY_TRIANGLE : 0;
}

static bool is_vital_point(const tg_lean *board, tg_site site)
{
    return tg_vital_point(board, site, TG_BLACK) == site ||
           tg_vital_point(board, site, TG_WHITE) == site;
}

void tg_playout_priors(tg_playout *playout, const tg_rules *rules, float *out)
{
    const tg_lean *board = playout->board;
    const tg_graph *graph = board->graph;
    appraisal a = {playout, board, playout->to_move, out};
    for (tg_point p = 0; p < graph->size; p++) {
        tg_site site = board->site_of[p];
        out[p] = board->at[site].colour != TG_EMPTY ? TG_NEVER
                 : is_vital_point(board, site)      ? appraise_play(&a, site, rules) + VITAL_POINT
                                                    : appraise_play(&a, site, rules);
    }
    out[graph->size] = PASS;
    for (tg_site site = 1; site < board->site_count; site++)
        if (board->at[site].head == site && board->at[site].colour != TG_EMPTY &&
            board->at[site].colour != TG_RIM)
            appraise_chain(&a, site);
    reward_nearness(&a);
    if (graph->shape == TG_SHAPE_GRID || graph->shape == TG_SHAPE_CYLINDER)
        reward_lines(&a);
}
