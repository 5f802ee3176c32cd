#include "service/answers/scored_game.h"

#include "service/json/answers.h"
#include "service/wording/count.h"
#include "service/wording/game.h"

bool is_midway(const tg_final_count *final)
{
    return final->verdict && final->verdict->stage == TG_STAGE_MIDWAY;
}

const char *dead_source_note(tg_dead_source source)
{
    return source == TG_DEAD_ESTIMATED
               ? "The dead stones are an estimate: if it is wrong, name them with --dead."
           : source == TG_DEAD_BY_RULES
               ? "Under these rules every stone on the board counts as alive."
               : NULL;
}

static void add_note(scored_game *scored, bool is_due, const char *note)
{
    if (is_due && note)
        say(&scored->notes, "%s\n", note);
}

void describe_scored_game(scored_game *scored)
{
    scored->game = scored->replay->game;
    scored->count = scored->final->count;
    scored->verdict = scored->final->verdict;
    tg_terms terms = tg_record_terms(scored->record);
    tg_outcome outcome = terms.result.outcome;
    tg_rules_format(tg_game_rules(scored->game), false, scored->rules);
    scored->reason = scored->names_rules ? "--rules names them" : rules_reason(terms.source);
    tg_result own = scored->count->result;
    scored->differs = (outcome == TG_OUTCOME_COUNT || outcome == TG_OUTCOME_DRAW) &&
                      (own.winner != terms.result.winner || own.margin != terms.result.margin);
    add_note(scored, scored->verdict && scored->verdict->stage,
             "The game is not finished, so this count is not its result.");
    add_note(scored, scored->verdict && scored->verdict->doubt,
             "Some stones are in doubt, so this count is not sure.");
    say_other_winner(&scored->notes, &scored->other_rules, scored->other_result);
    add_note(scored, !terms.has_komi && !scored->names_komi,
             "The record gives no komi, so it counts as 0.");
    add_note(scored, true, dead_source_note(scored->final->source));
    add_note(scored, !tg_position_is_legal(tg_game_position(scored->game)),
             "The position is not legal, as a chain has no liberty. It is counted as it stands.");
    add_note(scored, scored->wants_groups && !scored->verdict,
             "Groups have reasons only where the dead stones are looked for: see --dead auto.");
    add_note(scored, scored->replay->illegal_count,
             "The game has an illegal move: `tengen check` tells which.");
    add_note(scored,
             outcome == TG_OUTCOME_RESIGNATION || outcome == TG_OUTCOME_TIME ||
                 outcome == TG_OUTCOME_FORFEIT,
             "The game did not end in a count, so its borders may be unfinished.");
}

void json_put_scored_game(json_t *object, scored_game *scored)
{
    char other[TG_RESULT_TEXT_SIZE];
    bool has_other = scored->other_result.outcome;
    json_put_count(object, tg_game_graph(scored->game), scored->count);
    json_put_verdict(object, tg_game_graph(scored->game), scored->verdict, TG_LABELS_STANDARD);
    json_put(object, "dead_from", json_text(tg_dead_source_name(scored->final->source)));
    json_put(object, "rules", json_text(scored->rules));
    json_put(object, "rules_reason", json_text(scored->reason));
    json_put(object, "other_rules", json_text(has_other ? scored->other_rules.preset : NULL));
    json_put(object, "other_result",
             json_text(has_other ? tg_result_format(scored->other_result, other) : NULL));
    json_put(object, "recorded_result", json_text(tg_record_info(scored->record, "RE")));
    json_put(object, "differs", json_boolean(scored->differs));
    json_put(object, "notes", json_lines_of(&scored->notes));
}
