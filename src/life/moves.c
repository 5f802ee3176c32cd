#include "life/moves.h"

#include <math.h>
#include <string.h>

/* Where each trait's values lie among the weights. The prey and the hunter have a set each of the
 * general ones; the particular ones, which name sites, are hashed into the rest. */
enum {
    RESULT = 0,            /* liberties gained (5), joins (2), stones captured (3) */
    CONTACT = RESULT + 30, /* fewest liberties of own (4) and opposing chains (4), joins (3) */
    EYE = CONTACT + 48,    /* is an eye site (2), eye sites beside it (5), empty sites (5) */
    PLACE = EYE + 50,      /* nearness to the prey (4) and the last move (3), its liberties (4) */
    SHAPE = PLACE + 48,    /* nearby: own stones (4), opposing stones (4), eye sites (6) */
    PASS = SHAPE + 96,     /* is a probe (2) */
    UNUSED = PASS + 2,
    ROLE_SIZE = UNUSED + 1,
    PARTICULAR = 2 * ROLE_SIZE
};

/* The mover's view of a scene, as sets, from which the traits of every play follow. */
typedef struct outlook {
    const tg_scene *scene;
    const tg_contest *contest;
    const tg_glance *glance;
    tg_sites beside[2][3]; /* by side: the liberties of unsafe chains with 1, 2 and 3 of them */
    tg_sites close;        /* within two steps of a subject */
    tg_sites touching;     /* within one */
    int prey_liberties, role;
} outlook;

static void look(outlook *view)
{
    const tg_scene *scene = view->scene;
    const tg_field *field = view->contest->field;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < scene->count[side]; i++) {
            const tg_solver_chain *chain = &scene->chains[side][i];
            tg_sites liberties = chain->border & scene->empty;
            if (tg_any(chain->stones & view->glance->safe[side]))
                continue;
            int count = tg_size(liberties);
            if (count <= 3)
                view->beside[side][count - 1] |= liberties;
            if (tg_any(chain->stones & view->contest->stakes))
                view->touching |= liberties;
            if (chain == view->glance->prey)
                view->prey_liberties = count < 4 ? count - 1 : 3;
        }
    }
    view->close = tg_around(field, view->touching);
    view->role = scene->state.mover == view->contest->prey ? 0 : ROLE_SIZE;
}

static int fewest_liberties(const outlook *view, int side, int site)
{
    int level = 0;
    while (level < 3 && !tg_has(view->beside[side][level], site))
        level++;
    return level;
}

static uint16_t particular(uint64_t a, uint64_t b)
{
    uint64_t mixed = (a * 0x9E3779B97F4A7C15U + b) * 0xBF58476D1CE4E5B9U >> 32;
    return PARTICULAR + (mixed * (TG_TRAIT_VALUES - PARTICULAR) >> 32);
}

static uint64_t digest(tg_sites set)
{
    uint64_t mixed = (set[0] ^ set[1] * 0x94D049BB133111EBU) * 0xD6E8FEB86659FD93U;
    return mixed ^ mixed >> 29;
}

static int nearness(const outlook *view, int site)
{
    if (tg_has(view->touching, site))
        return 0;
    return !tg_has(view->glance->room, site) ? 3 : tg_has(view->close, site) ? 1 : 2;
}

/* Returns false if the play is suicide. */
static bool describe(uint16_t *traits, const outlook *view, int site)
{
    const tg_scene *scene = view->scene;
    const tg_field *field = view->contest->field;
    int mover = scene->state.mover, last = scene->state.last, joins = 0;
    tg_sites stone = tg_site(site), adjacent = field->adjacent[site], border = adjacent;
    tg_sites own = scene->state.stones[mover], theirs = scene->state.stones[!mover];
    tg_sites captured = TG_NO_SITES, eyes = view->glance->eyes, nearby = field->nearby[site];
    if (tg_has(view->beside[!mover][0], site))
        captured = tg_scene_captures(scene, view->contest, site);
    for (int i = 0; tg_any(adjacent & own) && i < scene->count[mover]; i++) {
        if (tg_any(scene->chains[mover][i].border & stone)) {
            border |= scene->chains[mover][i].border;
            joins++;
        }
    }
    int liberties = tg_has(view->glance->shelter[mover], site)
                        ? 5
                        : tg_size_up_to(border & (scene->empty | captured) & ~stone, 4);
    if (liberties == 0)
        return false;

    int answers = last == TG_SITE_PASS ? 2 : tg_has(adjacent, last) ? 0 : 2 - tg_has(nearby, last);
    int general[] = {
        RESULT + ((liberties - 1) * 2 + (joins > 0)) * 3 + tg_any(captured) + tg_several(captured),
        CONTACT +
            (fewest_liberties(view, mover, site) * 4 + fewest_liberties(view, !mover, site)) * 3 +
            (joins < 2 ? joins : 2),
        EYE + (tg_has(eyes, site) * 5 + tg_size_up_to(adjacent & eyes, 4)) * 5 +
            tg_size_up_to(adjacent & scene->empty, 4),
        PLACE + (nearness(view, site) * 3 + answers) * 4 + view->prey_liberties,
        SHAPE + (tg_size_up_to(nearby & own, 3) * 4 + tg_size_up_to(nearby & theirs, 3)) * 6 +
            tg_size_up_to(nearby & eyes, 5)};
    for (int i = 0; i < 5; i++)
        traits[i] = view->role + general[i];
    uint64_t move = field->keys[mover][site] + view->role;
    traits[5] = particular(move, 0);
    traits[6] = particular(move, 1 + last);
    traits[7] = particular(move + liberties, digest(nearby & own) + 3 * digest(nearby & theirs));
    traits[8] = particular(move + 8, digest(eyes));
    traits[9] = particular(move + 9, digest(adjacent & own) + 3 * digest(adjacent & theirs) +
                                         5 * digest(nearby & eyes) + general[1]);
    return true;
}

