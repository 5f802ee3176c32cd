/* The system's knowledge of characters. The program's output is UTF-8 whatever the user's locale.
 */
#ifndef APP_PLATFORM_UNICODE_H
#define APP_PLATFORM_UNICODE_H

#include "service/wording/text.h"

/* Puts this thread in a UTF-8 locale, or back in the user's. */
void use_utf8_locale(bool is_on);

/* The columns that a character takes on a terminal: 0, 1 or 2. */
int character_width(int32_t character);

bool is_user_locale_utf8(void);

#endif
