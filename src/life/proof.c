#include "life/proof.h"

#include <string.h>

#include "life/certify.h"
#include "life/lines.h"
#include "life/search/zone.h"

/* A claim that is still to be shown. `lead` is the winner's. */
typedef struct goal {
    int winner, defender;
    tg_aim aim;
    int lead;
} goal;

static goal survival(int side, int lead)
{
    return (goal){side, side, TG_AIM_CAPTURE, lead};
}

static goal capture_of(int side, int lead)
{
    return (goal){!side, side, TG_AIM_CAPTURE, lead};
}

/* The claims that verify/answer.c asks of each fate. Life has a second form, for a group that is
 * safe whatever the threats but gets two eyes only without them. Returns how many there are. */
static int list_goals(goal goals[TG_MOST_CLAIMS], const tg_proof_request *r, bool is_second_form)
{
    int owner = r->reader->owner, mover = r->state.mover, worst = -TG_MOST_THREATS;
    switch (r->fate) {
    case TG_FATE_ALIVE:
        goals[0] = (goal){owner, owner, TG_AIM_TWO_EYES, is_second_form ? 0 : worst};
        goals[1] = survival(owner, worst);
        return 1 + is_second_form;
    case TG_FATE_SEKI:
        if (r->reader->topic == TG_TOPIC_RACE) {
            goals[0] = survival(mover, worst);
            goals[1] = survival(!mover, 0);
        } else {
            goals[mover != owner] = survival(owner, worst);
            goals[mover == owner] = (goal){!owner, owner, TG_AIM_TWO_EYES, 0};
        }
        return 2;
    case TG_FATE_KO: {
        int lead = TG_MAX(tg_in_favour_of(mover, r->ko_threats), 0);
        int defender = r->reader->topic == TG_TOPIC_RACE && lead > 0 ? mover : r->ko_defender;
        goals[0] = (goal){mover, defender, TG_AIM_CAPTURE, lead};
        goals[1] = (goal){!mover, defender, TG_AIM_CAPTURE, lead > 0 ? 0 : TG_MOST_THREATS};
        return 2;
    }
    case TG_FATE_ESCAPES:
        goals[0] = survival(owner, worst);
        return 1;
    case TG_FATE_BLACK_WINS:
    case TG_FATE_WHITE_WINS:
        goals[0] = capture_of(r->fate == TG_FATE_BLACK_WINS, worst);
        return 1;
    default:
        goals[0] = capture_of(owner, worst);
        return 1;
    }
}

static bool is_legal(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                     int move)
{
    uint8_t plays[TG_MAX_SITES];
    int count = move == TG_SITE_PASS ? 0 : tg_list_plays(reader, objective, state, plays);
    while (count > 0 && plays[count - 1] != move)
        count--;
    return move == TG_SITE_PASS || count > 0;
}

/* A dead shape needs to be shut in, also where its zone leaves out the sites. */
static tg_sites enclosure_at_start(const tg_reader *reader, const tg_objective *objective,
                                   const tg_state *state)
{
    tg_sites safe, target = tg_site(reader->area->target[objective->defender]);
    tg_board_set(reader->board, reader->area, state);
    tg_board_connections(reader->board, objective, objective->attacker, &safe);
    return objective->enough_liberties ? target : tg_flood(reader->area, target, ~safe);
}

/* If the prover is to move, *state becomes the one after *move, which is found if it is TG_NO_SITE.
 * The decision is that state's. */
static tg_proof_result search(tg_decision *decision, tg_state *state, int *move,
                              const tg_reader *reader, const tg_objective *objective)
{
    bool moves_first = objective->prover == state->mover;
    if (moves_first && *move == TG_NO_SITE) {
        *decision = tg_dfpn_decide(reader->dfpn, objective, state);
        if (!decision->is_known || decision->winner != objective->prover)
            return decision->is_known ? TG_PROOF_NONE : TG_PROOF_UNFINISHED;
        *move = decision->move == TG_NO_SITE ? TG_SITE_PASS : decision->move;
    }
    if (moves_first && !is_legal(reader, objective, state, *move))
        return TG_PROOF_NONE;
    if (moves_first)
        *state = tg_follow(reader, objective, state, *move);
    *decision = tg_dfpn_decide(reader->dfpn, objective, state);
    return !decision->is_known                     ? TG_PROOF_UNFINISHED
           : decision->winner == objective->prover ? TG_PROOF_FOUND
                                                   : TG_PROOF_NONE;
}

