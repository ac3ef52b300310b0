/* strikerank check: looks for the faults in a ruleset. */
#include <stdlib.h>

#include "support/shared_flags.h"

enum { USUAL_FIGHTS = 75 };

static const flag fight_count_flag = {
    .name = "fights",
    .value = "N",
    .help = "Play this many random fights, in place of 75. With 0, only load the ruleset.",
};

static const flag other_fights_flag = {
    .name = "seed",
    .value = "N",
    .help = "Play other random fights.",
};

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void print_flaw(printer *out, const srk_flaw *flaw) {
    print_error(out, &flaw->error, NULL);
    if (!flaw->fight)
        return;
    put(out, STYLE_PLAIN, "  To see it, save this as fault.fight and type: ");
    put(out, STYLE_ACCENT, "strikerank %s fault.fight%s",
        flaw->kind == SRK_FLAW_IN_FORECAST ? "play" : "run", flaw->roll ? " --roll" : "");
    end_line(out);
    if (flaw->kind == SRK_FLAW_IN_FORECAST)
        print_line(out, 2, STYLE_PLAIN,
                   "It arose in looking ahead to the rest of a round, or on typing 'status'.");
    end_line(out);
    print_line(out, 4, STYLE_PLAIN, flaw->fight);
}

static void print_unseen(printer *out, const char *heading, srk_words names) {
    if (names.count == 0)
        return;
    put(out, STYLE_WARNING, "%s: ", heading);
    hang_at(out, out->column, 0);
    for (size_t i = 0; i < names.count; i++)
        put(out, STYLE_PLAIN, "%s%s", i ? ", " : "", names.items[i]);
    end_line(out);
}

static void print_coverage(const srk_checkup_info *about) {
    printer out = wrapping_printer(stdout);
    put(&out, STYLE_PLAIN, "Played %zu random fight%s, of %zu round%s in all. ", about->fights,
        plural(about->fights), about->rounds, plural(about->rounds));
    put(&out, STYLE_PLAIN, "Actions: %zu accepted, %zu refused, %zu landed.", about->accepted,
        about->refused, about->landed);
    end_line(&out);
    print_unseen(&out, "Never landed, so not tried in full", about->unseen_actions);
    print_unseen(&out, "Never happened", about->unseen_happenings);
    close_printer(&out);
}

static void print_gaps(printer *out, const srk_checkup *checkup) {
    const srk_gap *gap;
    for (size_t i = 0; (gap = srk_checkup_gap(checkup, i)); i++) {
        put(out, STYLE_STRONG, "%s:%d: ", gap->file, gap->line);
        put(out, STYLE_WARNING, "%s", gap->message);
        end_line(out);
    }
}

static void put_reach(printer *out, const srk_checkup *checkup) {
    const srk_checkup_info *about = srk_checkup_about(checkup);
    size_t idle = 0, untried = about->unseen_actions.count + about->unseen_happenings.count;
    for (size_t i = 0; srk_checkup_gap(checkup, i); i++)
        idle += srk_checkup_gap(checkup, i)->kind == SRK_GAP_NO_EFFECT;
    if (about->fights == 0)
        put(out, STYLE_PLAIN, " in loading; no fight was played");
    else if (about->functions > 0)
        put(out, STYLE_PLAIN, "; %zu of %zu function%s ran", about->functions_run, about->functions,
            plural(about->functions));
    else if (untried > 0)
        put(out, STYLE_PLAIN, "; all but %zu of its actions and happenings were tried", untried);
    else
        put(out, STYLE_PLAIN, "; every action and happening was tried");
    if (idle > 0)
        put(out, STYLE_WARNING, ", but %zu had no effect", idle);
}

static outcome print_checkup(const srk_checkup *checkup, const char *stack) {
    const srk_checkup_info *about = srk_checkup_about(checkup);
    printer out = line_printer(stdout);
    for (size_t i = 0; i < about->printed.count; i++) {
        put(&out, STYLE_FAINT, "print: ");
        put_lines(&out, STYLE_PLAIN, about->printed.items[i]);
        end_line(&out);
    }
    size_t count = 0;
    for (const srk_flaw *flaw; (flaw = srk_checkup_flaw(checkup, count)); count++)
        print_flaw(&out, flaw);
    if (about->fights > 0)
        print_coverage(about);
    print_gaps(&out, checkup);

    put(&out, STYLE_STRONG, "%s: ", about->rules ? about->rules : stack);
    if (count == 0) {
        put(&out, STYLE_GOOD, "no faults found");
        put_reach(&out, checkup);
    } else {
        put(&out, STYLE_BAD, "%zu fault%s found%s", count, plural(count),
            about->rules ? "" : "; no fight can be played until it loads");
    }
    end_line(&out);
    close_printer(&out);
    return count ? OUTCOME_FAILED : OUTCOME_DONE;
}

static outcome check(const arguments *given) {
    const char *stack = given->operands.items[0];
    uint64_t fights = USUAL_FIGHTS;
    srk_checkup_settings settings = {0};
    if (!flag_number(given, &fight_count_flag, &fights) ||
        !flag_number(given, &other_fights_flag, &settings.seed))
        return OUTCOME_ERROR;
    settings.fights = fights < SIZE_MAX ? (size_t)fights : SIZE_MAX;

    srk_context *context = new_context(NULL, stack);
    srk_checkup *checkup;
    srk_error error;
    outcome result = srk_checkup_new(context, stack, &settings, &checkup, &error) == SRK_OK
                         ? print_checkup(checkup, stack)
                         : report_library_error(&error, NULL);
    srk_checkup_free(checkup);
    srk_context_free(context);
    return result;
}

const command check_command = {
    .name = "check",
    .operands = "RULES",
    .completes = {COMPLETE_RULES},
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a ruleset's name, or the path of its script",
    .summary = "Look for the faults in a ruleset",
    .description =
        "Loads a ruleset, and names each unknown key, misspelt option, override of what "
        "the rules beneath lack, and thing that two tweaks both replace. It then plays "
        "random fights, aimed at what your scripts mention, and for any error shows a small fight "
        "that meets it. It lists the functions that never ran, or never had an effect. A tweak is "
        "checked on the default ruleset, unless it is stacked on another.",
    .flags = (const flag *const[]){&fight_count_flag, &other_fights_flag, NULL},
    .examples =
        (const example[]){
            {"check my-rule.lua", "Find the slips in a house rule."},
            {"check rqg-quickstart+my-rule.lua+my-other-rule.lua", "Check that two go together."},
            {"check my-rule.lua --fights 5000 --seed 2", "Look harder."},
            {0},
        },
    .perform = check,
};
