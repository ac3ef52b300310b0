/* What the files that answer a host's questions offer one another. */
#ifndef SRK_QUERY_QUERY_H
#define SRK_QUERY_QUERY_H

#include "fight/engine.h"
#include "language/read.h"
#include "language/write.h"

/* ---- scratch_parser.c ---- */

typedef struct srk_scratch_parser {
    srk_arena arena;
    srk_parser parser;
} srk_scratch_parser;

/* It must stay where it is, and needs closing only if this succeeds. It reads lines as if a round
 * were under way, and keeps no message for a mistake. */
srk_status srk__scratch_parser_open(srk_scratch_parser *scratch, srk_fight *fight,
                                    srk_error *error);
void srk__scratch_parser_close(srk_scratch_parser *scratch);

/* ---- try_statement.c ---- */

/* Begins the next round, unless one is under way. */
srk_status srk__copy_need_round(srk_fight_copy *copy, srk_error *error);

/* Makes a statement from `line` or from `command`, if either is given, and then has all that are
 * being held declared. In a fight with dice the rules are told so meanwhile, since that bears on
 * what they allow. */
srk_status srk__copy_declare(srk_fight_copy *copy, const char *line, const srk_instruction *command,
                             srk_error *error);

/* ---- sheets.c ---- */

/* Gets a copy of a fight ready for the rules to be asked how its fighters stand. Raises. */
void srk__prepare_to_describe(srk_fight *fight);

void srk__json_sheets(srk_buffer *json, const char *key, const srk_sheets *sheets);

/* `situation` is of the same moment. */
void srk__sheets_keep_to_side(srk_sheets *sheets, const srk_situation *situation, const char *side);

/* ---- situation.c ---- */

/* Of fighters on other sides, it keeps only what anyone can see. */
void srk__situation_keep_to_side(srk_situation *situation, const char *side);

/* ---- forecast.c ---- */

/* A forecast in which those on other sides do nothing more, unless `side` is SRK_NOBODY. */
srk_status srk__forecast_for_side(srk_fight *fight, int side, srk_forecast **forecast,
                                  srk_error *error);

/* ---- side_events.c ---- */

/* What a side may know of an event: itself, a copy in the pool with less in it, or NULL. */
const srk_event *srk__event_for_side(srk_string_pool *pool, const srk_fight *fight, int side,
                                     const srk_event *event);

/* ---- line_kind.c ---- */

typedef enum srk_line_kind {
    SRK_LINE_OTHER,
    SRK_LINE_IN_ROUND,  /* It is about what fighters do, and so belongs in a round. */
    SRK_LINE_STATEMENT, /* The same, and it only declares: no time passes, and nothing lands. */
} srk_line_kind;

/* A line with a mistake is no error here: that is left for whoever goes on to say it. */
srk_status srk__classify_line(srk_fight *fight, const char *line, srk_line_kind *kind,
                              srk_error *error);

/* ---- choice_candidates.c ---- */

typedef struct srk_candidate {
    srk_choice choice;
    bool is_mistake;   /* It needs a stat that the fight lacks. */
    bool is_fallback;  /* It has no gear, and is only for a menu in which none suits. */
    srk_phrase phrase; /* Its text, as the fight would read it. */
} srk_candidate;

/* Start from {.arena.allocator = …}. The arena holds all that the items point to. */
typedef struct srk_choice_list {
    srk_arena arena;
    SRK_VECTOR(srk_candidate) candidates;
} srk_choice_list;

typedef struct srk_speaker {
    const char *name;
    const char *foe;     /* For a deed that must name someone. */
    const char *earlier; /* What comes first in each statement, with a comma after it; or "". */
    /* The names that he can give his weapons, and his spells. */
    srk_words weapons, spells;
    bool bare_too; /* Also list without gear each action that can be said so. */
} srk_speaker;

/* Adds candidates whose choices have only their `deed`, `text` and `line`. */
srk_status srk__list_candidates(srk_fight *fight, const srk_speaker *speaker, srk_choice_list *list,
                                srk_error *error);

/* ---- complete_words.c ---- */

/* The parser holds the line up to `start`, and then `cursor`: one token that no form can take. */
typedef struct srk_offers {
    srk_parser *parser;
    const srk_token *cursor;
    size_t start;
    srk_span typed; /* The rest of the line, tidied as the parser would have it. */

    void (*receive)(void *user, size_t start, const char *word);
    void *user;
    srk_map given; /* From this start. */
    srk_buffer scratch;
    bool failed; /* Memory ran out. */
} srk_offers;

/* Each of these passes on only what begins as `typed` does, and nothing twice. */
void srk__offer_word(srk_offers *offers, const char *word);
/* In quotes if it needs them, or if they have been begun. */
void srk__offer_name(srk_offers *offers, const char *name);
void srk__offer_names(srk_offers *offers, srk_words names);
/* `owner` is whose weapons and spells may be named. */
void srk__offer_values(srk_offers *offers, const srk_domain *domain, const srk_named *owner);

bool srk__has_offered(const srk_offers *offers, const char *word);

/* Offers all that could stand at the cursor. The parser is at the beginning of the line. */
srk_status srk__offer_for_line(srk_offers *offers);

/* These go on from the parser's next token: for a list of actions or happenings, for an action that
 * is only named, and for the stats of a fighter, a weapon or a spell. */
srk_status srk__offer_for_phrases(srk_offers *offers, const srk_named *subject, bool happenings);
/* The same for standing orders, with their conditions. */
srk_status srk__offer_for_orders(srk_offers *offers, const srk_named *subject);
void srk__offer_for_action_name(srk_offers *offers, const char *then);
void srk__offer_for_stats(srk_offers *offers, srk_type owner);

#endif
