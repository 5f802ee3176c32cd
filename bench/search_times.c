/* Times searches with the index open: search_times INDEX PATTERN... */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <tengen/tengen.h>

enum {
    ROUNDS = 9
};

static void require(tg_status status, const tg_error *err)
{
    if (status) {
        fprintf(stderr, "%s\n", err->message);
        exit(2);
    }
}

static char *read_whole(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = length > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length) : NULL;
    if (!bytes) {
        perror(path);
        exit(2);
    }
    *size = fread(bytes, 1, (size_t)length, file);
    fclose(file);
    return bytes;
}

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_pattern(const tg_index *index, const char *path)
{
    size_t size;
    char *text = read_whole(path, &size);
    tg_record *record;
    tg_pattern pattern;
    tg_search_result *result = NULL;
    tg_error err;
    require(tg_record_parse(&record, text, size, &err), &err);
    require(tg_pattern_of_record(&pattern, record, NULL, &err), &err);
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        tg_search_result_free(result);
        double start = milliseconds();
        require(tg_index_search(&result, index, &pattern, NULL, &err), &err);
        times[i] = milliseconds() - start;
    }
    qsort(times, ROUNDS, sizeof *times, compare_times);
    printf("%s: %d games, %lld matches, %.1f ms\n", path, result->hit_count,
           (long long)result->matches, times[ROUNDS / 2]);
    tg_search_result_free(result);
    tg_record_free(record);
    free(text);
}

int main(int count, char **words)
{
    if (count < 3) {
        fputs("usage: search_times INDEX PATTERN...\n", stderr);
        return 2;
    }
    size_t size;
    char *bytes = read_whole(words[1], &size);
    tg_index *index;
    tg_error err;
    double start = milliseconds();
    require(tg_index_open(&index, bytes, size, &err), &err);
    printf("opening %d games: %.1f ms\n", tg_index_game_count(index), milliseconds() - start);
    for (int i = 2; i < count; i++)
        time_pattern(index, words[i]);
    tg_index_free(index);
    free(bytes);
    return 0;
}
