/* tg_solve(): from a question to a solver, and from its findings to a solution. */
#include "base/error.h"
#include "life/ladder.h"
#include "life/solver.h"

enum {
    ENOUGH_LIBERTIES = 5
};

/* Shares of what is left of the budget. */
static const double ANSWER_SHARE = 0.96, ANSWER_SHARE_WITH_EXTRAS = 0.5;

typedef struct solution {
    tg_solution shown;
    tg_attempt attempts[2];
    tg_arena arena;
} solution;

/* A ladder may leave any area, so each first move is also tried as the start of one. */
static bool add_ladders(tg_solver *s, tg_colour mover, tg_trial *trials, int32_t count)
{
    tg_point line[TG_LONGEST_LINE], stone = s->question->stone;
    for (tg_trial *trial = trials; trial < trials + count; trial++) {
        int32_t length = 0;
        tg_position_copy(s->scratch, s->opening.position);
        if (trial->move != TG_PASS && tg_position_play(s->scratch, trial->move, mover).count)
            continue;
        if (!tg_ladder_line(line, &length, TG_LONGEST_LINE, s->scratch, stone, tg_opponent(mover)))
            return false;
        if (length)
            *trial = (tg_trial){trial->move, TG_FATE_CAPTURED, TG_BASIS_ESTIMATE,
                                mover == s->opening.owner ? line[0] : TG_NO_POINT};
    }
    return true;
}

static bool add_extras(tg_solver *s, tg_arena *arena, tg_attempt *a, double share)
{
    const tg_question *question = s->question;
    tg_finding *finding = a->finding;
    tg_effort end = tg_part_of(&s->dfpn, s->end, share);
    tg_branch *branches = TG_ARENA_NEW(arena, tg_branch, TG_MOST_BRANCHES);
    tg_trial *trials = TG_ARENA_NEW(arena, tg_trial, TG_MAX_SITES + 1);
    if (!branches || !trials)
        return false;
    finding->branches = branches;
    finding->trials = trials;
    if (tg_return_to(s, a)) {
        tg_exhibit exhibit = tg_exhibit_of(s, a);
        tg_allow(&s->dfpn, end, question->wants_trials ? 0.5 : 1, INT64_MAX);
        if (question->wants_tree && a->width >= 0)
            finding->branch_count = tg_exhibit_tree(&exhibit, branches);
        tg_allow(&s->dfpn, end, 1, INT64_MAX);
        if (question->wants_trials)
            finding->trial_count = tg_exhibit_trials(&exhibit, trials);
    }
    if (question->topic == TG_TOPIC_CAPTURE && s->opening.capture == TG_NO_POINT &&
        !add_ladders(s, finding->to_play, trials, finding->trial_count))
        return false;
    if (question->wants_tree && finding->branch_count == 0)
        for (; finding->branch_count < finding->line_length; finding->branch_count++)
            branches[finding->branch_count] =
                (tg_branch){finding->line[finding->branch_count], finding->branch_count - 1};
    return true;
}

static bool start_solution(tg_solver *s, solution *made)
{
    s->attempts = made->attempts;
    tg_colour to_play = s->opening.to_play;
    int32_t points = s->opening.position->graph->size;
    made->shown.finding_count = to_play == TG_EMPTY ? 2 : 1;
    made->attempts[1].is_closed = true;
    for (int i = 0; i < made->shown.finding_count; i++) {
        tg_attempt *a = &made->attempts[i];
        *a = (tg_attempt){.finding = &made->shown.findings[i], .width = -1};
        a->area = tg_arena_take(&made->arena, points * sizeof(tg_point));
        a->assumed = tg_arena_take(&made->arena, points * sizeof(tg_point));
        if (!a->area || !a->assumed)
            return false;
        *a->finding = (tg_finding){.to_play = to_play == TG_EMPTY ? tg_colour_of(i) : to_play,
                                   .move = TG_NO_POINT,
                                   .line = a->line,
                                   .area = a->area,
                                   .assumed = a->assumed};
    }
    return true;
}

