/* What the stages of the solver share: its parts, its present area, and showing a reading. */
#include "life/solver.h"

enum {
    LONG_RACE_LIBERTIES = 4
};

/* Parts of the memory that the fixed structures leave. The table has the rest. */
enum {
    TREE_PART = 8,
    STEPS_PART = 6,
    PROOF_PART = 20 /* for each of two answers, and for the one that is being made */
};

static void divide_memory(tg_solver *s, size_t memory)
{
    size_t fixed = s->dfpn.arena.total + sizeof(tg_pruning) + tg_eye_game_study_size() +
                   sizeof(tg_search_area) + sizeof(tg_area_board) + 2 * sizeof(tg_attempt) +
                   2 * sizeof(tg_branch[TG_MOST_BRANCHES]);
    size_t rest = memory > fixed ? memory - fixed : 0;
    s->tree_memory = rest / TREE_PART;
    s->proof_memory = rest / PROOF_PART;
    s->dfpn.proofs.limit = rest / STEPS_PART;
    s->dfpn.table.limit = rest - s->tree_memory - 3 * s->proof_memory - s->dfpn.proofs.limit;
}

bool tg_solver_start(tg_solver *s, size_t memory)
{
    const tg_question *question = s->question;
    const tg_position *position = s->opening->before;
    tg_point rival = question->topic == TG_TOPIC_RACE ? question->rival : TG_NO_POINT;
    if (!tg_chooser_start(&s->chooser, position, question->topic, question->stone, rival) ||
        !tg_dfpn_start(&s->dfpn, question->stop) ||
        tg_position_new(&s->scratch, position->graph, NULL))
        return false;
    divide_memory(s, memory);
    tg_arena *arena = &s->chooser.surroundings.arena;
    s->reader = (tg_reader){.dfpn = &s->dfpn,
                            .area = s->chooser.area,
                            .topic = question->topic,
                            .owner = tg_side_of(s->opening->owner),
                            .enough_liberties = s->opening->enough_liberties,
                            .board = tg_arena_take(arena, sizeof(tg_area_board))};
    s->certified = (tg_certified_question){
        s->opening->position,
        question->topic,
        s->opening->owner,
        question->stone,
        rival,
        question->topic == TG_TOPIC_CAPTURE ? s->reader.enough_liberties : 0};
    s->pruning = tg_arena_take(arena, sizeof(tg_pruning));
    return s->reader.board && s->pruning;
}

void tg_solver_release(tg_solver *s)
{
    for (int i = 0; i < s->attempt_count; i++)
        tg_arena_release(&s->attempts[i].proof.arena);
    tg_network_free(s->network);
    tg_position_free(s->scratch);
    tg_dfpn_release(&s->dfpn);
    tg_chooser_release(&s->chooser);
}

bool tg_use_area(tg_solver *s, tg_area_plan plan)
{
    uint64_t before = s->has_area ? s->chooser.area->digest : 0;
    s->has_area = tg_chooser_choose(&s->chooser, plan);
    s->dfpn.lacks_memory |= s->chooser.lacks_memory;
    if (s->has_area && (s->chooser.area->digest != before || s->dfpn.proofs.is_full)) {
        tg_dfpn_change_area(&s->dfpn);
        s->has_pruning = false;
        s->reader.advice = NULL;
    }
    return s->has_area;
}

static bool is_long_race(const tg_solver *s)
{
    for (int side = 0; side < 2; side++) {
        tg_point stone = s->chooser.area->points[s->pruning->racers[side]];
        if (tg_position_liberties(s->opening->before, stone, NULL) < LONG_RACE_LIBERTIES)
            return false;
    }
    return s->pruning->eye_game_count > 0;
}

const tg_pruning *tg_pruning_for_area(tg_solver *s)
{
    if (s->reader.topic == TG_TOPIC_CAPTURE)
        return s->pruning;
    if (!s->has_pruning && !tg_pruning_prepare(s->pruning, s->chooser.area, s->reader.board))
        s->dfpn.lacks_memory = true;
    s->has_pruning = true;
    bool is_race = s->pruning->racers[0] != TG_NO_SITE && s->pruning->racers[1] != TG_NO_SITE;
    s->reader.advice = is_race ? s->pruning : NULL;
    s->is_long_race |= is_race && s->chooser.plan.width <= 1 && is_long_race(s);
    return s->reader.advice;
}

tg_state tg_opening_state(const tg_solver *s, const tg_attempt *a)
{
    const tg_opening *opening = s->opening;
    const tg_search_area *area = s->chooser.area;
    int mover = tg_side_of(a->finding->to_play);
    if (opening->capture != TG_NO_POINT) {
        tg_state before = tg_state_at_start(area, !mover);
        tg_objective objective = tg_objective_on(area, TG_AIM_CAPTURE, mover, TG_NO_SIDE);
        objective.safe_sites[mover] = TG_NO_SITES;
        return tg_follow(&s->reader, &objective, &before, s->chooser.site_of[opening->capture]);
    }
    tg_state state = tg_state_at_start(area, mover);
    if (tg_opening_ban(opening, a->finding->to_play) != TG_NO_POINT)
        state.ko = s->chooser.site_of[opening->ko];
    return state;
}

tg_line_source tg_line_source_of(const tg_solver *s, const tg_attempt *a)
{
    return (tg_line_source){&s->reader, s->opening->position, s->scratch, tg_opening_state(s, a),
                            a->reading};
}

int tg_site_of_move(const tg_solver *s, tg_point move)
{
    return move == TG_NO_POINT ? TG_NO_SITE
           : move == TG_PASS   ? TG_SITE_PASS
                               : s->chooser.site_of[move];
}

void tg_show_reading(tg_solver *s, tg_attempt *a, const tg_reading *reading)
{
    enum {
        LINE_NODES = 20000
    };
    tg_finding *finding = a->finding;
    a->reading = *reading;
    a->plan = s->chooser.plan;
    finding->fate = reading->fate;
    finding->without_threats = reading->without_threats;
    finding->move = tg_point_of_move(s->chooser.area, reading->move);

    tg_effort limit = s->dfpn.limit;
    tg_allow(&s->dfpn, s->end, 0.5, LINE_NODES);
    tg_line_source source = tg_line_source_of(s, a);
    finding->line_length = tg_list_line(&source, a->line);
    s->dfpn.limit = limit;

    finding->area_size = finding->assumed_count = 0;
    for (tg_point point = 0; point < s->scratch->graph->size; point++) {
        if (s->chooser.site_of[point] != TG_NO_SITE)
            a->area[finding->area_size++] = point;
        else if (tg_chooser_assumes(&s->chooser, point))
            a->assumed[finding->assumed_count++] = point;
    }
}

bool tg_return_to(tg_solver *s, const tg_attempt *a)
{
    bool has_reading = a->plan.width != TG_NO_WIDTH;
    if (!tg_use_area(s, has_reading ? a->plan : (tg_area_plan){TG_WIDTH_COUNT - 1, TG_BOTH_SIDES}))
        return false;
    s->reader.pruning =
        !has_reading || a->reading.objective.pruning ? tg_pruning_for_area(s) : NULL;
    return true;
}
