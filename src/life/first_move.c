/* Choosing, among the first moves that win, the one that a player expects. */
#include <string.h>

#include "life/reading.h"

enum {
    LONGEST_COMPARED = 40
};

/* Of several plays that win, a player expects the plain one: it takes a liberty of the opposing
 * target from the outside, or failing that from the inside, and it starts no ko. Lower is plainer.
 */
static int oddness(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                   int move)
{
    const tg_area_board *board = reader->board;
    int mover = state->mover;
    tg_state next = tg_follow(reader, objective, state, move);
    const tg_solver_chain *theirs = tg_board_chain(board, !mover, reader->area->target[!mover]);
    if (next.ko != TG_NO_SITE)
        return 4;
    if (!theirs || !tg_has(theirs->border, move))
        return 3;
    tg_board_set(reader->board, reader->area, &next);
    const tg_solver_chain *played = tg_board_chain(board, mover, move);
    if (tg_is_safe(objective, mover, played))
        return 0;
    return tg_any(played->stones & objective->targets) || !tg_several(played->border & board->empty)
               ? 2
               : 1;
}

static void prefer_plain_play(const tg_reader *reader, const tg_state *state, tg_reading *reading)
{
    uint8_t plays[TG_MAX_SITES];
    int count = tg_list_plays(reader, &reading->objective, state, plays);
    int found = oddness(reader, &reading->objective, state, reading->move);
    for (int level = 0; level < found; level++) {
        for (int i = 0; i < count; i++) {
            if (oddness(reader, &reading->objective, state, plays[i]) == level &&
                tg_keeps_win(reader, *state, reading, plays[i])) {
                reading->move = plays[i];
                return;
            }
        }
    }
}

/* Writes the best play that follows a first move, and returns its length. */
static int line_after(const tg_reader *reader, tg_state state, const tg_reading *reading, int move,
                      uint8_t line[LONGEST_COMPARED])
{
    int length = 0;
    state.threats = reading->threats;
    while (move < TG_NO_SITE && length < LONGEST_COMPARED) {
        line[length++] = move;
        state = tg_follow(reader, &reading->objective, &state, move);
        tg_decision next = tg_dfpn_decide(reader->dfpn, &reading->objective, &state);
        move = next.is_known ? next.move : TG_NO_SITE;
    }
    return length;
}

/* A line may open with an exchange that changes nothing: the next play wins without it. */
static void skip_exchange(const tg_reader *reader, const tg_state *state, tg_reading *reading)
{
    uint8_t line[LONGEST_COMPARED], plays[TG_MAX_SITES];
    int count = tg_list_plays(reader, &reading->objective, state, plays);
    if (line_after(reader, *state, reading, reading->move, line) < 3 ||
        !memchr(plays, line[2], count))
        return;
    int next = line[2];
    if (tg_keeps_win(reader, *state, reading, next) &&
        !memchr(line, reading->move, line_after(reader, *state, reading, next, line)))
        reading->move = next;
}

/* Returns whether the reading's move is now one of the preferred plays. A seki has two conditions
 * on its move, which tg_keeps_win() does not both test. */
static bool prefer_listed_play(const tg_reader *reader, const tg_state *state, tg_reading *reading)
{
    uint8_t plays[TG_MAX_SITES];
    int count = tg_list_plays(reader, &reading->objective, state, plays);
    for (int i = 0; i < reader->preferred_count && reading->fate != TG_FATE_SEKI; i++) {
        int move = reader->preferred[i];
        if (move == reading->move ||
            (memchr(plays, move, count) && tg_keeps_win(reader, *state, reading, move))) {
            reading->move = move;
            return true;
        }
    }
    return false;
}

void tg_settle_move(const tg_reader *reader, const tg_state *state, tg_reading *reading)
{
    bool wants_play = reader->topic == TG_TOPIC_CAPTURE || reading->fate == TG_FATE_KO;
    bool is_needed = reading->move != TG_SITE_PASS;
    if (!is_needed && wants_play) {
        uint8_t plays[TG_MAX_SITES];
        int count = tg_list_plays(reader, &reading->objective, state, plays);
        for (int i = 0; i < count && reading->move == TG_SITE_PASS; i++)
            if (tg_keeps_win(reader, *state, reading, plays[i]))
                reading->move = plays[i];
    } else if (reading->move < TG_SITE_PASS && !wants_play &&
               tg_keeps_win(reader, *state, reading, TG_SITE_PASS)) {
        tg_state passed = tg_follow(reader, &reading->objective, state, TG_SITE_PASS);
        tg_reading after = tg_read(reader, &passed);
        if (after.progress == TG_READ && after.fate == reading->fate)
            reading->move = TG_SITE_PASS;
    }
    if (reading->move < TG_SITE_PASS && prefer_listed_play(reader, state, reading))
        return;
    if (reading->move >= TG_SITE_PASS || reading->fate == TG_FATE_KO ||
        reading->fate == TG_FATE_SEKI)
        return;
    if (is_needed)
        skip_exchange(reader, state, reading);
    if (reader->topic != TG_TOPIC_GROUP)
        prefer_plain_play(reader, state, reading);
}