static bool start_search(tg_solver *s)
{
    const tg_question *question = s->question;
    const tg_position *position = s->opening.before;
    tg_point rival = question->topic == TG_TOPIC_RACE ? question->rival : TG_NO_POINT;
    size_t fixed = sizeof(tg_pruning) + tg_eye_game_study_size() + sizeof(tg_search_area) + sizeof(tg_area_board) +
                   sizeof(solution) + 2 * sizeof(tg_branch[TG_MOST_BRANCHES]);
    if (!tg_chooser_start(&s->chooser, position, question->topic, question->stone, rival) ||
        !tg_dfpn_start(&s->dfpn, question->memory - fixed, question->stop) ||
        tg_position_new(&s->scratch, position->graph, NULL))
        return false;
    if (question->network && !tg_network_check_game(position->graph, NULL, NULL) &&
        !(s->dfpn.guide = tg_guide_new(question->network, position)))
        return false;
    int32_t liberties = tg_position_liberties(position, question->stone, NULL);
    s->reader = (tg_reader){.dfpn = &s->dfpn,
                              .area = s->chooser.area,
                              .topic = question->topic,
                              .owner = tg_side_of(s->opening.owner),
                              .enough_liberties =
                                  liberties < ENOUGH_LIBERTIES ? ENOUGH_LIBERTIES : liberties + 1,
                              .board = tg_arena_take(&s->chooser.surroundings.arena, sizeof(tg_area_board))};
    s->pruning = tg_arena_take(&s->chooser.surroundings.arena, sizeof(tg_pruning));
    return s->reader.board && s->pruning;
}

/* A ladder may cross the whole board, so it is read there before any area is chosen. */
static bool try_ladder(tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    int32_t length;
    if (s->question->topic != TG_TOPIC_CAPTURE || s->opening.capture != TG_NO_POINT ||
        tg_opening_ban(&s->opening, finding->to_play) != TG_NO_POINT)
        return true;
    tg_position_copy(s->scratch, s->opening.position);
    if (!tg_ladder_line(a->line, &length, TG_LONGEST_LINE, s->scratch, s->question->stone,
                  finding->to_play))
        return false;
    if (length > 0) {
        finding->fate = finding->without_threats = TG_FATE_CAPTURED;
        finding->basis = TG_BASIS_PROOF;
        finding->move = finding->to_play == s->opening.owner ? TG_NO_POINT : a->line[0];
        finding->line_length = length;
        a->is_closed = true;
    }
    return true;
}

/* A player who does as well when moving second needs no move. That does not follow where the
 * opponent moved first under a ko ban, since a pass would lift it. */
static void drop_needless_moves(const tg_solver *s, tg_solution *shown)
{
    for (int i = 0; i < 2 && shown->finding_count == 2 && s->question->topic != TG_TOPIC_CAPTURE;
         i++) {
        tg_finding *own = &shown->findings[i];
        const tg_finding *other = &shown->findings[!i];
        if (own->move >= 0 && own->fate == other->fate && own->fate != TG_FATE_KO &&
            other->basis >= own->basis &&
            tg_opening_ban(&s->opening, other->to_play) == TG_NO_POINT) {
            own->move = s->attempts[i].line[0] = TG_PASS;
            own->line_length = 1;
            s->attempts[i].reading.move = TG_SITE_PASS;
        }
    }
}

static bool search(tg_solver *s, solution *made)
{
    const tg_question *question = s->question;
    int count = made->shown.finding_count;
    bool has_extras = question->wants_tree || question->wants_trials;
    if (!start_search(s))
        return false;
    for (int i = 0; i < count; i++)
        if (!try_ladder(s, &s->attempts[i]))
            return false;
    s->goal = tg_part_of(&s->dfpn, s->end, has_extras ? ANSWER_SHARE_WITH_EXTRAS : ANSWER_SHARE);
    tg_find_answers(s);
    drop_needless_moves(s, &made->shown);
    for (int i = 0; i < count && has_extras; i++)
        if (!add_extras(s, &made->arena, &s->attempts[i], 1.0 / (count - i)))
            return false;
    made->shown.nodes = s->dfpn.nodes;
    return !s->dfpn.lacks_memory;
}

