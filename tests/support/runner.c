#include "runner.h"

#include "base/memory.h"
#include "test_heap.h"

static struct CMUnitTest tests[2000]; /* by the line that defines each, until main() packs them */

static struct owned_object {
    void *object;
    void (*free_object)(void *);
} owned[20000];
static int owned_count;

static long blocks_at_start;

void *give_to_test(void *object, void (*free_object)(void *))
{
    assert_true(owned_count < TG_COUNT_OF(owned));
    owned[owned_count++] = (struct owned_object){object, free_object};
    return object;
}

void free_early(const void *object)
{
    int i = owned_count - 1;
    while (i > 0 && owned[i].object != object)
        i--;
    assert_ptr_equal(owned[i].object, object);
    owned[i].free_object(owned[i].object);
    owned[i].object = NULL;
}

static int free_and_check_for_leaks(void **state)
{
    (void)state;
    heap_fail_after(-1);
    for (; owned_count; owned_count--)
        owned[owned_count - 1].free_object(owned[owned_count - 1].object);
    long leaked = heap_live_blocks() - blocks_at_start;
    blocks_at_start += leaked;
    return leaked != 0;
}

void register_test(const char *name, CMUnitTestFunction run, int line)
{
    assert_true(line < TG_COUNT_OF(tests));
    tests[line] = (struct CMUnitTest){name, run, .teardown_func = free_and_check_for_leaks};
}

int main(void)
{
    size_t count = 0;
    for (int line = 0; line < TG_COUNT_OF(tests); line++)
        if (tests[line].name)
            tests[count++] = tests[line];
    return !count || _cmocka_run_group_tests("tests", tests, count, NULL, NULL);
}
