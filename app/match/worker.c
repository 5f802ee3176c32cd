#include "match/worker.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/json.h"
#include "match/bout.h"
#include "match/briefing.h"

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

static _Noreturn void work(const plan *match)
{
    player seats[2] = {0};
    for (long long number; read(STDIN_FILENO, &number, sizeof number) == (ssize_t)sizeof number;) {
        json_print(stdout, number == ORDER_TRIAL ? try_engines(match, seats)
                                                 : play_game(match, seats, number));
        fflush(stdout);
    }
    player_stop(&seats[0]);
    player_stop(&seats[1]);
    _Exit(EXIT_SUCCESS);
}

worker worker_start(const plan *match)
{
    int orders, answers;
    pid_t pid = fork_worker(&orders, &answers);
    if (pid == 0)
        work(match);
    return (worker){pid, orders, present(fdopen(answers, "r"))};
}

void worker_order(worker *w, long long number)
{
    w->is_busy = true;
    if (write(w->orders, &number, sizeof number) < 0)
        return; /* it has ended, which its answer will show */
}

json_t *worker_answer(worker *w)
{
    char *line = NULL;
    size_t capacity = 0;
    json_t *answer = getline(&line, &capacity, w->answers) > 0 ? json_loads(line, 0, NULL) : NULL;
    free(line);
    w->is_busy = false;
    return answer;
}

void workers_stop(worker *workers, int count)
{
    for (int i = 0; i < count; i++)
        close(workers[i].orders);
    for (int i = 0; i < count; i++) {
        FILE *answers = workers[i].answers;
        while (!feof(answers)) /* the keepers hold this pipe until their engines are gone */
            if (fgetc(answers) == EOF && ferror(answers))
                clearerr(answers);
        fclose(answers);
        waitpid(workers[i].pid, NULL, 0);
    }
}
