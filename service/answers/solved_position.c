#include "service/answers/solved_position.h"

#include <stdio.h>

tg_status replay_to_move(tg_replay **out, const tg_record *record, int32_t move,
                         const tg_rules *rules, tg_error *err)
{
    tg_status status =
        tg_record_replay(out, record, tg_record_node_after(record, move), rules, err);
    if (status || tg_game_move_count((*out)->game) >= move)
        return status;
    *err = (tg_error){TG_ERROR_ARGUMENT};
    snprintf(err->message, sizeof err->message, "there is no move %d: the main line has %d", move,
             tg_game_move_count((*out)->game));
    return err->status;
}

/* The same question with a part of the budget, which is taken from it. */
static tg_question part_of(tg_question *whole, int parts)
{
    tg_question part = *whole;
    part.time = (whole->time + parts - 1) / parts;
    part.nodes = (whole->nodes + parts - 1) / parts;
    whole->time -= whole->time > part.time ? part.time : 0;
    whole->nodes -= whole->nodes > part.nodes ? part.nodes : 0;
    return part;
}

static tg_status try_moves(solved_position *solved, tg_error *err)
{
    tg_question question = part_of(&solved->query.question, 2);
    question.moves = solved->tried;
    question.move_count = solved->tried_count;
    question.wants_tree = question.wants_trials = false;
    return tg_solve(&solved->after_try, tg_game_position(solved->query.game), &question, err);
}

static tg_status pick_group(solved_position *solved, tg_game *game, tg_colour solver, tg_error *err)
{
    tg_question *question = &solved->query.question;
    tg_question search = part_of(question, solved->recorded_count ? 3 : 4);
    tg_question_set_turn(&search, game, solver);
    return tg_position_find_stake(&question->stone, tg_game_position(game), &search,
                                  solved->recorded_count ? solved->recorded[0] : TG_NO_POINT, err);
}

/* The question is solved first, since each of the record's moves is held against the best. */
static tg_status solve_and_check(solved_position *solved, bool wants_certificate, tg_error *err)
{
    const tg_position *position = tg_game_position(solved->query.game);
    tg_question *question = &solved->query.question;
    int count = question->wants_trials ? solved->recorded_count : 0;
    tg_question checks = count ? part_of(question, 2) : *question;
    question->wants_certificate = wants_certificate;
    tg_status status = tg_solve(&solved->query.solution, position, question, err);
    for (int i = 0; i < count && !status; i++) {
        tg_question check = part_of(&checks, count - i);
        status = tg_check_recorded_move(&solved->checks[i], position, &check,
                                        solved->query.solution->findings, solved->recorded[i], err);
    }
    return status;
}

tg_status solve_position(solved_position *solved, tg_game *game, const tg_record *record,
                         bool wants_certificate, tg_error *err)
{
    tg_question *question = &solved->query.question;
    tg_colour solver = TG_EMPTY, to_play = question->to_play;
    solved->query.game = game;
    if (record)
        solved->recorded_count = tg_record_solutions(record, solved->replay->node, solved->recorded,
                                                     MOST_RECORDED, &solver);
    tg_status status = solved->is_picked ? pick_group(solved, game, solver, err) : TG_OK;
    if (!to_play && (solved->tried_count || question->wants_trials))
        to_play = solver ? solver : tg_game_to_move(game);
    tg_question_set_turn(question, game, to_play);
    solved->recorded_count *= solver == to_play;
    if (!status && solved->tried_count)
        status = try_moves(solved, err);
    if (!status)
        status = solve_and_check(solved, wants_certificate, err);
    if (!status)
        status = tg_solution_is_no_race(&solved->query.is_no_race, tg_game_position(game), question,
                                        solved->query.solution, err);
    return status;
}

void solved_position_release(solved_position *solved)
{
    tg_solution_free(solved->query.solution);
    tg_solution_free(solved->after_try);
    for (int i = 0; i < solved->recorded_count; i++)
        tg_solution_free(solved->checks[i].after);
    tg_replay_free(solved->replay);
}

tg_grade grade_of_fate(const solved_position *solved, tg_fate fate)
{
    return tg_grade_fate(tg_game_position(solved->query.game), &solved->query.question,
                         solved->query.solution->findings, fate);
}

tg_grade grade_of_trial(const solved_position *solved, const tg_trial *trial)
{
    for (int i = 0; i < solved->recorded_count; i++)
        if (solved->recorded[i] == trial->move)
            return solved->checks[i].grade;
    const tg_finding *best = solved->query.solution->findings;
    return grade_of_fate(solved,
                         trial->move == best->move ? tg_finding_read_fate(best) : trial->fate);
}

tg_grade grade_of_record(const solved_position *solved)
{
    tg_grade grade = solved->recorded_count ? TG_GRADE_RIGHT : TG_GRADE_UNKNOWN;
    for (int i = 0; i < solved->recorded_count && grade != TG_GRADE_WRONG; i++)
        if (solved->checks[i].grade != TG_GRADE_RIGHT)
            grade = solved->checks[i].grade;
    return grade;
}
