/* A host that has chosen a locale with a decimal comma. It prints what loading rules then says. */
#include <locale.h>
#include <stdio.h>

#include "strikerank.h"

int main(void) {
    srk_context *context;
    if (!setlocale(LC_NUMERIC, "German") || srk_context_new(NULL, &context) != SRK_OK)
        return 1;
    srk_rules *rules;
    srk_error error;
    puts(srk_rules_load(context, "rqg", &rules, &error) == SRK_OK ? "loaded" : error.message);
    srk_rules_free(rules);
    srk_context_free(context);
    return 0;
}
