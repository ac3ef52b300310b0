/* Reusing small blocks, which is most of what Lua asks for, without a call to the host. */
#include "sandbox/internal.h"

enum { GRAIN = 16, LARGEST_BLOCK = GRAIN * SRK_BLOCK_CLASSES };

/* A block that is kept would hide a use after free from AddressSanitizer. */
#ifdef __SANITIZE_ADDRESS__
enum { CAPACITY = GRAIN };
#else
enum { CAPACITY = 1024 * 1024 };
#endif

static size_t class_of(size_t size) {
    return (size - 1) / GRAIN;
}

/* What the host is asked for, so that a block can serve any size in its class. */
static size_t real_size(size_t size) {
    return size <= LARGEST_BLOCK ? (class_of(size) + 1) * GRAIN : size;
}

static void give_back(srk_block_cache *cache, void *block, size_t size) {
    if (size > LARGEST_BLOCK || cache->size >= CAPACITY) {
        srk__release(cache->host, block);
        return;
    }
    *(void **)block = cache->spare[class_of(size)];
    cache->spare[class_of(size)] = block;
    cache->size += real_size(size);
}

void *srk__block_cache_resize(srk_block_cache *cache, void *block, size_t old_size, size_t size) {
    if (size == 0) {
        give_back(cache, block, old_size);
        return NULL;
    }
    void *spare = !block && size <= LARGEST_BLOCK ? cache->spare[class_of(size)] : NULL;
    if (!spare)
        return cache->host->resize(cache->host->user, block, real_size(size));
    cache->spare[class_of(size)] = *(void **)spare;
    cache->size -= real_size(size);
    return spare;
}

void srk__block_cache_clear(srk_block_cache *cache) {
    for (size_t i = 0; i < SRK_BLOCK_CLASSES; i++) {
        while (cache->spare[i]) {
            void *block = cache->spare[i];
            cache->spare[i] = *(void **)block;
            srk__release(cache->host, block);
        }
    }
    cache->size = 0;
}