static void add_pass(tg_options *options, const outlook *view)
{
    tg_option *pass = &options->list[options->count++];
    pass->site = TG_SITE_PASS;
    for (int i = 0; i < TG_TRAIT_COUNT; i++)
        pass->traits[i] = view->role + (i ? UNUSED : PASS);
}

/* The traits of the scene as a whole, from which its winner is guessed. */
static void read_signs(uint16_t signs[TG_SIGN_COUNT], const outlook *view)
{
    const tg_scene *scene = view->scene;
    const tg_contest *contest = view->contest;
    const tg_field *field = contest->field;
    const tg_state *state = &scene->state;
    const tg_solver_chain *prey = view->glance->prey;
    const tg_solver_chain *rival =
        tg_scene_chain(scene, contest->hunter, field->subject[contest->hunter]);
    tg_sites eyes = view->glance->eyes, rim = tg_around(field, eyes);
    tg_sites nearby = state->last == TG_SITE_PASS ? TG_NO_SITES : field->nearby[state->last];
    int eye_count = tg_size_up_to(eyes, 15), pressure = state->ko != TG_NO_SITE;
    for (int i = 0; i < 4; i++)
        pressure = 2 * pressure + tg_any(view->beside[i % 2][i / 2]);
    uint64_t values[TG_SIGN_COUNT] = {
        (eye_count * 4 + tg_size_up_to(eyes & ~scene->empty, 3)) * 9 + tg_size_up_to(eyes & rim, 8),
        view->prey_liberties * 64 + pressure,
        state->last,
        digest(eyes),
        digest(eyes) + 3 * digest(state->stones[contest->prey] & rim) +
            5 * digest(eyes & scene->empty),
        digest(nearby & state->stones[0]) + 3 * digest(nearby & state->stones[1]) + state->last,
        (prey ? tg_size(prey->border & scene->empty) : 0) * 64 +
            (rival ? tg_size(rival->border & scene->empty) : 32 + eye_count),
        TG_MAX_SITES + tg_size(state->stones[0]) - tg_size(state->stones[1])};
    uint64_t who = (view->role + 1 + state->mover) * 16 + contest->aim * 8;
    for (int i = 0; i < TG_SIGN_COUNT; i++)
        signs[i] = particular(who + i, values[i]);
}

static void list(tg_options *options, const tg_scene *scene, const tg_contest *contest,
                 const tg_glance *glance, tg_sites plays)
{
    const tg_state *state = &scene->state;
    outlook view = {.scene = scene, .contest = contest, .glance = glance};
    look(&view);
    options->count = 0;
    options->suicides = TG_NO_SITES;
    options->capturing = view.beside[!state->mover][0];
    options->may_wait = state->mover == contest->hunter && tg_may_wait(contest, state);
    /* A pass gains nothing but the standoff, the end of a ko ban, or time. */
    if (state->mover == contest->holder || state->ko != TG_NO_SITE || options->may_wait)
        add_pass(options, &view);

    read_signs(options->signs, &view);
    if (!glance->prey)
        plays = tg_site(contest->field->subject[contest->prey]);
    if (state->ko != TG_NO_SITE && tg_in_favour_of(state->mover, state->threats) <= 0)
        plays &= ~tg_site(state->ko);
    for (int site; (site = tg_take_site(&plays)) >= 0;) {
        tg_option *option = &options->list[options->count];
        option->site = site;
        if (describe(option->traits, &view, site))
            options->count++;
        else
            options->suicides |= tg_site(site);
    }
}

