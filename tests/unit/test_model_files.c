/* Model files that are wrong: each gets its cause named, before memory is taken for its weights. */
#include <stdlib.h>

#include "model.h"

enum {
    CHECKING_ALLOCATIONS = 4 /* the loader, the bare network, and zlib's state and window */
};

static const char *refusal_of(const char *bytes, size_t size, tg_status expected)
{
    static tg_error err;
    tg_network *network;
    long before = heap_allocations();
    assert_int_equal(tg_network_parse(&network, bytes, size, &err), expected);
    assert_null(network);
    assert_in_range(heap_allocations() - before, 0, CHECKING_ALLOCATIONS);
    return err.message;
}

/* Of a text model with the first occurrence of some text replaced. */
static const char *refusal_in(model_recipe recipe, const char *old, const char *new,
                              tg_status expected)
{
    recipe.is_text = recipe.is_plain = true;
    model m = model_file(recipe);
    const char *found = strstr(m.bytes, old);
    assert_non_null(found);
    size_t room = m.size + strlen(new) + 1;
    char *text = malloc(room);
    snprintf(text, room, "%.*s%s%s", (int)(found - m.bytes), m.bytes, new, found + strlen(old));
    const char *message = refusal_of(text, strlen(text), expected);
    free(text);
    model_release(&m);
    return message;
}

static const char *refusal_with(const char *old, const char *new, tg_status expected)
{
    return refusal_in((model_recipe){15, "on", 2, 3}, old, new, expected);
}

static const model_recipe TRANSFORMER = {
    17, "(lf)r", 2, 1, .heads = {4, 2, 2, 1}, .final = FINAL_RMS_NORM};

TEST(a_model_tells_what_it_is)
{
    tg_network *network = network_of((model_recipe){12, "ogn", 7, 5});
    tg_network_facts facts = tg_network_describe(network);
    assert_string_equal(facts.name, "random");
    assert_true(facts.version == 12 && facts.blocks == 3 && facts.channels == 7);
    assert_true(facts.weights > 5 * 5 * 22 * 7 && facts.memory > (size_t)facts.weights * 4);
}

TEST(each_block_adds_its_multiplications)
{
    int64_t one = tg_network_describe(network_of((model_recipe){8, "o", 48, 3})).multiplications;
    int64_t two = tg_network_describe(network_of((model_recipe){8, "oo", 48, 3})).multiplications;
    /* From 48 channels to 64 and back: 729 products of each pair, and the transforms of 16 tiles.
     */
    assert_int_equal(two - one, 2 * 729 * 48 * 64 + 16 * (48 + 64) * (294 + 204));
}

TEST(every_truncation_is_named)
{
    for (int form = 0; form < 3; form++) {
        model m =
            model_file((model_recipe){16, "g", 1, 1, .is_plain = form, .is_in_bytes = form == 2});
        for (size_t size = 10; size < m.size - 1; size++)
            assert_contains(refusal_of(m.bytes, size, TG_ERROR_FORMAT), "truncated");
        model_release(&m);
    }
}

TEST(so_is_that_of_a_transformer)
{
    model_recipe recipe = TRANSFORMER;
    recipe.is_plain = true;
    model m = model_file(recipe);
    for (size_t size = 10; size < m.size - 1; size++)
        assert_contains(refusal_of(m.bytes, size, TG_ERROR_FORMAT), "truncated");
    model_release(&m);
}

TEST(a_changed_byte_in_a_gzip_file_is_found)
{
    model m = model_file((model_recipe){8, "o", 2, 1});
    for (size_t i = 10; i < m.size; i += 3) {
        m.bytes[i] ^= 0x10;
        const char *message = refusal_of(m.bytes, m.size, TG_ERROR_FORMAT);
        assert_true(strstr(message, "corrupt") || strstr(message, "truncated"));
        m.bytes[i] ^= 0x10;
    }
    model_release(&m);
}

TEST(a_weight_in_8_bits_may_not_overflow)
{
    model m = model_file((model_recipe){8, "o", 2, 1, .is_plain = true, .is_in_bytes = true});
    static const char largest_step_times_2[] = {'\xFF', '\xFF', '\x7F', '\x7F', 2};
    memcpy(strstr(m.bytes, "@I8@") + 4, largest_step_times_2, sizeof largest_step_times_2);
    assert_contains(refusal_of(m.bytes, m.size, TG_ERROR_FORMAT), "a weight is not finite");
    model_release(&m);
}

TEST(other_files_are_not_models)
{
    assert_contains(refusal_of(NULL, 0, TG_ERROR_FORMAT), "not a model");
    assert_contains(refusal_of("(;GM[1] ;B[aa])", 15, TG_ERROR_FORMAT), "not a model");
    assert_contains(refusal_of("PK\3\4\0\0", 6, TG_ERROR_FORMAT), "not a model");
}

