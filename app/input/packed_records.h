/* The records in an archive that is in memory, as the options of a service take them. */
#ifndef APP_INPUT_PACKED_RECORDS_H
#define APP_INPUT_PACKED_RECORDS_H

#include "service/service.h"

tg_status unpack_records(const char *file, size_t size, size_t most, archive_visitor *visit,
                         void *context, tg_error *err);

#endif
