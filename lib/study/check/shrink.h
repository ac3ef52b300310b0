/* Making a fight that ends in a script's error as small as it can be. */
#ifndef SRK_STUDY_CHECK_SHRINK_H
#define SRK_STUDY_CHECK_SHRINK_H

#include "script/rules.h"
#include "study/check/draft.h"

typedef struct srk_mishap {
    srk_draft draft;
    bool roll;
    srk_error error;
    bool repeats; /* The draft, played as a file, ends in that error. */
} srk_mishap;

/* Whether two errors are one fault. A limit is met wherever a script happens to be. */
bool srk_same_fault(const srk_error *a, const srk_error *b);

/* Strikes out what the error can do without, and brings the rest of the mishap up to date. Fails
 * only for lack of memory. */
srk_status srk_shrink(const srk_rules *rules, srk_mishap *mishap);

#endif
