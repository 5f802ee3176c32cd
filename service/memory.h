/* Running out of memory. The service never ends the process. A failed allocation is noted for its
 * thread, and the work goes on with NULL or an empty text, so that most calls need no check of
 * their own. At the end of a task or a job the note is looked at: the request is then refused, and
 * its changes are taken back. */
#ifndef SERVICE_MEMORY_H
#define SERVICE_MEMORY_H

#include <tengen/text.h>

/* jansson's parser hides some failures. So an allocator that a host gives jansson calls this, or
 * else ends the process. */
void note_out_of_memory(void);

/* Whether this thread has noted a failure. The second also clears the note. */
bool is_out_of_memory(void);
bool take_out_of_memory(void);

/* Whether a call to the library failed. If it lacked memory, that is noted. */
bool fails(tg_status status);

/* Zeroed memory, or NULL. It comes from jansson's allocator, so a host has only that one to set. */
void *memory_new(size_t count, size_t item_size);
void memory_free(void *block);

/* Empties a buffer, and returns its text for tg_free(); or NULL. */
char *finish_text(tg_buffer *text);

/* Appends an item to a buffer that serves as an array. Says whether it could. */
bool append_item(tg_buffer *array, const void *item, size_t size);

#endif