void tg_options_list(tg_options *options, const tg_scene *scene, const tg_contest *contest,
                     const tg_glance *glance, tg_sites awake)
{
    options->kin.count = 0;
    options->kin.can_fill = false;
    tg_sites plays =
        glance->prey ? tg_shortlist(&options->kin, scene, contest, glance) : TG_NO_SITES;
    options->dormant =
        glance->prey ? plays & ~awake & ~tg_near_plays(scene, contest, glance) : TG_NO_SITES;
    list(options, scene, contest, glance, plays & ~options->dormant);
}

void tg_options_list_all(tg_options *options, const tg_scene *scene, const tg_contest *contest,
                         const tg_glance *glance)
{
    list(options, scene, contest, glance, scene->empty);
}

static void start_role(float *weights, bool is_prey)
{
    static const float BY_LIBERTIES[] = {-1.5F, -0.2F, 0, 0.2F, 0.2F};
    static const float BY_NEARNESS[] = {0.6F, 0.3F, -0.3F, -1.5F};
    static const float BY_ANSWER[] = {0.6F, 0.4F, 0};
    static const float BY_URGENCY[] = {1, 0.4F, 0.1F, 0};
    for (int i = 0; i < CONTACT - RESULT; i++)
        weights[RESULT + i] = BY_LIBERTIES[i / 6] * (i / 3 % 2 ? 1.5F : 1) + 0.3F * (i % 3);
    for (int i = 0; i < EYE - CONTACT; i++)
        weights[CONTACT + i] = BY_URGENCY[i / 12] + BY_URGENCY[i / 3 % 4];
    for (int i = 0; i < PLACE - EYE; i++) {
        int beside = i / 5 % 5;
        bool fills_eye = is_prey && i >= 25 && beside == 0;
        weights[EYE + i] = fills_eye ? -2 : 0.6F * beside + 0.2F * (i % 5);
    }
    for (int i = 0; i < SHAPE - PLACE; i++)
        weights[PLACE + i] = BY_NEARNESS[i / 12] + BY_ANSWER[i / 4 % 3];
}

void tg_instinct_start(tg_instinct *instinct)
{
    memset(instinct, 0, sizeof *instinct);
    start_role(instinct->weights, true);
    start_role(instinct->weights + ROLE_SIZE, false);
}

void tg_instinct_judge(const tg_instinct *instinct, tg_options *options, const float *bias)
{
    float omen = 0;
    for (int i = 0; i < TG_SIGN_COUNT; i++)
        omen += instinct->omens[options->signs[i]];
    options->odds = expf(fmaxf(-5, fminf(5, omen)));
    float best = -INFINITY, total = 0;
    tg_option *end = options->list + options->count;
    tg_option *first = options->list + (options->count && options->list[0].site == TG_SITE_PASS);
    for (tg_option *option = first; option < end; option++) {
        float score = bias ? bias[option->site] : 0;
        for (int i = 0; i < TG_TRAIT_COUNT; i++)
            score += instinct->weights[option->traits[i]];
        option->chance = score;
        best = score > best ? score : best;
    }
    for (tg_option *option = first; option < end; option++) {
        /* Near enough to the exponential, and with a longer tail. */
        float gap = best - option->chance;
        float root = 1 + gap / 8, square = root * root;
        option->chance = 1 / (square * square * square * square);
        root = 1 + gap * 0.15F;
        option->reluctance = root * root * root * root;
        total += option->chance;
    }
    for (tg_option *option = first; option < end; option++)
        option->chance /= total;
    if (first > options->list) {
        options->list[0].chance = 0;
        options->list[0].reluctance = options->may_wait ? 16 : 2;
    }
}

/* One step of gradient ascent on the likelihood of the winning move. */
void tg_instinct_learn(tg_instinct *instinct, const tg_options *options, const tg_option *winner)
{
    if (winner->site == TG_SITE_PASS)
        return;
    for (const tg_option *option = options->list; option < options->list + options->count;
         option++) {
        float error = (option == winner) - option->chance;
        if (fabsf(error) < 0.01F)
            continue;
        for (int i = 0; i < TG_TRAIT_COUNT; i++)
            instinct->weights[option->traits[i]] += error * (i < 5 ? 0.03F : 0.2F);
    }
}

void tg_instinct_learn_outcome(tg_instinct *instinct, const tg_options *options, bool wins)
{
    float error = wins - options->odds / (1 + options->odds);
    for (int i = 0; i < TG_SIGN_COUNT; i++)
        instinct->omens[options->signs[i]] += 0.1F * error;
}
