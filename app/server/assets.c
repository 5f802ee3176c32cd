#include "server/assets.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/allocation.h"
#include "platform/paths.h"

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{"html", "text/html; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"svg", "image/svg+xml"}};
    for (int i = 0; i < COUNT_OF(types); i++)
        if (strcmp(extension_of(path), types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static void pack(asset *a)
{
    const int gzip_window = MAX_WBITS + 16;
    z_stream z = {.next_in = a->file->bytes, .avail_in = (uInt)a->file->size};
    if (deflateInit2(&z, Z_BEST_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        present(NULL);
    z.avail_out = (uInt)deflateBound(&z, z.avail_in);
    z.next_out = a->packed = allocate(z.avail_out, 1);
    deflate(&z, Z_FINISH);
    a->packed_size = z.total_out;
    snprintf(a->tag, sizeof a->tag, "W/\"%08lx\"", z.adler);
    deflateEnd(&z);
}

asset *assets_prepare(void)
{
    size_t count = 0;
    while (EMBEDDED_FILES[count].path)
        count++;
    asset *all = allocate(count + 1, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i] = (asset){&EMBEDDED_FILES[i], type_of(EMBEDDED_FILES[i].path)};
        pack(&all[i]);
    }
    return all;
}

void assets_free(asset *all)
{
    for (asset *a = all; a->file; a++)
        free(a->packed);
    free(all);
}

const asset *asset_at(const asset *all, const char *path)
{
    for (const asset *a = all; a->file; a++)
        if (strcmp(a->file->path, *path ? path : "index.html") == 0)
            return a;
    return NULL;
}
