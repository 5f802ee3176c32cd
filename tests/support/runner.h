/* Defining tests, and the objects that they own. runner.c has the main() that runs them. */
#ifndef TEST_RUNNER_H
#define TEST_RUNNER_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <tengen/tengen.h>

/* Tests run in the order of their file. One also fails if a block of the library's memory is left
 * once the objects that it owns have been freed. */
#define TEST(name)                                                 \
    static void name(void **state);                                \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_test(#name, name, __LINE__);                      \
    }                                                              \
    static void name(void **state __attribute__((unused)))
void register_test(const char *name, CMUnitTestFunction run, int line);

/* Calls `make(&object, ..., &err)`, which must succeed, and gives the object, which the test owns:
 * it is freed when the test ends. */
#define NEW(type, make, ...)                        \
    __extension__({                                 \
        __typeof__(type) *made;                     \
        tg_error why;                               \
        if (make(&made, __VA_ARGS__, &why))         \
            fail_msg("%s: %s", #make, why.message); \
        OWNED(type, made);                          \
    })

/* The same for an object that has been made already. */
#define OWNED(type, object) ((type *)give_to_test(object, free_##type))
void *give_to_test(void *object, void (*free_object)(void *));

/* Frees an owned object at once, to show that others do not depend on it. */
void free_early(const void *object);

/* Lets tests own a type. */
#define OWNABLE(type, free_function)                              \
    __attribute__((unused)) static void free_##type(void *object) \
    {                                                             \
        free_function(object);                                    \
    }

OWNABLE(char, tg_free)
OWNABLE(tg_count, tg_count_free)
OWNABLE(tg_diagram, tg_diagram_free)
OWNABLE(tg_drawing, tg_drawing_free)
OWNABLE(tg_engine, tg_engine_free)
OWNABLE(tg_exercise, tg_exercise_free)
OWNABLE(tg_feedback, tg_feedback_free)
OWNABLE(tg_filter, tg_filter_free)
OWNABLE(tg_game, tg_game_free)
OWNABLE(tg_graph, tg_graph_free)
OWNABLE(tg_index, tg_index_free)
OWNABLE(tg_indexer, tg_indexer_free)
OWNABLE(tg_network, tg_network_free)
OWNABLE(tg_position, tg_position_free)
OWNABLE(tg_predictor, tg_predictor_free)
OWNABLE(tg_record, tg_record_free)
OWNABLE(tg_replay, tg_replay_free)
OWNABLE(tg_review, tg_review_free)
OWNABLE(tg_search_result, tg_search_result_free)
OWNABLE(tg_solution, tg_solution_free)
OWNABLE(tg_stop, tg_stop_free)
OWNABLE(tg_table, tg_table_free)
OWNABLE(tg_verdict, tg_verdict_free)
OWNABLE(tg_verification, tg_verification_free)

#endif
