/* strikerank serve: answers JSON requests, one a line. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"

static const flag folder_flag = {
    .name = "folder",
    .value = "FOLDER",
    .completes = COMPLETE_FOLDER,
    .help = "Let requests and fights name the scripts in this folder. Without it, no file is read.",
    .repeats = true,
};

static const char byte_order_mark[] = "\xEF\xBB\xBF";

typedef LIST(char) line_buffer;

typedef struct client {
    srk_server *server;
    int fault; /* Why a reply could not be written, as an errno, or 0. */
} client;

static srk_server *_Atomic signalled_server;

static void stop_simulation(int number) {
    (void)number;
    srk_server_interrupt(signalled_server);
}

static void send_line(void *user, const char *text, size_t size) {
    client *self = user;
    if (!self->fault &&
        (fwrite(text, 1, size, stdout) != size || putchar('\n') == EOF || fflush(stdout) != 0))
        self->fault = errno;
    if (self->fault)
        srk_server_interrupt(self->server);
}

/* False at the end of the input. Of a line that is too long, it keeps enough for the server to
 * refuse. */
static bool read_line(line_buffer *line) {
    int byte;
    line->count = 0;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n')
        if (line->count <= SRK_MAX_REQUEST + sizeof byte_order_mark)
            APPEND(line, (char)byte);
    return byte == '\n' || (line->count > 0 && !ferror(stdin));
}

static bool is_blank(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] != ' ' && text[i] != '\t' && text[i] != '\r')
            return false;
    return size <= SRK_MAX_REQUEST;
}

static void answer_line(client *self, const char *text, size_t size) {
    size_t mark = strlen(byte_order_mark);
    if (size >= mark && memcmp(text, byte_order_mark, mark) == 0) {
        text += mark;
        size -= mark;
    }
    if (!is_blank(text, size))
        srk_server_request(self->server, text, size, send_line, self);
}

static outcome answer_all(srk_server *server) {
    int fault = watch_client(stop_simulation);
    if (fault)
        return report_error("cannot start a thread to watch the client: %s", strerror(fault));

    signalled_server = server;
    client self = {.server = server};
    line_buffer line = {0};
    while (!self.fault && read_line(&line))
        answer_line(&self, line.items, line.count);
    int cause = errno;
    free(line.items);
    signalled_server = NULL;

    if (ferror(stdin))
        return report_error("cannot read the requests: %s", strerror(cause));
    clearerr(stdout);
    /* A client that has stopped listening is done, just as one that has stopped asking is. */
    if (self.fault && !is_broken_pipe(self.fault))
        return report_error("cannot write a reply: %s", strerror(self.fault));
    return OUTCOME_DONE;
}

static bool add_folder(srk_context *context, const char *folder) {
    if (!is_folder(folder)) {
        int fault = access(folder, F_OK) == 0 ? ENOTDIR : errno;
        report_error("cannot use the folder %s: %s", folder, strerror(fault));
        return false;
    }
    if (srk_context_add_folder(context, folder) != SRK_OK)
        out_of_memory();
    return true;
}

static outcome serve(const arguments *given) {
    srk_context *context;
    if (srk_context_new(NULL, &context) != SRK_OK)
        out_of_memory();
    bool usable = true;
    for (size_t i = 0; usable && i < given->flags.count; i++)
        if (given->flags.items[i].flag == &folder_flag)
            usable = add_folder(context, given->flags.items[i].value);
    srk_server *server;
    if (srk_server_new(context, &server) != SRK_OK)
        out_of_memory();
    outcome result = usable ? answer_all(server) : OUTCOME_ERROR;
    srk_server_free(server);
    srk_context_free(context);
    return result;
}

const command serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "Answer JSON requests, for tools",
    .description =
        "Reads one JSON request a line, such as {\"id\":1,\"op\":\"version\"}, and writes one "
        "reply a line, in the same order, until its input ends. It can hold many fights at once. "
        "A malformed request gets an error reply, and the fights carry on. The signal USR1 has a "
        "simulation reply with its results so far. docs/reference/protocol.md lists the requests.",
    .flags = (const flag *const[]){&folder_flag, NULL},
    .examples =
        (const example[]){
            {"serve", "Answer JSON requests, for tools."},
            {"serve --folder house-rules", "Let them use the scripts in a folder."},
            {0},
        },
    .perform = serve,
};
