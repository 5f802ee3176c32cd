/* The prior of each move: a sum of bonuses, on the scale of natural logarithms, where an
 * ordinary move has 0. */
#include "eval/fast_board_play.h"
#include "eval/playout.h"
#include "eval/playout_tactics.h"

static const float CAPTURE = 1.5F, RESCUE = 1.5F, MANY_STONES = 1.0F;
static const float RUNNING_IN_VAIN = -1.5F;
static const float ATARI = 0.7F, DEFENCE = 0.7F, VITAL_POINT = 1.5F;
static const float GOOD_PATTERN = 1.0F, EMPTY_TRIANGLE = -0.5F;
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

typedef struct priors_work {
    tg_playout *playout;
    const tg_fast_board *board;
    tg_colour colour;
    float *priors;
} priors_work;

static void reward(const priors_work *w, tg_vertex vertex, float bonus)
{
    if (vertex)
        w->priors[w->board->point_of[vertex]] += bonus;
}

static void reward_all(const priors_work *w, const tg_vertex_list *list, float bonus)
{
    for (int32_t i = 0; i < list->count; i++)
        reward(w, list->vertices[i], bonus);
}

static void reward_atari(const priors_work *w, tg_vertex head)
{
    const tg_fast_board *board = w->board;
    float weight = board->at[head].size > 1 ? MANY_STONES : 0;
    tg_vertex liberty = tg_fast_last_liberty(board, head);
    if (board->at[head].colour != w->colour) {
        bool can_wait =
            !w->playout->first_capture && tg_is_laddered(board, head, w->playout->scratch);
        reward(w, liberty, (CAPTURE + weight) / (can_wait ? 2 : 1));
        return;
    }
    tg_vertex_list rescues = {0};
    tg_list_rescues(board, head, w->playout->scratch, &rescues);
    reward_all(w, &rescues, RESCUE + weight);
    if (!tg_vertex_list_holds(&rescues, liberty))
        reward(w, liberty, RUNNING_IN_VAIN);
}

static void reward_chain(const priors_work *w, tg_vertex head)
{
    tg_vertex_list liberties, plays = {0};
    if (tg_fast_in_atari(w->board, head)) {
        reward_atari(w, head);
    } else if (tg_list_liberties(w->board, head, 3, &liberties) == 2) {
        bool is_own = w->board->at[head].colour == w->colour;
        (is_own ? tg_list_defences : tg_list_ataris)(w->board, head, &liberties, &plays);
        reward_all(w, &plays, is_own ? DEFENCE : ATARI);
    }
}

/* Distances up to FAR. They live in the playout's work space, with the queue that finds them. */
typedef struct distances {
    int32_t *distance, *queue;
    int32_t count;
} distances;

static distances begin_distances(const priors_work *w)
{
    distances s = {w->playout->work, w->playout->work + w->board->vertex_count, 0};
    for (tg_vertex vertex = 0; vertex < w->board->vertex_count; vertex++)
        s.distance[vertex] = FAR;
    return s;
}

/* A chain counts as one point: what touches one end of it matters at the other. */
static void reach(distances *s, const tg_fast_board *board, tg_vertex vertex, int32_t distance)
{
    if (s->distance[vertex] != FAR || board->at[vertex].colour == TG_PADDING)
        return;
    tg_vertex stone = vertex;
    do {
        s->distance[stone] = distance;
        s->queue[s->count++] = (int32_t)stone;
    } while (board->at[vertex].colour != TG_EMPTY && (stone = board->at[stone].next) != vertex);
}

static void finish_distances(distances *s, const tg_fast_board *board)
{
    for (int32_t i = 0; i < s->count && s->distance[s->queue[i]] + 1 < FAR; i++)
        TG_EACH_ADJACENT (q, board, s->queue[i])
            reach(s, board, q, s->distance[s->queue[i]] + 1);
}

/* On a small board everything is near, and the last move says less of where to look. */
static void reward_nearness(const priors_work *w)
{
    float weight = fminf(1, (float)w->board->graph->size / LARGE_BOARD);
    distances s = begin_distances(w);
    reach(&s, w->board, w->playout->last, 0);
    finish_distances(&s, w->board);
    for (int32_t i = 0; i < s.count; i++)
        reward(w, (tg_vertex)s.queue[i], weight * BY_DISTANCE[s.distance[s.queue[i]]]);
}

/* How far a point of a grid or a cylinder is from the nearest edge, and from the nearest that runs
 * the other way. */
