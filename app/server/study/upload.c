#include "server/study/upload.h"

#include <stdlib.h>

#include "input/archive.h"
#include "input/walk.h"
#include "server/server.h"

typedef struct intake {
    game_taker take;
    void *context;
    const tg_stop *stop;
    tg_reader *reader;
    int count;
} intake;

static void read_games(intake *in, const bytes *file)
{
    tg_reader_start(in->reader, file->data ? file->data : "", file->size);
    while (!tg_stop_is_raised(in->stop)) {
        tg_record *record;
        tg_error err;
        tg_status status = tg_reader_next(&record, in->reader, &err);
        if (!status && !record)
            return;
        in->take(in->context, ++in->count, record, status ? err.message : NULL);
    }
}

static void read_archive(intake *in, call *c)
{
    unpacker *archive = unpacker_open(NULL, c->upload);
    c->upload = (bytes){0};
    bytes member = {0};
    size_t room = LARGEST_UNPACKED;
    const char *name, *problem = NULL;
    while (!problem && !tg_stop_is_raised(in->stop) && unpacker_next(archive, &name, &problem)) {
        member.size = 0;
        problem = unpacker_read(archive, &member, room + 1);
        if (member.size > room) {
            field_fault(&c->given, "an archive may unpack to at most %d MB",
                        LARGEST_UNPACKED >> 20);
            break;
        }
        room -= member.size;
        if (!problem && (!name || is_record_member(name, &member)))
            read_games(in, &member);
    }
    if (problem)
        field_fault(&c->given, "this archive cannot be unpacked: %s", problem);
    if (!in->count)
        field_fault(&c->given, "this archive holds no record");
    free(member.data);
    unpacker_close(archive);
}

size_t upload_weight(const call *c)
{
    return looks_like_archive(&c->upload) ? LARGEST_RECORD : c->upload.size;
}

int read_upload(call *c, game_taker take, void *context)
{
    intake in = {take, context, c->stop};
    tg_error err;
    require(tg_reader_new(&in.reader, NULL, &err), &err);
    if (looks_like_archive(&c->upload))
        read_archive(&in, c);
    else
        read_games(&in, &c->upload);
    tg_reader_free(in.reader);
    return in.count;
}
