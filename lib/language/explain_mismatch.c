/* Telling a GM why his words are no action or happening. */
#include "language/parser.h"

#include <stdio.h>
#include <string.h>

/* The words that begin a form, as its text has them. */
static void write_lead(const char *form, char lead[SRK_NAME_SIZE]) {
    srk_span span = srk__span_trim((srk_span){form, strcspn(form, "<[")});
    (void)snprintf(lead, SRK_NAME_SIZE, "%.*s", (int)span.size, span.text);
}

void srk__offer_leads(srk_guess *guess, srk_verbs verbs, char best[SRK_NAME_SIZE]) {
    for (size_t i = 0; i < verbs.count; i++) {
        srk_words forms = verbs.items[i].info.forms;
        for (size_t j = 0; j < forms.count; j++) {
            /* Tried on a copy, since a guess borrows what it is offered. */
            char lead[SRK_NAME_SIZE];
            write_lead(forms.items[j], lead);
            srk_guess alone = *guess;
            srk__guess_offer(&alone, lead);
            if (alone.best != lead || (guess->best && alone.distance == guess->distance))
                continue;
            memcpy(best, lead, sizeof lead);
            guess->best = best;
            guess->distance = alone.distance;
            guess->typed = alone.typed;
        }
    }
}

/* The token after the longest words that begin one of the ruleset's forms, or else `at`. */
static const srk_token *skip_lead(const srk_matcher *m, bool happening, const srk_token *at) {
    const srk_token *longest = at;
    srk_verbs verbs = srk__verbs_of(m->parser->rulesets.own, happening);
    for (size_t i = 0; i < verbs.count; i++) {
        for (size_t j = 0; j < verbs.items[i].info.forms.count; j++) {
            const srk_token *end = at;
            if (srk__form_take_lead(&verbs.items[i].forms[j], &end) && end > longest)
                longest = end;
        }
    }
    return longest;
}

static bool begins_verb(const srk_matcher *m, bool happening, const srk_token *at) {
    return srk__begins_verb(m->parser->rulesets.own, happening, at);
}

/* Whether any of the first `count` verbs begins with these words. */
static bool has_lead(srk_verbs verbs, size_t count, const char *lead) {
    for (size_t i = 0; i < count; i++) {
        char other[SRK_NAME_SIZE] = "";
        if (verbs.items[i].info.forms.count > 0)
            write_lead(verbs.items[i].info.forms.items[0], other);
        if (strcmp(other, lead) == 0)
            return true;
    }
    return false;
}

static srk_status explain_verb(const srk_matcher *m) {
    srk_span phrase = srk__span_verbatim(m->start, srk__find_token(m->start, SRK_TOKEN_COMMA));
    if (begins_verb(m, !m->happening, m->start))
        return srk__parse_error(
            m->parser, m->start,
            m->happening ? "an action needs a colon after the name: '%s: %.*s'"
                         : "a happening goes on a line of its own, with no colon: '%s %.*s'",
            m->subject->name, SRK_SHOW(phrase));

    srk_verbs verbs = srk__verbs_of(m->parser->rulesets.own, m->happening);
    srk_guess guess = srk__guess_at(m->start);
    char lead[SRK_NAME_SIZE];
    srk__guess_offer(&guess, m->happening ? "fails" : "nothing");
    srk__offer_leads(&guess, verbs, lead);
    const char *kind = m->happening ? "happening" : "action";
    if (guess.best)
        return srk__parse_error_suggest(m->parser, m->start, guess.best,
                                        "there is no %s called '%.*s'", kind,
                                        SRK_SHOW(guess.typed));
    if (m->happening)
        srk__offer_leads(&guess, m->parser->rulesets.own->actions, lead);
    if (guess.best)
        return srk__classify(
            m->parser->error, SRK_MISTAKE_UNKNOWN_WORD,
            srk__parse_error(m->parser, m->start,
                             "there is no happening called '%.*s'; for the action, "
                             "write '%s: %s'",
                             SRK_SHOW(guess.typed), m->subject->name, guess.best));

    srk_list known = {0};
    for (size_t i = 0; i < verbs.count; i++) {
        if (verbs.items[i].info.forms.count == 0)
            continue;
        write_lead(verbs.items[i].info.forms.items[0], lead);
        if (!has_lead(verbs, i, lead))
            srk__list_add(&known, "%s", lead);
    }
    return srk__classify(
        m->parser->error, SRK_MISTAKE_UNKNOWN_WORD,
        srk__parse_error(m->parser, m->start, "there is no %s called '%.*s'; %s has %s", kind,
                         SRK_SHOW(m->happening ? phrase : guess.typed),
                         m->parser->rulesets.own->info.name, known.size ? known.text : "none"));
}