TEST(what_is_not_supported_is_named)
{
    static const char *const cases[][3] = {
        {"random\n15", "random\n18", "version 18, which is too new: tengen reads 8 to 17"},
        {"random\n15", "random\n7", "version 7, which is too old"},
        {"0 0 0 0 0 0 0 0", "1 0 0 0 0 0 0 0", "imitates players"},
        {"ordinary_block", "attention_block", "kind 'attention_block' is not supported"},
        {"ACTIVATION_", "ACTIVATION_NEW_", "activation 'ACTIVATION_NEW_"},
        {"conv\n3\n3\n22", "conv\n9\n9\n22", "9x9 is not supported (in conv)"},
        {"conv\n3\n3\n2\n", "conv\n5\n5\n2\n", "5x5 is not supported"},
        {"22\n2\n1\n1", "22\n2\n1\n2", "dilated"},
        {"matrix\n19\n2", "matrix\n19\n3", "3 channels do not fit the layers around (in matrix)"},
        {"matrix\n19\n2", "matrix\n19\n-2", "'-2' is not a whole number"},
        {"matrix\n19\n2\n", "matrix\n19\n2\nnan ", "'nan' is not a finite number"},
        {"matrix\n19\n2\n", "matrix\n19\n2\n1e39 ", "'1e39' is not a finite number"},
        {"matrix\n19\n2\n", "matrix\n19\n2\n@BIN@\xff\xff\xff\x7f", "a weight is not finite"},
        {"\n0.125\n", "\n0\n", "an epsilon is not positive"},
        {"0.125\n", "0.125\n0 0 0 0 -1 ", "a variance is negative"},
        {"1\n2\n3\n4", "1\n0\n3\n4", "a scale is not positive"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        assert_contains(refusal_with(cases[i][0], cases[i][1], TG_ERROR_FORMAT), cases[i][2]);
}

TEST(what_is_wrong_with_a_transformer_is_named)
{
    static const char *const cases[][3] = {
        {"0 0 0 0 0 0 0 0", "0 2 0 0 0 0 0 0", "pass-alive area of the kind 2"},
        {"0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 1", "an option that is too new"},
        {"1 0 0 0 0 0", "2 0 0 0 0 0", "a final norm of the kind 2 is not supported (in trunk)"},
        {"1 0 0 0 0 0", "1 0 0 0 0 1", "too new: tengen does not know it (in trunk)"},
        {"policy\n2 0 0 0", "policy\n3 0 0 0", "a head of 3 policies"},
        {"policy\n2 0 0 0", "policy\n2 0 0 1", "does not know it (in policy)"},
        {"value\n0 0 0", "value\n1 0 0", "does not know it (in value)"},
        {"4 2 2 1 1 1", "4 3 2 1 1 1", "4 heads cannot share 3 key heads"},
        {"4 2 2 1 1 1", "4 0 2 1 1 1", "0 channels do not fit"},
        {"4 2 2 1 1 1", "4 2 3 1 1 1", "keys of 3 channels cannot be rotated"},
        {"4 2 2 1 1 1", "4 2 2 2 1 1", "2 channels do not fit the layers around (in matrix)"},
        {"angles\n2\n1\n2", "angles\n4\n1\n2",
         "4 channels do not fit the layers around (in angles)"},
        {"angles\n2\n1\n2", "angles\n2\n2\n2", "(in angles)"},
        {"angles\n2\n1\n2", "angles\n2\n1\n3", "(in angles)"},
        {"theta\n100.0", "theta\n0", "the base of its rotations is not positive (in theta)"},
        {"block\n1 3 1", "block\n1 3 0", "without SwiGLU is not supported"},
        {"block\n1 3 1", "block\n2 3 1", "2 channels do not fit"},
        {"0.0625", "1.5", "an epsilon is not over 0 and at most 1 (in rms)"},
        {"0.0625\n0\n0\n", "0.0625\n1\n2\n", "groups of channels is not supported"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        assert_contains(refusal_in(TRANSFORMER, cases[i][0], cases[i][1], TG_ERROR_FORMAT),
                        cases[i][2]);
    assert_contains(refusal_in(TRANSFORMER, "4 2 2 1", "2048 2 2 2048", TG_ERROR_LIMIT),
                    "4194304 channels, and the most is 2048");
    assert_contains(refusal_in((model_recipe){17, "((((f))))", 2, 1}, "", "", TG_ERROR_LIMIT),
                    "nested over 3 deep");
}

TEST(a_model_may_not_go_on_after_its_end)
{
    for (int is_plain = 0; is_plain < 2; is_plain++) {
        model m = model_file((model_recipe){8, "o", 1, 1, .is_plain = is_plain});
        char twice[4096];
        memcpy(twice, m.bytes, m.size);
        memcpy(twice + m.size, m.bytes, m.size);
        assert_contains(refusal_of(twice, 2 * m.size, TG_ERROR_FORMAT), "goes on after its end");
        memset(twice + m.size, ' ', sizeof twice - m.size);
        if (is_plain)
            assert_contains(refusal_of(twice, sizeof twice, TG_ERROR_FORMAT), "a long blank");
        model_release(&m);
    }
}

TEST(limits_are_named)
{
    assert_contains(refusal_with("trunk\n2\n2\n", "trunk\n2\n2049\n", TG_ERROR_LIMIT),
                    "too large: 2049 channels, and the most is 2048");
    assert_contains(refusal_of("", (size_t)INT32_MAX + 1, TG_ERROR_LIMIT), "over 2 GB");
    char blocks[1001] = {0};
    model m = model_file((model_recipe){8, memset(blocks, 'o', sizeof blocks - 1), 1, 1});
    assert_contains(refusal_of(m.bytes, m.size, TG_ERROR_LIMIT), "over 2000 layers");
    model_release(&m);
}
