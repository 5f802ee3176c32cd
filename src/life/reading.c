#include "life/reading.h"

enum {
    LADDER_LIBERTIES = 3 /* a chain that never gets this many is in a ladder */
};

static tg_objective objective_of(const tg_reader *reader, tg_aim aim, int defender)
{
    tg_objective objective = tg_objective_on(reader->area, aim, defender, TG_NO_SIDE);
    objective.pruning = reader->pruning;
    objective.advice = reader->advice;
    return objective;
}

/* Searches, and notes in the reading that this search shows its fate. */
static tg_decision decide(const tg_reader *reader, tg_reading *reading,
                          const tg_objective *objective, tg_state state, int threats)
{
    state.threats = threats;
    tg_decision decision = tg_dfpn_decide(reader->dfpn, objective, &state);
    *reading = (tg_reading){.progress = decision.is_known ? TG_READ : TG_UNREAD,
                            .move = decision.move,
                            .objective = *objective,
                            .threats = threats,
                            .winner = decision.winner};
    return decision;
}

/* Who wins with no ko threats, and then whether the loser would with more and more of them.
 * The reading's fate is left unknown unless it is a ko. Its search is the mover's best win. */
static tg_decision fight(const tg_reader *reader, tg_reading *reading,
                         const tg_objective *objective, const tg_state *state)
{
    tg_decision plain = decide(reader, reading, objective, *state, 0);
    for (int threats = 1; plain.by_ko && threats <= TG_MOST_THREATS; threats++) {
        tg_reading harder;
        tg_decision next =
            decide(reader, &harder, objective, *state, tg_in_favour_of(!plain.winner, threats));
        if (!next.is_known) {
            reading->progress = TG_HALF_READ;
            break;
        }
        if (next.winner != plain.winner) {
            if (next.winner == state->mover)
                *reading = harder;
            reading->fate = TG_FATE_KO;
            break;
        }
        *reading = harder;
        plain = next;
    }
    return plain;
}

static void conclude(tg_reading *reading, tg_fate without_threats)
{
    reading->without_threats = without_threats;
    if (reading->fate != TG_FATE_KO)
        reading->fate = without_threats;
}

bool tg_keeps_win(const tg_reader *reader, tg_state state, const tg_reading *reading, int move)
{
    if (move != TG_SITE_PASS && tg_has(reader->area->eyes[state.mover], move))
        return false;
    bool is_clean = reading->fate != TG_FATE_KO && reading->objective.aim == TG_AIM_CAPTURE;
    state.threats = is_clean ? tg_in_favour_of(!state.mover, TG_MOST_THREATS) : reading->threats;
    tg_state next = tg_follow(reader, &reading->objective, &state, move);
    tg_decision decision = tg_dfpn_decide(reader->dfpn, &reading->objective, &next);
    return decision.is_known && decision.winner == state.mover;
}

static tg_reading read_group(const tg_reader *reader, const tg_state *state)
{
    int owner = reader->owner;
    tg_objective objective = objective_of(reader, TG_AIM_CAPTURE, owner);
    tg_reading reading, eyes;
    tg_decision plain = fight(reader, &reading, &objective, state);
    conclude(&reading, plain.winner == owner ? TG_FATE_ALIVE : TG_FATE_DEAD);
    if (reading.fate != TG_FATE_ALIVE || !plain.by_standoff || reading.progress != TG_READ)
        return reading;

    objective = objective_of(reader, TG_AIM_TWO_EYES, owner);
    if (!decide(reader, &eyes, &objective, *state, reading.threats).is_known) {
        reading.progress = TG_HALF_READ;
        return reading;
    }
    if (eyes.winner != owner && reading.threats)
        decide(reader, &eyes, &objective, *state, 0);
    if (eyes.progress != TG_READ)
        reading.progress = TG_HALF_READ;
    else if (eyes.winner == state->mover &&
             (eyes.winner != owner || eyes.threats == reading.threats))
        reading = eyes;
    else if (eyes.winner == state->mover && eyes.move < TG_NO_SITE &&
             tg_keeps_win(reader, *state, &reading, eyes.move))
        reading.move = eyes.move;
    else if (eyes.winner == state->mover)
        eyes.winner = !owner; /* to play for two eyes would stake the seki on a ko */
    conclude(&reading, eyes.winner == owner ? TG_FATE_ALIVE : TG_FATE_SEKI);
    return reading;
}

static tg_fate win_for(int side)
{
    return side ? TG_FATE_WHITE_WINS : TG_FATE_BLACK_WINS;
}