static void find_lines(const tg_graph *graph, tg_point point, int32_t *line, int32_t *cross_line)
{
    tg_cell cell = graph->cells[point];
    int32_t row = TG_MIN(cell.row, graph->extent.row - 1 - cell.row);
    int32_t column = graph->shape == TG_SHAPE_CYLINDER
                         ? TG_MAX_SIDE
                         : TG_MIN(cell.column, graph->extent.column - 1 - cell.column);
    *line = TG_MIN(row, column);
    *cross_line = row + column - *line;
}

/* Corners first, then sides, then the centre. */
static float bonus_in_the_open(const priors_work *w, int32_t line, int32_t cross_line)
{
    if (line >= TG_COUNT_OF(BY_LINE_IN_THE_OPEN))
        return 0;
    bool takes_corner = BY_LINE_IN_THE_OPEN[line] > 0 &&
                        cross_line < TG_COUNT_OF(BY_LINE_IN_THE_OPEN) &&
                        w->board->graph->size >= CORNERS_MATTER;
    return BY_LINE_IN_THE_OPEN[line] + (takes_corner ? EMPTY_CORNER : 0);
}

static void reward_lines(const priors_work *w)
{
    const tg_fast_board *board = w->board;
    distances s = begin_distances(w);
    for (tg_vertex vertex = 0; vertex < board->vertex_count; vertex++)
        if (board->at[vertex].colour != TG_EMPTY)
            reach(&s, board, vertex, 0);
    finish_distances(&s, board);
    for (uint32_t i = 0; i < board->empty_count; i++) {
        tg_vertex vertex = board->empties[i];
        int32_t line, cross_line;
        find_lines(board->graph, board->point_of[vertex], &line, &cross_line);
        if (s.distance[vertex] >= OPEN_DISTANCE)
            reward(w, vertex, bonus_in_the_open(w, line, cross_line));
        else if (line == 0)
            reward(w, vertex, FIRST_LINE);
    }
}

static bool joins_chains(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    tg_vertex first = TG_NO_VERTEX;
    TG_EACH_ADJACENT (q, board, vertex) {
        if (board->at[q].colour != colour)
            continue;
        if (first && board->at[q].head != first)
            return true;
        first = board->at[q].head;
    }
    return false;
}

static bool touches(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    TG_EACH_ADJACENT (q, board, vertex)
        if (board->at[q].colour == colour)
            return true;
    return false;
}

/* What a play is worth for the stones right round it. */
static float local_bonus(const priors_work *w, tg_vertex vertex, const tg_rules *rules)
{
    const tg_fast_board *board = w->board;
    if (!tg_can_play(board, vertex, w->colour)) /* giving up several stones can be a ko threat */
        return rules->suicide && touches(board, vertex, w->colour) ? SUICIDE : TG_NEVER;
    if (tg_fast_is_eye(board, vertex, w->colour, false)) /* what looks like an eye may be a cut */
        return joins_chains(board, vertex, w->colour) ? OWN_EYE : TG_NEVER;
    int32_t given = tg_self_atari_size(board, vertex, w->colour);
    if (given)
        return given == 1                                ? THROW_IN
               : tg_is_blunder(board, vertex, w->colour) ? BLUNDER
                                                         : SELF_ATARI;
    if (tg_is_good_pattern(&w->playout->patterns, board, vertex, w->colour))
        return GOOD_PATTERN;
    return tg_is_empty_triangle(board, vertex, w->colour) ? EMPTY_TRIANGLE : 0;
}

static bool is_vital_point(const tg_fast_board *board, tg_vertex vertex)
{
    return tg_vital_point(board, vertex, TG_BLACK) == vertex ||
           tg_vital_point(board, vertex, TG_WHITE) == vertex;
}

void tg_playout_priors(tg_playout *playout, const tg_rules *rules, float *out)
{
    const tg_fast_board *board = playout->board;
    const tg_graph *graph = board->graph;
    priors_work w = {playout, board, playout->to_move, out};
    for (tg_point p = 0; p < graph->size; p++) {
        tg_vertex vertex = board->vertex_of[p];
        out[p] = board->at[vertex].colour != TG_EMPTY ? TG_NEVER
                 : is_vital_point(board, vertex)      ? local_bonus(&w, vertex, rules) + VITAL_POINT
                                                      : local_bonus(&w, vertex, rules);
    }
    out[graph->size] = PASS;
    for (tg_vertex vertex = 1; vertex < board->vertex_count; vertex++)
        if (board->at[vertex].head == vertex && board->at[vertex].colour != TG_EMPTY &&
            board->at[vertex].colour != TG_PADDING)
            reward_chain(&w, vertex);
    reward_nearness(&w);
    if (graph->shape == TG_SHAPE_GRID || graph->shape == TG_SHAPE_CYLINDER)
        reward_lines(&w);
}
