/* The limits that no flag changes. docs/server.md and docs/study.md list them. */
#ifndef SERVICE_LIMITS_H
#define SERVICE_LIMITS_H

enum {
    LARGEST_BODY = 16 << 10,
    LARGEST_TERMS = 512 << 10,  /* a body that may hold a graph */
    LARGEST_EDIT = 1 << 20,     /* one that may hold a comment */
    LARGEST_PROGRESS = 4 << 20, /* one that may hold the progress of a review */
    BYTES_OF_GAMES = 512 << 20, /* past a client's share, a game leaves memory after each use */
    BYTES_OF_COPIES = 64 << 20, /* of games, studies and problems, in the hands of jobs */
    LARGEST_RECORD = 2 << 20,   /* a file as it is sent, and a study as it is kept */
    LARGEST_CONTENT = 8 << 20,  /* of one game, study or set in a backup */
    LARGEST_UNPACKED = 16 << 20,
    LARGEST_PRINTOUT = 8 << 20,  /* the pictures of its figures, as SVG */
    MOST_NODES = 100000,         /* in a study */
    MOST_REVIEWED_MOVES = 10000, /* whose progress fits in a body */
    MOST_UNDO_STEPS = 100,
    LARGEST_UNDO_HISTORY = 2 * LARGEST_RECORD,
    MOST_PROBLEMS = 1000,      /* in a set */
    LARGEST_PROBLEM = 25 * 25, /* points */
    MOST_PUPILS = 500,         /* in a set */
    MOST_RATING_LINES = 20000, /* from which a rating is worked out */
    LARGEST_RESULTS = 2 << 20, /* a body that holds them */
    MOST_POINTS = 10000,
    MOST_LINES = 50000,
    MOST_MOVES = 30000,  /* in one game, with those taken back */
    MOST_CHANGES = 5000, /* of name or marks, and requests to undo, by one seat */
    LONGEST_NAME = 40,   /* characters */
    NAME_SIZE = 4 * LONGEST_NAME + 1,
    MOST_WATCHED = 64,      /* games, and studies, in one subscription */
    LONGEST_PAGE = 200,     /* games or groups of a collection, in one answer */
    MOST_DOWNLOADED = 5000, /* games that a search found, in one file */
    PAGE_OF_GAMES = 20
};

#endif
