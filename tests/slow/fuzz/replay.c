/* Gives a fuzz target each file that is named, with no need for libFuzzer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 20];
    printf("1..%d\n", argc - 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        require(file != NULL, argv[i]);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        require(size > 0 && fclose(file) == 0, argv[i]);
        /* A block of just its size, so that AddressSanitizer sees a read past its end. */
        uint8_t *input = memcpy(malloc(size), bytes, size);
        LLVMFuzzerTestOneInput(input, size);
        free(input);
        printf("ok %d - %s\n", i, strrchr(argv[i], '/') + 1);
    }
    return 0;
}
