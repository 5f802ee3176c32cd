#include "input/archive_magic.h"

#include <string.h>

static bool has_magic(const char *start, size_t size, size_t offset, const char *magic,
                      size_t length)
{
    return size >= offset + length && memcmp(start + offset, magic, length) == 0;
}

#define HAS_MAGIC(offset, magic) has_magic(start, size, offset, magic, sizeof(magic) - 1)

bool is_7z(const char *start, size_t size)
{
    return HAS_MAGIC(0, "7z\xBC\xAF");
}

bool is_packed(const char *start, size_t size)
{
    return HAS_MAGIC(0, "PK\3\4") || HAS_MAGIC(0, "PK\5\6") || HAS_MAGIC(0, "\x1F\x8B") ||
           HAS_MAGIC(0, "\xFD"
                        "7zXZ") ||
           (HAS_MAGIC(0, "BZh") && HAS_MAGIC(4, "1AY&SY")) || HAS_MAGIC(0, "\x28\xB5\x2F\xFD") ||
           is_7z(start, size) || HAS_MAGIC(257, "ustar\0") || HAS_MAGIC(257, "ustar  \0");
}
