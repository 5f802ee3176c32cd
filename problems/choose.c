/* Each grade, kind and colour takes its best remaining problem in turn, so that the common ones do
 * not crowd out the rare. */
#include "choose.h"

#include <stdlib.h>

#include "grade.h"
#include "likeness.h"
#include "page.h"

enum {
    MOST_CANDIDATES = 20000,
    MOST_RARE_ROUNDS = 26, /* of kos and sekis, which would otherwise fill the top grade */
    LEAST_MERIT = -42,
    LINE_NODES = 30000,
    KO_MOVES = 6,
    LEAST_TEMPTATION = 5, /* tries in 100 */
    FIRST_KO_GRADE = 2    /* a beginner has yet to learn of seki, and of fighting a ko */
};

/* What suits each grade. The ranks miss some easy answers because they prefer a larger move, and
 * hit on some deep ones by instinct, which the size of the proof shows. And an easy move on a
 * crowded board is only hard to look at. */
typedef struct limits {
    int32_t least_proof, most_proof, most_stones;
} limits;

static const limits LIMITS[GRADE_COUNT] = {{1, 40, 45},
                                           {1, 150, 46},
                                           {2, 1000, 55},
                                           {4, INT32_MAX, MAX_POINTS},
                                           {8, INT32_MAX, MAX_POINTS},
                                           {20, INT32_MAX, MAX_POINTS}};

typedef struct candidate {
    problem problem;
    grading grading;
    features features;
    int32_t merit;
    bool is_seen;
} candidate;

static int32_t count_stones(const problem *p)
{
    int32_t stones = 0;
    for (tg_point at = 0; at < p->side * p->side; at++)
        stones += p->colours[at] != TG_EMPTY;
    return stones;
}

/* Chains in atari that are neither asked about nor at an answer draw the eye to another fight. */
static int32_t count_distractions(const problem *p)
{
    tg_game *game = problem_game(p);
    tg_survey *survey;
    int32_t count = 0;
    require(tg_position_survey(&survey, tg_game_position(game), NULL));
    for (const tg_block *b = survey->blocks; b < survey->blocks + survey->block_count; b++)
        count += b->liberty_count == 1 && distance(p->side, b->liberties[0], p->answers[0]) > 2 &&
                 b->liberties[0] != p->tempting;
    tg_survey_free(survey);
    tg_game_free(game);
    return count;
}

/* A book prefers few stones, one answer, something to read and a real temptation. A seki
 * that saves a group is plainer than one that only spoils its territory. */
static int32_t merit_of(const problem *p, const grading *g)
{
    bool is_seki_inside = p->kind == KIND_SEKI && p->colours[p->stone] != p->to_play;
    return -count_stones(p) - (is_seki_inside ? 10 : 0) - 8 * count_distractions(p) +
           (p->answer_count == 1 ? 10 : 0) + (g->is_proof ? 10 : 0) + (g->depth > 1 ? 8 : 0) +
           (g->temptation < 30 ? g->temptation : 30) / 2;
}

static bool is_rare(problem_kind kind)
{
    return kind == KIND_KO || kind == KIND_SEKI;
}

static bool suits_grade(const problem *p, const grading *g, int32_t grade)
{
    const limits *l = &LIMITS[grade];
    return g->proof_size >= l->least_proof && g->proof_size <= l->most_proof &&
           count_stones(p) <= l->most_stones && !(is_rare(p->kind) && grade < FIRST_KO_GRADE);
}

int32_t nearest_suitable_grade(const problem *p, const grading *g)
{
    int32_t nearest = -1;
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
        if (suits_grade(p, g, grade) &&
            (nearest < 0 || abs(grade - g->grade) < abs(nearest - g->grade)))
            nearest = grade;
    return nearest < 0 ? g->grade : nearest;
}

static bool is_fit(const candidate *c)
{
    const grading *g = &c->grading;
    return c->merit >= LEAST_MERIT && g->temptation >= LEAST_TEMPTATION &&
           suits_grade(&c->problem, g, g->grade);
}

/* Whether best play takes a ko within a few moves, so that the player gets to see one. */
static bool shows_ko(const problem *p)
{
    tg_game *game = problem_game(p);
    tg_question question = problem_question(p, LINE_NODES);
    tg_solution *solution = solved(game, &question);
    const tg_finding *best = solution->findings;
    bool is_taken = false;
    for (int32_t i = 0; i < best->line_length && i < KO_MOVES && !is_taken; i++) {
        require(tg_game_play_on(game, best->line[i], NULL, NULL));
        is_taken = tg_game_ko_point(game) >= 0;
    }
    tg_solution_free(solution);
    tg_game_free(game);
    return is_taken;
}

typedef struct choice {
    candidate *all;
    int32_t count, chosen_count;
    const features *chosen[MOST_CANDIDATES];
} choice;

static bool is_new(const choice *c, const features *f)
{
    for (int32_t i = 0; i < c->chosen_count; i++)
        if (are_alike(f, c->chosen[i]))
            return false;
    return true;
}

/* The best of a grade, kind and colour that is unlike those chosen; or NULL. */
static const candidate *next_of(choice *c, int32_t grade, problem_kind kind, tg_colour colour)
{
    for (;;) {
        candidate *best = NULL;
        for (candidate *each = c->all; each < c->all + c->count; each++)
            if (!each->is_seen && each->grading.grade == grade && each->problem.kind == kind &&
                each->problem.to_play == colour && (!best || each->merit > best->merit))
                best = each;
        if (!best)
            return NULL;
        best->is_seen = true;
        if (is_new(c, &best->features) && (kind != KIND_KO || shows_ko(&best->problem)))
            return best;
    }
}

void choose(FILE *to, FILE *from, long most)
{
    static choice c;
    if (!(c.all = calloc(MOST_CANDIDATES, sizeof *c.all)))
        fail("there is no memory");
    for (candidate *next = c.all; graded_read(&next->problem, &next->grading, from);) {
        next->features = features_of(&next->problem);
        next->merit = merit_of(&next->problem, &next->grading);
        c.count += is_fit(next);
        if (c.count == MOST_CANDIDATES)
            fail("there are too many problems to choose from");
        next = c.all + c.count;
    }
    for (int32_t round = 0, before = -1; before < c.chosen_count; round++) {
        before = c.chosen_count;
        for (int32_t i = 0; i < GRADE_COUNT * KIND_COUNT * 2 && c.chosen_count < most; i++) {
            problem_kind kind = (problem_kind)(i / 2 % KIND_COUNT);
            if (is_rare(kind) && round >= MOST_RARE_ROUNDS)
                continue;
            const candidate *next = next_of(&c, GRADE_COUNT - 1 - i / (2 * KIND_COUNT), kind,
                                            i % 2 ? TG_WHITE : TG_BLACK);
            if (next) {
                c.chosen[c.chosen_count++] = &next->features;
                graded_write(to, &next->problem, &next->grading);
            }
        }
    }
    free(c.all);
}
