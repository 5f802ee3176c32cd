/* Child processes that cannot outlive their parent.
 *
 * Between the parent and each program stands a keeper: a small process that waits for the parent's
 * end of a socket to close, which it does however the parent ends, and then kills the program with
 * all that it started. The callers have one thread, so a fork may do anything. */
#ifndef APP_MATCH_PROCESS_H
#define APP_MATCH_PROCESS_H

#include <sys/types.h>

typedef struct process {
    pid_t keeper;      /* 0 while nothing runs */
    int input, output; /* the program's; neither blocks */
    int lifeline;
} process;

typedef struct process_end {
    int status;           /* as from wait() */
    char last_words[160]; /* its last line on standard error, cut to fit */
} process_end;

/* A program that cannot be run ends at once, and says why in its last words. */
process start_process(char *const *words);

/* Gives the program this long to end by itself, then kills what is left and waits for that. */
process_end end_process(process *child, int grace_milliseconds);

/* Forks a child in a process group of its own, out of reach of the terminal's signals, whose
 * standard input and output are pipes from *input and to *output. It keeps no other descriptor
 * but standard error. Returns as fork() does. */
pid_t fork_worker(int *input, int *output);

#endif
