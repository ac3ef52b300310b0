/* The library's version. */
#include "strikerank.h"

const char *srk_version(void) {
    return SRK_VERSION;
}