/* Searches for one claim, and sets *move if the mover was free to choose it. */
static tg_proof_result find_claim(tg_claim *claim, tg_arena *arena, tg_reading *shown, int *move,
                                  const tg_proof_request *r, goal wanted)
{
    const tg_reader *reader = r->reader;
    const tg_area_plan *plan = &r->chooser->plan;
    tg_objective objective =
        tg_objective_on(reader->area, wanted.aim, wanted.defender, wanted.winner);
    tg_proved_win win = {&objective, r->state, TG_NO_SITE};
    objective.advice = reader->advice;
    objective.enough_liberties = r->question->enough_liberties;
    objective.counts_free_moves =
        r->chooser->fewest_outside != TG_ANY_LIBERTIES && wanted.winner == plan->outlasting_side;
    win.state.threats = tg_in_favour_of(wanted.winner, wanted.lead);
    win.state.free_moves = objective.counts_free_moves
                               ? TG_MIN(r->chooser->fewest_outside - 1, TG_MOST_FREE_MOVES)
                               : 0;

    tg_state from = win.state;
    tg_decision decision;
    *shown = (tg_reading){.progress = TG_READ,
                          .objective = objective,
                          .threats = win.state.threats,
                          .winner = wanted.winner};
    /* Most proofs that a group survives end in two eyes throughout, and so prove both. */
    bool may_reuse = wanted.aim == TG_AIM_TWO_EYES && wanted.winner == wanted.defender;
    tg_objective survival = objective;
    survival.aim = TG_AIM_CAPTURE;
    survival.default_winner = wanted.defender;
    int first_move = *move;
    tg_proof_result result =
        search(&decision, &from, &first_move, reader, may_reuse ? &survival : &objective);
    if (may_reuse && result == TG_PROOF_FOUND && decision.by_standoff) {
        from = win.state;
        first_move = *move;
        result = search(&decision, &from, &first_move, reader, &objective);
    } else if (may_reuse) {
        shown->objective = survival;
    }
    if (result != TG_PROOF_FOUND)
        return result;
    if (wanted.winner == win.state.mover)
        win.first_move = *move = first_move;

    win.step = decision.step;
    win.zone = decision.zone | objective.targets;
    if (wanted.winner == objective.attacker)
        win.zone |= enclosure_at_start(reader, &objective, &win.state);
    if (win.first_move < TG_SITE_PASS) {
        /* The root knows what the move captures, and that the chain it makes has a liberty. */
        tg_sites captured = win.state.stones[from.mover] & ~from.stones[from.mover];
        tg_sites changed = captured | tg_site(win.first_move);
        tg_board_set(reader->board, reader->area, &from);
        win.zone |= tg_zone_close(reader->board, &objective, wanted.winner,
                                  changed | tg_around(reader->area, changed)) |
                    changed;
    }
    tg_status status = tg_make_claim(claim, arena, r->most_bytes, r->chooser, r->question->position,
                                     &reader->dfpn->proofs, &win);
    reader->dfpn->lacks_memory |= status == TG_ERROR_MEMORY;
    return status ? TG_PROOF_UNFINISHED : TG_PROOF_FOUND;
}

/* Has the answer checked, and lists the stones that it assumes. */
static tg_status check(tg_proof *proof, const tg_certified_question *question)
{
    tg_verified_answer *stated = &proof->answer.stated;
    int32_t size = question->position->graph->size;
    bool *is_assumed = TG_ARENA_NEW(&proof->arena, bool, size);
    tg_point *assumed = TG_ARENA_NEW(&proof->arena, tg_point, size);
    tg_status status = is_assumed && assumed
                           ? tg_check_answer(is_assumed, question, &proof->answer, NULL)
                           : TG_ERROR_MEMORY;
    for (tg_point point = 0; point < size && !status; point++)
        if (is_assumed[point])
            assumed[stated->assumed_count++] = point;
    stated->assumed = assumed;
    return status;
}

