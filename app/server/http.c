#include "server/http.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "options/options.h"
#include "server/guard.h"
#include "server/routes.h"

enum {
    /* It holds a request's headers, and a second copy of its cookies. The server sets none, but a
     * browser sends those of every other program on the same host. */
    CONNECTION_MEMORY = 48 << 10,
    IDLE_SECONDS = 60
};

static const char *const EVERY_HEADER[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"}};

static enum MHD_Result send_response(const call *c, unsigned status, const char *type,
                                     struct MHD_Response *response)
{
    for (int i = 0; i < COUNT_OF(EVERY_HEADER); i++)
        MHD_add_response_header(response, EVERY_HEADER[i][0], EVERY_HEADER[i][1]);
    MHD_add_response_header(response, "Content-Type", type);
    if (is_surplus(c))
        MHD_add_response_header(response, "Connection", "close");
    enum MHD_Result result = MHD_queue_response(c->connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* By RFC 6266: a name in ASCII, and then the true one as UTF-8 with percent signs. Neither has what
 * could end the header or name a folder. */
static void add_file_name(struct MHD_Response *response, const char *name)
{
    size_t size = strlen(name);
    char *plain = allocate(size + 1, 1), *exact = allocate(size + 1, 3), *end = exact;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)name[i];
        if (byte < ' ' || strchr("\"%*/:<>?\\|\x7F", byte) || (byte == '.' && i == 0))
            byte = '_';
        plain[i] = (char)(byte < 0x80 ? byte : '_');
        bool is_safe = byte < 0x80 && (isalnum(byte) || strchr("-._", byte));
        end += snprintf(end, 4, is_safe ? "%c" : "%%%02X", byte);
    }
    char *value = strcmp(plain, exact) == 0
                      ? text_of("attachment; filename=\"%s\"", plain)
                      : text_of("attachment; filename=\"%s\"; filename*=UTF-8''%s", plain, exact);
    MHD_add_response_header(response, "Content-Disposition", value);
    free(value);
    free(exact);
    free(plain);
}

/* A reply stays in memory for as long as its client takes to read it. One to a POST may tell of a
 * change that has been made, so that is sent regardless. */
static void charge_reply(const http *h, call *c)
{
    size_t size = c->stream ? stream_size(c->stream) : strlen(c->text);
    if (size > LARGEST_BODY && !charge_bytes(h->admission, c, size) &&
        strcmp(c->route->method, "GET") == 0)
        refuse_as_busy(c);
}

static enum MHD_Result send_reply(const http *h, call *c)
{
    charge_reply(h, c);
    struct MHD_Response *response =
        c->stream ? stream_response(c->stream)
                  : present(MHD_create_response_from_buffer(strlen(c->text), c->text,
                                                            MHD_RESPMEM_MUST_FREE));
    if (c->stream) /* or nginx would hold the events back */
        MHD_add_response_header(response, "X-Accel-Buffering", "no");
    c->stream = NULL;
    c->text = NULL;
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (c->status == MHD_HTTP_TOO_MANY_REQUESTS || c->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    if (c->file_name)
        add_file_name(response, c->file_name);
    return send_response(c, c->status, c->type, response);
}

static bool header_has(const call *c, const char *name, const char *part)
{
    const char *value = header_of(c, name);
    return value && strstr(value, part);
}

static enum MHD_Result send_asset(const call *c, const asset *a)
{
    bool is_packed = header_has(c, "Accept-Encoding", "gzip");
    struct MHD_Response *response = present(MHD_create_response_from_buffer(
        is_packed ? a->packed_size : a->file->size, is_packed ? a->packed : (void *)a->file->bytes,
        MHD_RESPMEM_PERSISTENT));
    if (is_packed)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    MHD_add_response_header(response, "ETag", a->tag);
    bool is_known = header_has(c, "If-None-Match", a->tag);
    return send_response(c, is_known ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, a->type, response);
}

/* A proxy may pass the public path on or take it off. What is left has no slash in front. */
static const char *inner_path(const http *h, const char *url)
{
    const char *prefix = h->address->public_path;
    return url + (*prefix && !strncmp(url, prefix, strlen(prefix)) ? strlen(prefix) : *url == '/');
}

static enum MHD_Result serve_page(const http *h, call *c, const char *method, const char *url)
{
    const char *prefix = h->address->public_path;
    const asset *a = asset_at(h->assets, inner_path(h, url));
    if (a && (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0))
        return send_asset(c, a);
    if (strlen(url) + 1 == strlen(prefix) && strncmp(url, prefix, strlen(url)) == 0) {
        struct MHD_Response *response =
            present(MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT));
        MHD_add_response_header(response, "Location", prefix); /* the page's links are relative */
        return send_response(c, MHD_HTTP_FOUND, "text/plain", response);
    }
    refuse(c, MHD_HTTP_NOT_FOUND, "no-route", "there is no such page");
    return send_reply(h, c);
}

static enum MHD_Result take_argument(void *context, enum MHD_ValueKind kind, const char *key,
                                     const char *value)
{
    (void)kind;
    fields *f = context;
    if (json_object_get(f->object, key) ||
        json_object_set_new(f->object, key, json_text(value ? value : "")))
        field_fault(f, "the query repeats a field, or is not UTF-8");
    return MHD_YES;
}

static void read_given(call *c)
{
    const char *type = header_of(c, "Content-Type");
    if (c->route->takes_file && (!type || strcasecmp(type, "application/octet-stream") != 0)) {
        refuse(c, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "type",
               "the body must be application/octet-stream");
    } else if (c->route->takes_file || strcmp(c->route->method, "GET") == 0) {
        c->given = (fields){json_object(), .is_query = true};
        MHD_get_connection_values(c->connection, MHD_GET_ARGUMENT_KIND, take_argument, &c->given);
    } else if (!type || strncasecmp(type, "application/json", 16) != 0) {
        /* Which no form on a stranger's page can send. */
        refuse(c, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "type", "the body must be application/json");
    } else if (c->upload.size <= LARGEST_BODY) { /* a larger one is read in a lane */
        read_body(c);
    }
    refuse_faults(c);
}

/* Two players may share an address, and the one must not use it up while the other's clock runs.
 * Whether a token is such a player's is known only to the keeper. */
static void admit(const http *h, call *c, size_t body_size)
{
    admit_call(h->admission, c, body_size);
    c->is_past_share = c->status && c->route && c->route->is_urgent && *c->token;
    if (c->is_past_share)
        drop_reply(c);
}

/* Looks at the headers. A body that is too large is refused before it is read. */
static enum MHD_Result begin_call(http *h, call *c, const char *method, const char *url)
{
    const char *path = inner_path(h, url), *stated = header_of(c, "Content-Length");
    const char *bearer = header_of(c, "Authorization");
    bool is_api = strncmp(path, "api/", 4) == 0;
    if (bearer && strncasecmp(bearer, "Bearer ", 7) == 0)
        snprintf(c->token, sizeof c->token, "%s", bearer + 7);
    identify_client(h->admission, c);
    guard_host(h->address, c);
    if (!c->status && is_api)
        guard_origin(h->address, c);
    if (!c->status && is_api)
        route_call(c, method, path + 4);
    long long size = 0;
    size_t most = c->status ? LARGEST_RECORD : route_largest_body(c->route);
    if (header_of(c, "Transfer-Encoding")) {
        refuse(c, MHD_HTTP_LENGTH_REQUIRED, "length", "a body needs a Content-Length");
    } else if (stated && (!read_number(stated, &size) || (unsigned long long)size > most)) {
        refuse(c, MHD_HTTP_CONTENT_TOO_LARGE, "too-large",
               "the body of this request is at most %zu KB", most >> 10);
    } else {
        if (c->route)
            admit(h, c, (size_t)size);
        return MHD_YES;
    }
    return send_reply(h, c);
}

/* libmicrohttpd calls this for the headers, for each piece of the body, at its end, and again when
 * the connection is woken. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_size, void **state)
{
    (void)version;
    http *h = context;
    call *c = *state;
    if (!c) {
        *state = c = allocate(1, sizeof *c);
        c->connection = connection;
        return begin_call(h, c, method, url);
    }
    if (*piece_size) {
        if (c->route && !c->status) {
            memcpy(bytes_room(&c->upload, *piece_size), piece, *piece_size);
            c->upload.size += *piece_size;
        }
        *piece_size = 0;
        return MHD_YES;
    }
    if (!c->status && !c->route)
        return serve_page(h, c, method, url);
    if (!c->status)
        read_given(c);
    if (c->status)
        return send_reply(h, c);
    MHD_suspend_connection(connection);
    if (!queue_offer(h->inbox, &c->task, INT_MAX)) {
        refuse(c, MHD_HTTP_SERVICE_UNAVAILABLE, "closing", "the server is shutting down");
        MHD_resume_connection(connection);
    }
    return MHD_YES;
}

static void end_call(void *context, struct MHD_Connection *connection, void **state,
                     enum MHD_RequestTerminationCode why)
{
    (void)connection, (void)why;
    if (*state)
        release_call(((http *)context)->admission, *state);
    call_free(*state);
    *state = NULL;
}

http *http_start(const address *a, const server_options *options, const char *host_key,
                 queue *inbox)
{
    http *h = allocate(1, sizeof *h);
    h->address = a;
    h->admission = admission_new(a, options, host_key);
    h->inbox = inbox;
    h->assets = assets_prepare();
    /* It is given no log, since its messages can quote a request. */
    h->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, h,
        MHD_OPTION_LISTEN_SOCKET, a->socket, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)options->max_connections + SPARE_CONNECTIONS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_MEMORY, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_NOTIFY_COMPLETED, end_call, h, MHD_OPTION_NOTIFY_CONNECTION, admission_notice,
        h->admission, MHD_OPTION_END);
    if (!h->daemon)
        die("the web server could not be started");
    return h;
}

void http_stop(http *h)
{
    MHD_stop_daemon(h->daemon);
    admission_free(h->admission);
    assets_free(h->assets);
    free(h);
}
