#include "life/reading.h"

#include <string.h>

enum {
    MOST_THREATS = 3,
    LONGEST_COMPARED = 40,
    LADDER_LIBERTIES = 3 /* a chain that never gets this many is in a ladder */
};

static tg_contest contest_of(const tg_inquiry *inquiry, tg_aim aim, int prey, int lean)
{
    tg_contest contest = tg_contest_on(inquiry->field, aim, prey, lean);
    contest.skim = inquiry->skim;
    contest.advice = inquiry->advice;
    return contest;
}

/* Searches, and notes in the reading that this search shows its fate. */
static tg_decision decide(const tg_inquiry *inquiry, tg_reading *reading, const tg_contest *contest,
                          tg_state state, int threats)
{
    state.threats = threats;
    tg_decision decision = tg_prover_decide(inquiry->prover, contest, &state);
    *reading = (tg_reading){.progress = decision.is_known ? TG_READ : TG_UNREAD,
                            .move = decision.move,
                            .contest = *contest,
                            .threats = threats,
                            .winner = decision.winner};
    return decision;
}

/* Who wins with no ko threats, and then whether the loser would with more and more of them.
 * The reading's fate is left unknown unless it is a ko. Its search is the mover's best win. */
static tg_decision fight(const tg_inquiry *inquiry, tg_reading *reading, const tg_contest *contest,
                         const tg_state *state)
{
    tg_decision plain = decide(inquiry, reading, contest, *state, 0);
    for (int threats = 1; plain.by_ko && threats <= MOST_THREATS; threats++) {
        tg_reading harder;
        tg_decision next =
            decide(inquiry, &harder, contest, *state, tg_in_favour_of(!plain.winner, threats));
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

/* Whether the mover still wins the reading's search after a move. */
static bool keeps_win(const tg_inquiry *inquiry, tg_state state, const tg_reading *reading,
                      int move)
{
    if (move != TG_SITE_PASS && tg_has(inquiry->field->eyes[state.mover], move))
        return false;
    bool is_clean = reading->fate != TG_FATE_KO && reading->contest.aim == TG_AIM_CAPTURE;
    state.threats = is_clean ? tg_in_favour_of(!state.mover, MOST_THREATS) : reading->threats;
    tg_state next = tg_follow(inquiry, &reading->contest, &state, move);
    tg_decision decision = tg_prover_decide(inquiry->prover, &reading->contest, &next);
    return decision.is_known && decision.winner == state.mover;
}

static tg_reading read_group(const tg_inquiry *inquiry, const tg_state *state, int lean)
{
    int owner = inquiry->owner;
    tg_contest contest = contest_of(inquiry, TG_AIM_CAPTURE, owner, lean);
    tg_reading reading, eyes;
    tg_decision plain = fight(inquiry, &reading, &contest, state);
    conclude(&reading, plain.winner == owner ? TG_FATE_ALIVE : TG_FATE_DEAD);
    if (reading.fate != TG_FATE_ALIVE || !plain.by_standoff || reading.progress != TG_READ)
        return reading;

    contest = contest_of(inquiry, TG_AIM_TWO_EYES, owner, lean);
    if (!decide(inquiry, &eyes, &contest, *state, reading.threats).is_known) {
        reading.progress = TG_HALF_READ;
        return reading;
    }
    if (eyes.winner != owner && reading.threats)
        decide(inquiry, &eyes, &contest, *state, 0);
    if (eyes.progress != TG_READ)
        reading.progress = TG_HALF_READ;
    else if (eyes.winner == state->mover &&
             (eyes.winner != owner || eyes.threats == reading.threats))
        reading = eyes;
    else if (eyes.winner == state->mover && eyes.move < TG_NO_SITE &&
             keeps_win(inquiry, *state, &reading, eyes.move))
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

static tg_reading read_race(const tg_inquiry *inquiry, const tg_state *state, int lean)
{
    int mover = state->mover;
    tg_reading attack, defence;
    tg_contest contest = contest_of(inquiry, TG_AIM_CAPTURE, !mover, lean);
    bool captures = fight(inquiry, &attack, &contest, state).winner == mover;
    if (captures && attack.fate != TG_FATE_KO) {
        conclude(&attack, win_for(mover));
        return attack;
    }
    contest = contest_of(inquiry, TG_AIM_CAPTURE, mover, lean);
    bool survives = fight(inquiry, &defence, &contest, state).winner == mover;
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

bool tg_is_known_to_fail(const tg_inquiry *inquiry, const tg_contest *contest,
                         const tg_state *state, int move)
{
    if (move == TG_NO_SITE)
        return true;
    tg_state next = tg_follow(inquiry, contest, state, move);
    tg_decision decision = tg_prover_decide(inquiry->prover, contest, &next);
    return decision.is_known && decision.winner != state->mover;
}

/* Tight captures are tried first: they are quicker to find, and to follow. */
static tg_reading read_capture(const tg_inquiry *inquiry, const tg_state *state, int lean)
{
    tg_contest contest = contest_of(inquiry, TG_AIM_CAPTURE, inquiry->owner, lean);
    tg_reading reading = {0};
    for (int enough = LADDER_LIBERTIES; enough <= inquiry->enough_liberties; enough++) {
        tg_reading looser;
        contest.enough_liberties = enough;
        bool escapes = fight(inquiry, &looser, &contest, state).winner == inquiry->owner;
        conclude(&looser, escapes ? TG_FATE_ESCAPES : TG_FATE_CAPTURED);
        if (looser.progress == TG_UNREAD && reading.progress != TG_UNREAD) {
            reading.progress = TG_HALF_READ;
            if (state->mover == inquiry->owner && reading.fate == TG_FATE_ESCAPES &&
                tg_is_known_to_fail(inquiry, &contest, state, reading.move))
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
static int rank_for(const tg_inquiry *inquiry, tg_fate fate, int side)
{
    return tg_fate_rank(fate, inquiry->topic, tg_colour_of(inquiry->owner), tg_colour_of(side));
}

tg_reading tg_read(const tg_inquiry *inquiry, const tg_state *state, int lean)
{
    tg_reading reading = inquiry->topic == TG_TOPIC_GROUP  ? read_group(inquiry, state, lean)
                         : inquiry->topic == TG_TOPIC_RACE ? read_race(inquiry, state, lean)
                                                           : read_capture(inquiry, state, lean);
    if (rank_for(inquiry, reading.fate, state->mover) == 0)
        reading.move = TG_NO_SITE;
    else if (reading.move == TG_NO_SITE)
        reading.move = TG_SITE_PASS;
    return reading;
}

bool tg_prove(const tg_inquiry *inquiry, const tg_state *state, tg_reading *reading)
{
    if (!tg_any(inquiry->field->fringe)) {
        tg_reading exact = reading->contest.skim ? tg_read(inquiry, state, 0) : *reading;
        if (exact.progress == TG_READ)
            *reading = exact;
        return exact.progress == TG_READ;
    }
    tg_reading hardest = *reading;
    for (int turn = 0; turn < 2; turn++) {
        int side = state->mover ^ turn;
        if (rank_for(inquiry, reading->fate, side) == 0)
            continue;
        tg_reading again = tg_read(inquiry, state, tg_in_favour_of(!side, 1));
        if (again.progress != TG_READ || again.fate != reading->fate)
            return false;
        if (side == state->mover)
            *reading = hardest = again;
        else if (rank_for(inquiry, reading->fate, state->mover) == 0)
            hardest = again;
    }
    *reading = hardest;
    return true;
}

tg_state tg_follow(const tg_inquiry *inquiry, const tg_contest *contest, const tg_state *state,
                   int move)
{
    tg_scene_set(inquiry->scene, inquiry->field, state);
    tg_sites captured =
        move == TG_SITE_PASS ? TG_NO_SITES : tg_scene_captures(inquiry->scene, contest, move);
    return tg_state_after(state, contest, move, captured);
}

int tg_list_plays(const tg_inquiry *inquiry, const tg_contest *contest, const tg_state *state,
                  uint8_t plays[TG_MAX_SITES])
{
    tg_glance glance;
    tg_options options;
    float chances[TG_MAX_SITES];
    int count = 0;
    tg_scene_set(inquiry->scene, inquiry->field, state);
    tg_glance_at(&glance, inquiry->scene, contest);
    if (!glance.prey && glance.winner >= 0)
        return 0;
    tg_options_list_all(&options, inquiry->scene, contest, &glance);
    tg_instinct_judge(inquiry->prover->instinct, &options, NULL);
    for (const tg_option *option = options.list; option < options.list + options.count; option++) {
        if (option->site == TG_SITE_PASS)
            continue;
        int at = count++;
        for (; at > 0 && chances[at - 1] < option->chance; at--) {
            chances[at] = chances[at - 1];
            plays[at] = plays[at - 1];
        }
        chances[at] = option->chance;
        plays[at] = option->site;
    }
    return count;
}

/* Of several plays that win, a player expects the plain one: it takes a liberty of the opposing
 * subject from the outside, or failing that from the inside, and it starts no ko. Lower is plainer.
 */
static int oddness(const tg_inquiry *inquiry, const tg_contest *contest, const tg_state *state,
                   int move)
{
    const tg_scene *scene = inquiry->scene;
    int mover = state->mover;
    tg_state next = tg_follow(inquiry, contest, state, move);
    const tg_solver_chain *theirs = tg_scene_chain(scene, !mover, inquiry->field->subject[!mover]);
    if (next.ko != TG_NO_SITE)
        return 4;
    if (!theirs || !tg_has(theirs->border, move))
        return 3;
    tg_scene_set(inquiry->scene, inquiry->field, &next);
    const tg_solver_chain *played = tg_scene_chain(scene, mover, move);
    if (tg_is_anchored(contest, mover, played))
        return 0;
    return tg_any(played->stones & contest->stakes) || !tg_several(played->border & scene->empty)
               ? 2
               : 1;
}

static void prefer_plain_play(const tg_inquiry *inquiry, const tg_state *state, tg_reading *reading)
{
    uint8_t plays[TG_MAX_SITES];
    int count = tg_list_plays(inquiry, &reading->contest, state, plays);
    int found = oddness(inquiry, &reading->contest, state, reading->move);
    for (int level = 0; level < found; level++) {
        for (int i = 0; i < count; i++) {
            if (oddness(inquiry, &reading->contest, state, plays[i]) == level &&
                keeps_win(inquiry, *state, reading, plays[i])) {
                reading->move = plays[i];
                return;
            }
        }
    }
}

/* Writes the best play that follows a first move, and returns its length. */
static int line_after(const tg_inquiry *inquiry, tg_state state, const tg_reading *reading,
                      int move, uint8_t line[LONGEST_COMPARED])
{
    int length = 0;
    state.threats = reading->threats;
    while (move < TG_NO_SITE && length < LONGEST_COMPARED) {
        line[length++] = move;
        state = tg_follow(inquiry, &reading->contest, &state, move);
        tg_decision next = tg_prover_decide(inquiry->prover, &reading->contest, &state);
        move = next.is_known ? next.move : TG_NO_SITE;
    }
    return length;
}

/* A line may open with an exchange that changes nothing: the next play wins without it. */
static void skip_exchange(const tg_inquiry *inquiry, const tg_state *state, tg_reading *reading)
{
    uint8_t line[LONGEST_COMPARED], plays[TG_MAX_SITES];
    int count = tg_list_plays(inquiry, &reading->contest, state, plays);
    if (line_after(inquiry, *state, reading, reading->move, line) < 3 ||
        !memchr(plays, line[2], count))
        return;
    int next = line[2];
    if (keeps_win(inquiry, *state, reading, next) &&
        !memchr(line, reading->move, line_after(inquiry, *state, reading, next, line)))
        reading->move = next;
}

void tg_settle_move(const tg_inquiry *inquiry, const tg_state *state, tg_reading *reading)
{
    bool wants_play = inquiry->topic == TG_TOPIC_CAPTURE || reading->fate == TG_FATE_KO;
    bool is_needed = reading->move != TG_SITE_PASS;
    if (!is_needed && wants_play) {
        uint8_t plays[TG_MAX_SITES];
        int count = tg_list_plays(inquiry, &reading->contest, state, plays);
        for (int i = 0; i < count && reading->move == TG_SITE_PASS; i++)
            if (keeps_win(inquiry, *state, reading, plays[i]))
                reading->move = plays[i];
    } else if (reading->move < TG_SITE_PASS && !wants_play &&
               keeps_win(inquiry, *state, reading, TG_SITE_PASS)) {
        tg_state passed = tg_follow(inquiry, &reading->contest, state, TG_SITE_PASS);
        tg_reading after = tg_read(inquiry, &passed, reading->contest.lean);
        if (after.progress == TG_READ && after.fate == reading->fate)
            reading->move = TG_SITE_PASS;
    }
    if (reading->move >= TG_SITE_PASS || reading->fate == TG_FATE_KO ||
        reading->fate == TG_FATE_SEKI)
        return;
    if (inquiry->topic == TG_TOPIC_CAPTURE && is_needed)
        skip_exchange(inquiry, state, reading);
    if (inquiry->topic != TG_TOPIC_GROUP)
        prefer_plain_play(inquiry, state, reading);
}
