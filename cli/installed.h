/* Finding what is installed beside the program. */
#ifndef CLI_INSTALLED_H
#define CLI_INSTALLED_H

/* Each is an absolute path, which the caller frees, or NULL if the folder is nowhere. */
char *find_annotations_folder(void);
char *find_examples_folder(void);

#endif
