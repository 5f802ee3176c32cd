#include "input/packed_records.h"

#include <stdlib.h>
#include <string.h>

#include "input/archive.h"
#include "input/file_names.h"

tg_status unpack_records(const char *file, size_t size, size_t most, archive_visitor *visit,
                         void *context, tg_error *err)
{
    bytes copy = {memcpy(allocate(size, 1), file, size), size, size}, member = {0};
    unpacker *archive = unpacker_open(NULL, copy);
    const char *name, *problem = NULL;
    bool goes_on = true, is_too_large = false;
    while (goes_on && unpacker_next(archive, &name, &problem)) {
        member.size = 0;
        problem = unpacker_read(archive, &member, most + 1);
        is_too_large = member.size > most;
        most -= member.size;
        goes_on = !problem && !is_too_large &&
                  ((name && !is_record_member(name, &member)) ||
                   visit(context, member.data, member.size));
    }
    tg_status status = is_too_large ? TG_ERROR_LIMIT
                       : problem    ? wrong_argument(err, "%s", problem)
                                    : TG_OK;
    free(member.data);
    unpacker_close(archive);
    return status;
}