static void declare_lost(const tg_solver *s, tg_finding *finding)
{
    tg_fate winner = s->opening.lost == TG_BLACK ? TG_FATE_WHITE_WINS : TG_FATE_BLACK_WINS;
    tg_fate fates[] = {TG_FATE_DEAD, winner, TG_FATE_CAPTURED};
    finding->fate = finding->without_threats = fates[s->question->topic];
    finding->basis = TG_BASIS_PROOF;
    finding->move = finding->to_play == s->opening.lost ? TG_NO_POINT : TG_PASS;
}

static tg_fate status_of(const tg_solution *shown)
{
    tg_fate a = shown->findings[0].fate, b = shown->findings[shown->finding_count - 1].fate;
    if (a == b)
        return a;
    if (a == TG_FATE_UNKNOWN || b == TG_FATE_UNKNOWN)
        return TG_FATE_UNKNOWN;
    if (a == TG_FATE_KO || b == TG_FATE_KO)
        return TG_FATE_KO;
    /* A group that the opponent can reduce to a seki still cannot be captured. */
    bool always_lives =
        (a == TG_FATE_ALIVE && b == TG_FATE_SEKI) || (a == TG_FATE_SEKI && b == TG_FATE_ALIVE);
    return always_lives ? TG_FATE_SEKI : TG_FATE_UNSTABLE;
}

static tg_status solve(tg_solution **out, const tg_position *position, const tg_question *question,
                       tg_error *err)
{
    tg_solver s = {.question = question, .width = -1, .end = {INT64_MAX, INT64_MAX}};
    solution *made = NULL;
    if (question->nodes > 0 && question->nodes < INT64_MAX / 2)
        s.end.nodes = question->nodes;
    if (question->time > 0 && question->time < INT64_MAX / 2000)
        s.end.time = tg_steady_time() + question->time * 1000;
    tg_status status = tg_question_open(&s.opening, position, question, err);
    if (!status && (made = TG_NEW(solution, 1)) && start_solution(&s, made) &&
        (s.opening.lost != TG_EMPTY || search(&s, made))) {
        if (s.opening.lost != TG_EMPTY)
            declare_lost(&s, &made->shown.findings[0]);
        made->shown.status = status_of(&made->shown);
        *out = &made->shown;
    } else if (!status) {
        tg_solution_free(made ? &made->shown : NULL);
        status = TG_FAIL_MEMORY(err);
    }
    tg_position_free(s.scratch);
    tg_dfpn_release(&s.dfpn);
    tg_chooser_release(&s.chooser);
    tg_opening_release(&s.opening);
    return status;
}

static tg_fate as_race(tg_fate fate, tg_colour host)
{
    if (fate != TG_FATE_ALIVE && fate != TG_FATE_DEAD)
        return fate;
    return (fate == TG_FATE_ALIVE) == (host == TG_BLACK) ? TG_FATE_BLACK_WINS : TG_FATE_WHITE_WINS;
}

static void retell_as_race(tg_solution *shown, tg_colour host)
{
    for (tg_finding *found = shown->findings; found < shown->findings + shown->finding_count;
         found++) {
        tg_trial *trials = (tg_trial *)found->trials;
        found->fate = as_race(found->fate, host);
        found->without_threats = as_race(found->without_threats, host);
        for (int32_t i = 0; i < found->trial_count; i++)
            trials[i].fate = as_race(trials[i].fate, host);
    }
    shown->status = status_of(shown);
}

tg_status tg_solve(tg_solution **out, const tg_position *position, const tg_question *question,
                   tg_error *err)
{
    *out = NULL;
    tg_status status = tg_check_question(position, question, err);
    tg_point host = status ? TG_NO_POINT : tg_host_of_race(position, question);
    if (host == TG_NO_POINT)
        return status ? status : solve(out, position, question, err);
    tg_question about_host = *question;
    about_host.topic = TG_TOPIC_GROUP;
    about_host.stone = host;
    status = solve(out, position, &about_host, err);
    if (*out)
        retell_as_race(*out, tg_position_colour(position, host));
    return status;
}

void tg_solution_free(tg_solution *shown)
{
    if (shown)
        tg_arena_release(&((solution *)shown)->arena);
    tg_free(shown);
}