static tg_proof_result prove_in_form(tg_proof *proof, tg_reading *shown, const tg_proof_request *r,
                                     bool is_second_form)
{
    goal goals[TG_MOST_CLAIMS];
    tg_proof made = {{.ko = r->ko, .claim_count = list_goals(goals, r, is_second_form)}};
    tg_proof_result result = TG_PROOF_FOUND;
    tg_reading readings[TG_MOST_CLAIMS];
    int move = r->move;
    bool has_move = false;
    for (int i = 0; i < made.answer.claim_count && result == TG_PROOF_FOUND; i++) {
        if (r->choose_walls)
            r->choose_walls(r->context, goals[i].winner);
        result = find_claim(&made.answer.claims[i], &made.arena, &readings[i], &move, r, goals[i]);
        has_move |= goals[i].winner == r->state.mover;
    }
    move = has_move ? move : TG_NO_SITE;
    made.answer.stated = (tg_verified_answer){tg_colour_of(r->state.mover), r->fate,
                                              tg_point_of_move(r->reader->area, move)};
    tg_status status = result == TG_PROOF_FOUND ? check(&made, r->question) : TG_OK;
    r->reader->dfpn->lacks_memory |= status == TG_ERROR_MEMORY;
    result = status ? TG_PROOF_UNFINISHED : result;
    if (result == TG_PROOF_FOUND) {
        tg_arena_release(&proof->arena);
        *proof = made;
        *shown = readings[0];
        shown->move = move;
        shown->fate = shown->without_threats = r->fate;
    } else {
        tg_arena_release(&made.arena);
    }
    return result;
}

tg_proof_result tg_prove(tg_proof *proof, tg_reading *shown, const tg_proof_request *request)
{
    tg_proof_result result = prove_in_form(proof, shown, request, false);
    return result == TG_PROOF_NONE && request->fate == TG_FATE_ALIVE
               ? prove_in_form(proof, shown, request, true)
               : result;
}

tg_status tg_prove_end(tg_proof *proof, const tg_certified_question *question, tg_fate fate,
                       tg_colour winner, tg_colour to_play)
{
    bool is_alive = fate == TG_FATE_ALIVE;
    tg_point *area = TG_ARENA_NEW(&proof->arena, tg_point, 2);
    uint8_t *pattern = TG_ARENA_NEW(&proof->arena, uint8_t, 2);
    tg_proof_node *node = TG_ARENA_NEW(&proof->arena, tg_proof_node, 1);
    if (!area || !pattern || !node)
        return TG_ERROR_MEMORY;
    int32_t size = 1 + (question->rival != TG_NO_POINT);
    for (int32_t i = 0; i < size; i++)
        pattern[i] = question->position->colour[area[i] = i ? question->rival : question->stone];
    static const tg_edge NO_PAIRS[1];
    *node =
        (tg_proof_node){pattern, NO_PAIRS, 0, TG_NODE_END, to_play, -TG_MOST_THREATS, TG_NO_POINT};
    proof->answer =
        (tg_certified_answer){{to_play, fate, to_play == winner ? TG_PASS : TG_NO_POINT},
                              TG_NO_POINT,
                              1,
                              {{is_alive ? winner : tg_opponent(winner), winner,
                                is_alive ? TG_AIM_TWO_EYES : TG_AIM_CAPTURE, -TG_MOST_THREATS, size,
                                is_alive, 1, area, area, node}}};
    return check(proof, question);
}

/* Puts the winner's pass before the root of a claim. */
static bool add_pass(tg_claim *claim, tg_arena *arena)
{
    int32_t count = claim->node_count++;
    tg_proof_node *nodes = TG_ARENA_NEW(arena, tg_proof_node, count + 1);
    tg_edge *edge = TG_ARENA_NEW(arena, tg_edge, 1);
    if (!nodes || !edge)
        return false;
    memcpy(nodes, claim->nodes, count * sizeof *nodes);
    *edge = (tg_edge){TG_PASS, count - 1};
    nodes[count] = (tg_proof_node){
        nodes[count - 1].pattern, edge, 1, TG_NODE_PLAY, claim->winner, claim->lead, TG_NO_POINT};
    claim->nodes = nodes;
    return true;
}

tg_status tg_prove_by_passing(tg_proof *proof, bool has_answer, const tg_proof *other,
                              const tg_certified_question *question)
{
    tg_colour mover = tg_opponent(other->answer.stated.to_play);
    tg_certified_answer before = proof->answer;
    tg_certified_answer made = {{mover, other->answer.stated.fate, TG_PASS},
                                has_answer ? before.ko : TG_NO_POINT};
    for (int32_t i = 0; i < other->answer.claim_count; i++) {
        if (other->answer.claims[i].winner != mover)
            continue;
        made.claims[made.claim_count] = other->answer.claims[i];
        if (!add_pass(&made.claims[made.claim_count++], &proof->arena))
            return TG_ERROR_MEMORY;
    }
    for (int32_t i = 0; has_answer && i < before.claim_count && made.claim_count < TG_MOST_CLAIMS;
         i++)
        if (before.claims[i].winner != mover)
            made.claims[made.claim_count++] = before.claims[i];
    proof->answer = made;
    tg_status status = check(proof, question);
    proof->answer = status ? before : proof->answer;
    return status;
}
