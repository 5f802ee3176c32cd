#include "terminal/judging.h"

#include "common/model.h"
#include "common/verdicts.h"

static tg_verdict *verdict_of(const sitting *s)
{
    tg_verdict *verdict;
    tg_error err;
    require(judge_game(&verdict, sitting_game(s), judging_like(&s->engine_options), &err), &err);
    return verdict;
}

void propose_dead(sitting *s)
{
    tg_verdict *verdict = verdict_of(s);
    const char *basis = verdict->is_estimate ? "By an estimate" : "It is proved that";
    tg_error err;
    require(tg_table_set_dead(s->table, verdict->dead, verdict->dead_count, &err), &err);
    if (verdict->dead_count)
        say(s->reply, "%s %d stone%s dead, and marked so. Type why for the reasons.\n", basis,
            verdict->dead_count, verdict->dead_count == 1 ? " is" : "s are");
    else if (verdict->group_count)
        say(s->reply, "%s no stone is dead.\n", basis);
    if (verdict->stage)
        say(s->reply, "The game is not finished: type resume to play on.\n");
    say_loose_ends(s->reply, tg_game_graph(sitting_game(s)), verdict, s->labels);
    tg_verdict_free(verdict);
}

void explain_marks(sitting *s, tg_point stone)
{
    const tg_game *game = sitting_game(s);
    if (tg_game_phase(game) < TG_PHASE_STOPPED && !s->record) {
        sitting_refuse(s, "why is for the count: until then, life asks about a group");
        return;
    }
    tg_verdict *verdict = verdict_of(s);
    int told = 0;
    for (int32_t i = 0; i < verdict->group_count; i++)
        if (stone >= 0 ? verdict->group_of[stone] == i
                       : verdict->groups[i].status != TG_FATE_ALIVE) {
            say_group(s->reply, tg_game_graph(game), &verdict->groups[i], s->labels);
            told++;
        }
    if (!told && stone >= 0)
        sitting_refuse(s, "there is no stone there");
    else if (!told)
        say(s->reply, "No group is dead or in seki. Type why and a point for any group.\n");
    tg_verdict_free(verdict);
}
