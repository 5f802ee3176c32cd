#include "match/worker.h"

#include "match/bout.h"
#include "match/briefing.h"
#include "output/json_lines.h"
#include "platform/workers.h"

/* Returns the seat that holds an engine, or else empties one that does not hold its opponent. */
static player *seat_for(player seats[2], const entrant *who, const entrant *opponent)
{
    for (int i = 0; i < 2; i++)
        if (seats[i].entrant == who)
            return &seats[i];
    player *seat = &seats[seats[0].entrant == opponent];
    player_stop(seat);
    seat->entrant = who;
    return seat;
}

static json_t *play_game(const plan *match, player seats[2], long long number)
{
    bout b = {match, fixture_of(match, number)};
    b.players[0] = seat_for(seats, b.fixture.black, b.fixture.white);
    b.players[1] = seat_for(seats, b.fixture.white, b.fixture.black);
    referee(&b);
    json_t *line = write_score_sheet(&b);
    tg_table_free(b.table);
    for (int i = 0; i < 2; i++)
        if (seats[i].fault) /* it may be burning a core that another game needs */
            player_stop(&seats[i]);
    return line;
}

static void add_note(json_t *notes, const player *p, const char *note)
{
    json_add(notes, json_sprintf("%s %s", p->entrant->name, note));
}

static void add_notes(json_t *notes, const player *p, const tg_time_control *time)
{
    if (!p->knows_rules)
        add_note(notes, p, "cannot be told the rules: see that its own options match them");
    if (time->system != TG_TIME_NONE && !p->dialect)
        add_note(notes, p, "cannot be told the clock, but is held to it");
    else if (p->dialect != TIME_KATA && (time->main % 1000 || time->period % 1000))
        add_note(notes, p, "is told the clock in whole seconds, rounded down");
}

/* From the last to the first, which leaves the engines of game 1 running. */
static json_t *try_engines(const plan *match, player seats[2])
{
    json_t *answer = json_object(), *notes = json_array();
    json_put(answer, "notes", notes);
    for (int i = match->entrant_count - 1; i >= 0; i--) {
        player *p = &seats[i % 2];
        player_stop(p);
        player_start(p, &match->entrants[i], match->timeout);
        tell_terms(p, match, match->openings.start);
        test_rectangle(p, tg_game_graph(match->openings.start));
        if (p->fault) {
            json_put(answer, "problem",
                     json_sprintf("%s cannot play: %s", p->entrant->name, p->detail));
            break;
        }
        add_notes(notes, p, &match->time);
    }
    return answer;
}

void referee_games(const void *match)
{
    player seats[2] = {0};
    for (long long number; next_order(&number);)
        json_print(stdout, number == ORDER_TRIAL ? try_engines(match, seats)
                                                 : play_game(match, seats, number));
    player_stop(&seats[0]);
    player_stop(&seats[1]);
}
