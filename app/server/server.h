/* The web server. One thread speaks HTTP, one keeps the games, and a few think. */
#ifndef APP_SERVER_SERVER_H
#define APP_SERVER_SERVER_H

#include "base/messages.h"

/* The limits that no flag changes. docs/server.md lists them all. */
enum {
    LARGEST_BODY = 16 << 10,
    LARGEST_TERMS = 512 << 10, /* a body that may hold a graph */
    LARGEST_EDIT = 1 << 20,    /* one that may hold a comment, as it was and as it is */
    BYTES_IN_TRANSIT = 512 << 20,
    BYTES_OF_ROOMS = 512 << 20, /* past a client's share, a game leaves memory after each use */
    BYTES_OF_COPIES = 64 << 20, /* of games, studies and problems, for the work in the lanes */
    LARGEST_RECORD = 2 << 20,   /* a file as it is sent, and a study as it is kept */
    LARGEST_UNPACKED = 16 << 20,
    MOST_NODES = 100000,       /* in a study */
    MOST_PROBLEMS = 1000,      /* in a set */
    LARGEST_PROBLEM = 25 * 25, /* points */
    MOST_PUPILS = 500,         /* in a set */
    MOST_POINTS = 10000,
    MOST_LINES = 50000,
    MOST_MOVES = 30000,  /* in one game, with those taken back */
    MOST_CHANGES = 5000, /* of name or marks, and requests to undo, by one seat */
    LONGEST_NAME = 40,   /* characters */
    MOST_WATCHED = 64,   /* games, and studies, on one event stream */
    PAGE_OF_GAMES = 20
};

typedef struct server_options {
    const char *listen;       /* HOST:PORT */
    const char *public_url;   /* where a reverse proxy shows the server, or NULL */
    const char *database;     /* a path */
    tg_engine_options engine; /* its threads each think about a game of their own */
    bool repeats;             /* the same moves get the same replies in every game */
    int64_t max_games;
    int64_t max_storage; /* bytes of the database, past which it takes only ordinary games */
    int max_connections, max_thinking;
    double rate; /* requests a second from one address */
} server_options;

/* Serves until a signal says to stop. Whatever keeps it from starting ends the program. */
void serve(const server_options *options);

#endif
