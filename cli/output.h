/* Writing a file so that it appears whole, or not at all. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "command.h"
#include "strikerank.h"

typedef struct output {
    FILE *stream;     /* NULL if the flag was not given. */
    const char *path; /* As typed, and borrowed. */
    char *target;     /* With links followed. */
    char *temporary;  /* Where it is written meanwhile. NULL for a device or a pipe. */
} output;

/* An srk_writer whose `user` is a FILE. */
void write_to_stream(void *stream, const char *text, size_t size);

/* Writes a whole file, and waits until it is on the disk. Returns 0, or else an errno value. It
 * complains of nothing. */
int write_durably(const char *path, const char *text, size_t size);

/* For a file that a flag asks for. Complains and gives false if the path cannot be written, or is a
 * fight's or a script's. Call close_output either way. */
bool open_output(const arguments *given, const flag *wanted, const char *fight_path, output *file);

/* Whether two open outputs would end up as one file. */
bool is_same_output(const output *first, const output *second);

/* Puts the file in its place if `keep`, and otherwise leaves what was there. Gives whether it was
 * kept; if it should have been and was not, complains. */
bool close_output(output *file, bool keep);

#endif
