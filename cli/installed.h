/* Finding what is installed beside the program. */
#ifndef CLI_INSTALLED_H
#define CLI_INSTALLED_H

/* The absolute path of "lua" or "examples", which the caller frees, or NULL if it is nowhere. */
char *installed_folder(const char *name);

#endif
