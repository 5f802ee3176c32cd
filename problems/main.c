/* The generator's stages, which problems/run puts together. Each is a filter. */
#include <stdlib.h>
#include <string.h>

#include "choose.h"
#include "fight.h"
#include "grade.h"

static const char USAGE[] =
    "usage: generator play SIDE GAMES RANK | find TAG KINDS FIRST LAST | grade | regrade | "
    "choose MOST";

static kind_set kinds_in(const char *list)
{
    kind_set kinds = (strstr(list, "own") ? ONLY_OWN : 0) | (strstr(list, "hard") ? ONLY_HARD : 0);
    for (problem_kind k = 0; k < KIND_COUNT; k++)
        kinds |= (kind_set)(strstr(list, KIND_NAMES[k]) != NULL) << k;
    return kinds;
}

/* A problem's source is the tag and its game's number, from 1. */
static void find(const char *tag, kind_set kinds, long first, long last)
{
    static char chunk[1 << 16];
    tg_buffer text = {0};
    tg_reader *reader;
    tg_record *record;
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stdin));)
        tg_buffer_append(&text, chunk, size);
    require(tg_reader_new(&reader, NULL, NULL));
    tg_reader_start(reader, text.bytes, text.size);
    for (long number = 1; number <= last; number++) {
        char source[SOURCE_SIZE];
        tg_replay *replay;
        require(tg_reader_next(&record, reader, NULL));
        if (!record)
            break;
        if (number >= first) {
            snprintf(source, sizeof source, "%s%ld", tag, number);
            require(tg_record_replay(&replay, record, NULL, &tg_preset_at(0)->rules, NULL));
            scan_game(stdout, replay->game, source, kinds);
            fflush(stdout);
            tg_replay_free(replay);
        }
        tg_record_free(record);
    }
    tg_reader_free(reader);
    tg_buffer_release(&text);
}

/* Self-play. A game ends with its first pass, or when the board is full enough. */
static void play(int32_t side, long games, const char *rank)
{
    tg_engine_options options = tg_engine_defaults();
    tg_engine *engine;
    require(tg_rank_parse(&options.rank, rank, NULL));
    require(tg_engine_new(&engine, &options, NULL));
    for (long number = 1; number <= games; number++) {
        tg_game *game = problem_game(&(problem){.side = side, .to_play = TG_BLACK});
        tg_answer answer = {0};
        tg_record *record;
        char *text;
        while (answer.point != TG_PASS && tg_game_move_count(game) < side * side * 3 / 4) {
            require(tg_engine_search(&answer, engine, game, &(tg_request){.seed = (uint64_t)number},
                                     NULL));
            require(tg_game_play_on(game, answer.point, NULL, NULL));
        }
        require(tg_record_of_game(&record, game, NULL, NULL));
        require(tg_record_write(&text, record, NULL));
        fputs(text, stdout);
        tg_free(text);
        tg_record_free(record);
        tg_game_free(game);
    }
    tg_engine_free(engine);
}

/* A problem that is in the collection already stays there, in a grade that it suits. */
static void grade(bool is_chosen)
{
    for (problem p; problem_read(&p, stdin);) {
        grading g = grade_problem(&p);
        if (is_chosen)
            g.grade = nearest_suitable_grade(&p, &g);
        graded_write(stdout, &p, &g);
    }
}

int main(int argc, char **argv)
{
    if (argc == 6 && strcmp(argv[1], "find") == 0)
        find(argv[2], kinds_in(argv[3]), strtol(argv[4], NULL, 10), strtol(argv[5], NULL, 10));
    else if (argc == 5 && strcmp(argv[1], "play") == 0)
        play((int32_t)strtol(argv[2], NULL, 10), strtol(argv[3], NULL, 10), argv[4]);
    else if (argc == 2 && strcmp(argv[1], "grade") == 0)
        grade(false);
    else if (argc == 2 && strcmp(argv[1], "regrade") == 0)
        grade(true);
    else if (argc == 3 && strcmp(argv[1], "choose") == 0)
        choose(stdout, stdin, strtol(argv[2], NULL, 10));
    else
        fail(USAGE);
    return fflush(stdout) ? 2 : 0;
}
