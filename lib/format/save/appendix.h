/* What a save holds besides the fight: settings, scripts, rolls, and the record of what came of it.
 */
#ifndef SRK_FORMAT_SAVE_APPENDIX_H
#define SRK_FORMAT_SAVE_APPENDIX_H

#include "base/buffer.h"
#include "format/save/record.h"
#include "format/save/satchel.h"
#include "format/save/sections.h"

/* Start from {.prose.arena.allocator = …}. */
typedef struct srk_appendix {
    srk_prose prose; /* Holds the text of all that follows. */
    SRK_VECTOR(srk_kept_script) scripts;
    /* Lines of the fight language, as yet unread: the save's head, and then its `rolled` lines. */
    SRK_VECTOR(srk_numbered_line) head;
    srk_record record;
} srk_appendix;

void srk_appendix_free(srk_appendix *appendix);

srk_status srk_appendix_read(srk_appendix *appendix, srk_cursor start, const char *file,
                             srk_error *error);

static inline srk_kept_scripts srk_appendix_scripts(const srk_appendix *appendix) {
    return (srk_kept_scripts){appendix->scripts.items, appendix->scripts.count};
}

/* Writes it whole, from its heading to `end`. */
void srk_appendix_write(srk_buffer *text, srk_kept_scripts scripts, const srk_fight *fight,
                        const srk_record *record);

#endif
