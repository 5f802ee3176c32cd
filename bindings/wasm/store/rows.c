/* Rows, and lists of them, inside documents. */
#include <string.h>

#include "bindings/wasm/store/documents.h"

void copy_members(json_t *to, const json_t *from, const char *keys)
{
    for (size_t length; (length = strcspn(keys, " ")); keys += length + (keys[length] == ' ')) {
        char key[16] = "";
        strncat(key, keys, length < sizeof key ? length : sizeof key - 1);
        json_t *value = json_object_get(from, key);
        if (value)
            json_put(to, key, json_is_string(value) ? json_incref(value) : json_deep_copy(value));
    }
}

json_t *row_of(const json_t *from, const char *keys)
{
    json_t *row = from ? json_made(json_object()) : NULL;
    copy_members(row, from, keys);
    return row;
}

json_t *find_row(const json_t *list, const char *key, int64_t number)
{
    json_t *row;
    FOR_EACH (list, row)
        if (number_at(row, key) == number)
            break;
    return row;
}

void remove_rows(json_t *list, const char *key, int64_t least, int64_t most)
{
    for (size_t i = json_array_size(list); i-- > 0;) {
        int64_t number = number_at(json_array_get(list, i), key);
        if (number >= least && number <= most)
            json_array_remove(list, i);
    }
}

void replace_row(json_t *list, const char *key, json_t *row)
{
    remove_rows(list, key, number_at(row, key), number_at(row, key));
    json_add(list, row);
}