static tg_reading read_race(const tg_reader *reader, const tg_state *state)
{
    int mover = state->mover;
    tg_reading attack, defence;
    tg_objective objective = objective_of(reader, TG_AIM_CAPTURE, !mover);
    bool captures = fight(reader, &attack, &objective, state).winner == mover;
    if (captures && attack.fate != TG_FATE_KO) {
        conclude(&attack, win_for(mover));
        return attack;
    }
    objective = objective_of(reader, TG_AIM_CAPTURE, mover);
    bool survives = fight(reader, &defence, &objective, state).winner == mover;
    bool is_safe = survives && defence.fate != TG_FATE_KO;

    /* A player who is sure of a seki starts a ko only if it takes no threat to win it. */
    tg_reading reading =
        attack.fate == TG_FATE_KO && (captures || (!is_safe && !survives)) ? attack : defence;
    if (attack.fate == TG_FATE_KO && !is_safe)
        reading.fate = TG_FATE_KO;
    reading.progress = attack.progress < defence.progress ? attack.progress : defence.progress;
    conclude(&reading, captures ? win_for(mover) : survives ? TG_FATE_SEKI : win_for(!mover));
    return reading;
}

bool tg_is_known_to_fail(const tg_reader *reader, const tg_objective *objective,
                         const tg_state *state, int move)
{
    if (move == TG_NO_SITE)
        return true;
    tg_state next = tg_follow(reader, objective, state, move);
    tg_decision decision = tg_dfpn_decide(reader->dfpn, objective, &next);
    return decision.is_known && decision.winner != state->mover;
}

/* Tight captures are tried first: they are quicker to find, and to follow. */
static tg_reading read_capture(const tg_reader *reader, const tg_state *state)
{
    tg_objective objective = objective_of(reader, TG_AIM_CAPTURE, reader->owner);
    tg_reading reading = {0};
    for (int enough = LADDER_LIBERTIES; enough <= reader->enough_liberties; enough++) {
        tg_reading looser;
        objective.enough_liberties = enough;
        bool escapes = fight(reader, &looser, &objective, state).winner == reader->owner;
        conclude(&looser, escapes ? TG_FATE_ESCAPES : TG_FATE_CAPTURED);
        if (looser.progress == TG_UNREAD && reading.progress != TG_UNREAD) {
            reading.progress = TG_HALF_READ;
            if (state->mover == reader->owner && reading.fate == TG_FATE_ESCAPES &&
                tg_is_known_to_fail(reader, &objective, state, reading.move))
                reading.move = looser.move;
            break;
        }
        reading = looser;
        if (reading.fate == TG_FATE_CAPTURED || reading.progress != TG_READ)
            break;
    }
    return reading;
}

/* tg_fate_rank() for a side. */
static int rank_for(const tg_reader *reader, tg_fate fate, int side)
{
    return tg_fate_rank(fate, reader->topic, tg_colour_of(reader->owner), tg_colour_of(side));
}

tg_reading tg_read(const tg_reader *reader, const tg_state *state)
{
    tg_reading reading = reader->topic == TG_TOPIC_GROUP  ? read_group(reader, state)
                         : reader->topic == TG_TOPIC_RACE ? read_race(reader, state)
                                                          : read_capture(reader, state);
    if (rank_for(reader, reading.fate, state->mover) == 0)
        reading.move = TG_NO_SITE;
    else if (reading.move == TG_NO_SITE)
        reading.move = TG_SITE_PASS;
    return reading;
}

tg_state tg_follow(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                   int move)
{
    tg_board_set(reader->board, reader->area, state);
    tg_sites captured =
        move == TG_SITE_PASS ? TG_NO_SITES : tg_board_captures(reader->board, objective, move);
    return tg_state_after(state, objective, move, captured);
}

int tg_list_plays(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                  uint8_t plays[TG_MAX_SITES])
{
    tg_assessment assessment;
    tg_candidates candidates;
    float chances[TG_MAX_SITES];
    int count = 0;
    tg_board_set(reader->board, reader->area, state);
    tg_assess(&assessment, reader->board, objective);
    if (!assessment.target && assessment.winner >= 0)
        return 0;
    tg_candidates_list_all(&candidates, reader->board, objective, &assessment);
    tg_move_model_judge(reader->dfpn->move_model, &candidates);
    for (const tg_candidate *candidate = candidates.list;
         candidate < candidates.list + candidates.count; candidate++) {
        if (candidate->site == TG_SITE_PASS)
            continue;
        int at = count++;
        for (; at > 0 && chances[at - 1] < candidate->chance; at--) {
            chances[at] = chances[at - 1];
            plays[at] = plays[at - 1];
        }
        chances[at] = candidate->chance;
        plays[at] = candidate->site;
    }
    return count;
}
