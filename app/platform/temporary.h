/* The hidden files that outputs are written to first. An error or a signal that ends the program
 * removes them. */
#ifndef APP_PLATFORM_TEMPORARY_H
#define APP_PLATFORM_TEMPORARY_H

/* How their names begin. */
#define TEMPORARY_PREFIX ".tengen-"

/* Makes one beside a path, so that renaming stays within one file system. Returns its descriptor,
 * or -1 with errno set. */
int temporary_open(char **name, const char *beside, unsigned mode);

/* Removes the file, if it still has this name, and frees the name. */
void temporary_remove(char *name);

#endif
