/* Splitting a command into words as a shell would, with nothing expanded and nothing run. */
#ifndef APP_MATCH_SHELL_WORDS_H
#define APP_MATCH_SHELL_WORDS_H

/* Understands '...', "..." and backslashes. Returns a list that ends in NULL, to release with one
 * free(); or NULL if a quote is left open. */
char **split_words(const char *text);

#endif
