#include "service/json/search.h"

#include "service/wording/search.h"

void json_begin_item(tg_buffer *out)
{
    tg_buffer_text(out, out->size && out->bytes[out->size - 1] == '[' ? "{" : ", {");
}

/* For a text that needs no escapes, or NULL. */
static void write_word(tg_buffer *out, const char *key, const char *word)
{
    json_write_member(out, key, word ? "\"" : "null");
    tg_buffer_text(out, word ? word : "");
    tg_buffer_text(out, word ? "\"" : "");
}

static void write_text(tg_buffer *out, const char *key, const char *text)
{
    (text ? json_write_text : write_word)(out, key, text);
}

static void write_colour(tg_buffer *out, const char *key, tg_colour colour)
{
    write_word(out, key, !colour ? NULL : colour == TG_BLACK ? "B" : "W");
}

void json_write_game_info(tg_buffer *out, const tg_game_info *info)
{
    char komi[TG_SCORE_TEXT_SIZE];
    write_text(out, "black_name", info->black);
    write_text(out, "black_rank", info->black_rank);
    write_text(out, "white_name", info->white);
    write_text(out, "white_rank", info->white_rank);
    write_text(out, "date", info->date);
    write_text(out, "result", info->result);
    write_text(out, "event", info->event ? info->event : info->name);
    write_text(out, "board", info->board);
    json_write_member(out, "komi", info->has_komi ? tg_score_format(info->komi, komi) : "null");
    json_write_integer(out, "handicap", info->handicap);
    json_write_integer(out, "moves", info->move_count);
}

static void write_outcomes(tg_buffer *out, tg_outcomes outcomes)
{
    json_write_integer(out, "count", outcomes.count);
    json_write_integer(out, "wins", outcomes.wins);
    json_write_integer(out, "losses", outcomes.losses);
}

static void write_years(tg_buffer *out, const tg_year_count *years, int32_t count)
{
    json_write_member(out, "years", "[");
    for (int32_t i = 0; i < count; i++)
        tg_buffer_format(out, "%s[%d, %lld]", i ? ", " : "", years[i].year,
                         (long long)years[i].count);
    tg_buffer_text(out, "]");
}

static void write_continuation(tg_buffer *out, const tg_graph *board, const tg_continuation *c)
{
    json_begin_item(out);
    write_colour(out, "colour", c->colour);
    write_word(out, "point", POINT_NAME(board, c->points[0], TG_LABELS_STANDARD));
    json_write_value(out, "points", json_points(board, c->points, c->point_count));
    write_outcomes(out, c->outcomes);
    json_write_integer(out, "after_tenuki", c->after_tenuki);
    json_write_member(out, "players", "[");
    for (int i = 0; i < TG_LISTED_PLAYERS && c->players[i].name; i++) {
        json_begin_item(out);
        json_write_text(out, "name", c->players[i].name);
        json_write_integer(out, "count", c->players[i].count);
        tg_buffer_text(out, "}");
    }
    tg_buffer_text(out, "]");
    write_years(out, c->years, c->year_count);
    tg_buffer_text(out, "}");
}

void json_write_search_result(tg_buffer *out, const tg_graph *board, const tg_search_result *result)
{
    json_write_integer(out, "games", result->hit_count);
    json_write_integer(out, "matches", result->matches);
    json_write_integer(out, "searched", result->searched);
    json_write_integer(out, "black_wins", result->games.wins);
    json_write_integer(out, "white_wins", result->games.losses);
    write_years(out, result->years, result->year_count);
    json_write_member(out, "tenuki", "[");
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        json_begin_item(out);
        write_colour(out, "colour", colour);
        write_outcomes(out, result->tenuki[colour - 1]);
        tg_buffer_text(out, "}");
    }
    tg_buffer_text(out, "]");
    json_write_member(out, "continuations", "[");
    for (int32_t i = 0; i < result->continuation_count; i++)
        write_continuation(out, board, &result->continuations[i]);
    tg_buffer_text(out, "]");
}

void json_write_hit(tg_buffer *out, const tg_graph *board, const tg_game_info *info,
                    const tg_hit *hit)
{
    char area[AREA_TEXT_SIZE];
    json_write_integer(out, "move", hit->move);
    write_word(out, "area", area_text(hit->first, hit->last, info->height, area));
    json_write_member(out, "swapped", hit->is_swapped ? "true" : "false");
    write_colour(out, "next_colour", hit->next.colour);
    write_word(out, "next",
               hit->next.colour ? POINT_NAME(board, hit->next.point, TG_LABELS_STANDARD) : NULL);
}

void json_write_known_play(tg_buffer *out, const tg_record *record, int32_t move,
                           const tg_search_result *result)
{
    tg_buffer words = {0};
    say_known_play(&words, record, move, result, TG_LABELS_STANDARD);
    json_write_value(out, "known_until", result ? json_integer(move) : json_null());
    int32_t left_at = first_unknown_move(record, move, result);
    json_write_value(out, "left_at", left_at ? json_integer(left_at) : json_null());
    json_write_value(out, "words", json_text_of(&words));
    if (result)
        json_write_search_result(out, tg_record_graph(record), result);
}
