/* One request to the API, from its method, path and body to its answer. */
#ifndef SERVICE_REQUESTS_REQUEST_H
#define SERVICE_REQUESTS_REQUEST_H

#include "service/requests/fields.h"
#include "service/requests/task.h"

typedef struct request request;
typedef struct hosted_game hosted_game;
typedef void request_handler(request *r);

/* Who may use a route. Each asks for more than the one before, the host aside. */
typedef enum route_access {
    FOR_ANYONE,
    FOR_SEAT,    /* a player of this game */
    FOR_PLAYING, /* once it has begun */
    FOR_STAMP,   /* who quotes the stamp of the position on show */
    FOR_HOST
} route_access;

typedef struct route {
    const char *method, *path; /* a * stands for the id of a game, a study or a set */
    request_handler *handle;
    route_access access;
    bool takes_file;     /* as its body, and so its fields in the query */
    bool takes_node;     /* of a study */
    bool is_urgent;      /* a player needs it while the clock runs */
    bool is_change;      /* one of the MOST_CHANGES that a seat may make */
    size_t largest_body; /* 0 for LARGEST_BODY */
    const char *fields;
} route;

/* A host starts it from all zero, and may make it the first member of something larger. */
struct request {
    task task; /* the host sets its client */
    exchange io;

    /* Set by the host. */
    char token[TOKEN_SIZE + 1]; /* that the client shows, or "" */
    tg_buffer body;
    bool is_past_share; /* of its client, so only a player on the clock is answered */

    /* Set by request_route(). */
    const route *route;
    char id[ID_SIZE]; /* in the path, or "" */

    /* From its first turn until it is answered. */
    service *service;
    tg_stop *stop; /* raised when the client has gone, or the service closes */
    request *next_open, **open_link;
    bool is_deferred;             /* a job or a later turn will answer */
    int jobs_out;                 /* that work for it, and are not back */
    char damaged_game[ID_SIZE];   /* one that could not be loaded for it */
    char damage[TG_MESSAGE_SIZE]; /* and why */

    /* Within one turn, if the path names a game. */
    hosted_game *game;
    tg_colour colour; /* for whom the client acts, if it has a seat */

    /* A request about many things deals with one in each turn, so that it keeps nobody waiting. */
    int done;
    int64_t cursor;
    tg_buffer gathered;
};

/* A host calls these in this order, on any thread. Each may refuse the request; if none has, the
 * host passes its task to service_run(). The path is what follows "api/". */
void request_route(request *r, const char *method, const char *path);
size_t request_largest_body(const request *r);
bool request_takes_query(const request *r); /* otherwise its body is JSON */
void request_add_query(request *r, const char *key, const char *value);
void request_read_body(request *r);

/* In place of request_route(), for a host that has routes of its own. */
void request_route_among(request *r, const route *routes, int count, const char *method,
                         const char *path);

void request_release(request *r);

/* Parses a body as the exchange's fields, or refuses it. */
void parse_body(exchange *io, const char *bytes, size_t size);

/* Adds a value to the list that a request is gathering, and takes the reference. */
void request_gather(request *r, json_t *value);

static inline bool is_from_host(const request *r)
{
    return r->task.client == CLIENT_HOST;
}

#endif
