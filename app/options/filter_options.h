/* The options that choose games by their players, date, result and terms. */
#ifndef APP_OPTIONS_FILTER_OPTIONS_H
#define APP_OPTIONS_FILTER_OPTIONS_H

#include "options/options.h"

extern const option FILTER_OPTIONS[];

/* Free it with tg_filter_free(). */
tg_filter *filter_from(const arguments *args);

#endif
