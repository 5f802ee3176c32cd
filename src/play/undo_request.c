/* An undo that one player asks for and the other grants. */
#include "base/error.h"
#include "play/table.h"

/* Who made a step that is a move or a handicap stone; else TG_EMPTY. */
static tg_colour player_of(const tg_history_step *step)
{
    return step->kind == TG_STEP_HANDICAP ? TG_BLACK : (tg_colour)step->colour;
}

/* The index of the player's last move or handicap stone, or TG_NO_STEP. */
static int32_t last_step_of(const tg_game *game, tg_colour player)
{
    for (int32_t i = game->step_count - 1; i >= game->fixed_count; i--)
        if (player && player_of(&game->steps[i]) == player)
            return i;
    return TG_NO_STEP;
}

bool tg_table_may_ask_undo(const tg_table *table, tg_colour asker)
{
    return tg_game_phase(table->game) <= TG_PHASE_PLAY &&
           last_step_of(table->game, asker) != TG_NO_STEP;
}

int32_t tg_table_undo_length(const tg_table *table, tg_colour asker)
{
    if (!tg_table_may_ask_undo(table, asker))
        return 0;
    int32_t length = 0;
    for (int32_t i = last_step_of(table->game, asker); i < table->game->step_count; i++)
        length += player_of(&table->game->steps[i]) != TG_EMPTY;
    return length;
}

tg_colour tg_table_undo_asker(const tg_table *table)
{
    return table->undo_asker;
}

tg_status tg_table_ask_undo(tg_table *table, tg_colour asker, tg_error *err)
{
    if (tg_check_player(asker, err))
        return TG_ERROR_ARGUMENT;
    if (tg_game_phase(table->game) > TG_PHASE_PLAY)
        return TG_FAIL(err, TG_ERROR_STATE, "a move can be taken back only during play");
    if (!tg_table_may_ask_undo(table, asker))
        return TG_FAIL(err, TG_ERROR_STATE, "%s has no move to take back", tg_colour_name(asker));
    table->undo_asker = asker;
    return TG_OK;
}

tg_status tg_table_answer_undo(tg_table *table, tg_colour player, bool grants, tg_milliseconds now,
                               tg_error *err)
{
    if (tg_check_player(player, err))
        return TG_ERROR_ARGUMENT;
    if (table->undo_asker != tg_opponent(player))
        return TG_FAIL(err, TG_ERROR_STATE, "%s has not asked to take a move back",
                       tg_colour_name(tg_opponent(player)));
    if (!grants) {
        table->undo_asker = TG_EMPTY;
        return TG_OK;
    }
    /* The last of these steps lands in play, which needs no count and so cannot fail. */
    for (int32_t step = last_step_of(table->game, table->undo_asker);
         table->game->step_count > step + 1;)
        tg_game_undo(table->game);
    return tg_table_undo(table, now, err);
}