static srk_wanted wanted_by(const srk_matcher *m, const srk_expectation *expectation) {
    return (srk_wanted){.domain = &expectation->part->domain, .owner = m->subject};
}

/* The expected part that comes nearest to what was typed, or NULL. */
static const srk_expectation *nearest_expectation(const srk_matcher *m, srk_guess *guess) {
    const srk_expectation *nearest = NULL;
    for (const srk_expectation *expectation = m->expectations;
         expectation < m->expectations + m->expectation_count; expectation++) {
        const char *before = guess->best;
        if (expectation->part && expectation->part->word)
            srk__guess_offer(guess, expectation->part->word);
        else if (expectation->part)
            srk__value_offer(m->parser, wanted_by(m, expectation), guess);
        nearest = guess->best == before ? nearest : expectation;
    }
    return nearest;
}

/* The parameter that the words were most likely meant for, or NULL. */
static const srk_expectation *likeliest_parameter(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    bool numeric = at->kind == SRK_TOKEN_DIGITS || srk__begins(at, "-");
    bool plausible = numeric || at == skip_lead(m, m->happening, m->start);
    const srk_expectation *likeliest = NULL;
    for (const srk_expectation *expectation = m->expectations;
         expectation < m->expectations + m->expectation_count; expectation++) {
        if (!expectation->part || expectation->part->word)
            continue;
        if (expectation->required)
            return expectation;
        if (plausible && !likeliest &&
            expectation->part->domain.type == (numeric ? SRK_TYPE_NUMBER : SRK_TYPE_FIGHTER))
            likeliest = expectation;
    }
    return likeliest;
}

/* Whether the next action follows with no comma, perhaps after "and", "then" or a semicolon. */
static bool lacks_comma(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    while (srk__take(&at, ";") || srk__take(&at, "and") || srk__take(&at, "then"))
        continue;
    bool could_end = false;
    for (size_t i = 0; i < m->expectation_count; i++)
        could_end |= !m->expectations[i].part;
    return could_end && begins_verb(m, m->happening, at);
}

/* A name that is spelt right is in the wrong place, and the form shows better than a guess why. */
static bool is_misplaced_name(const srk_matcher *m) {
    const srk_token *after = m->furthest;
    return (srk__roster_take(m->parser->roster, SRK_TYPE_WEAPON, m->subject, &after) ||
            srk__roster_take(m->parser->roster, SRK_TYPE_FIGHTER, NULL, &after)) &&
           after->kind != SRK_TOKEN_DIGITS && !after->joined;
}

srk_status srk__explain_mismatch(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    if (!at)
        return explain_verb(m);
    if (lacks_comma(m))
        return srk__parse_error(m->parser, at,
                                "put a comma, and nothing else, between one %s and the next",
                                m->happening ? "happening" : "action");

    srk_guess guess = srk__guess_at(at);
    const srk_expectation *expectation = NULL;
    if (!is_misplaced_name(m)) {
        expectation = srk__token_ends_item(at) ? NULL : nearest_expectation(m, &guess);
        expectation = expectation ? expectation : likeliest_parameter(m);
    }
    if (expectation && !expectation->part->word)
        return srk__value_explain(m->parser, wanted_by(m, expectation), at, expectation->after);

    srk_span so_far = srk__span_verbatim(m->start, at);
    if (expectation)
        return srk__parse_error_suggest(m->parser, at, guess.best, "'%.*s' cannot follow '%.*s'",
                                        SRK_SHOW(guess.typed), SRK_SHOW(so_far));
    if (srk__token_ends_item(at))
        return srk__parse_error(m->parser, at, "'%.*s' is not complete; it is written: %s",
                                SRK_SHOW(so_far), m->expectations[0].form);
    return srk__parse_error(m->parser, at, "'%.*s' cannot follow '%.*s'; it is written: %s",
                            SRK_SHOW(guess.typed), SRK_SHOW(so_far), m->expectations[0].form);
}

const srk_matcher *srk__likelier_mismatch(const srk_matcher *own, const srk_matcher *foreign) {
    if (!own->furthest || !foreign->furthest)
        return own->furthest ? own : foreign;
    /* "Wild Baor" is a misspelt fighter, although another ruleset can make sense of "wild". */
    srk_guess guess = srk__guess_at(own->furthest);
    bool misspelt = nearest_expectation(own, &guess) &&
                    guess.typed.text + guess.typed.size > foreign->furthest->text;
    return foreign->furthest > own->furthest && !misspelt ? foreign : own;
}
