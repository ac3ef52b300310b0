/* Aiming random fights at whatever a GM's scripts mention. */
#include "sandbox/lua_source.h"
#include "study/check/check.h"

bool srk__collect_own_words(const srk_rules *rules, srk_map *words) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        srk_lua_lexer lexer = srk__lua_lexer_start(script->info.text, script->size);
        for (srk_lua_token token;
             !script->info.shipped && (token = srk__lua_lexer_next(&lexer)).kind != SRK_LUA_END;) {
            bool is_word = token.kind == SRK_LUA_NAME || token.kind == SRK_LUA_STRING;
            if (is_word && !srk__map_find(words, token.text, token.size) &&
                !srk__map_add(words, token.text, token.size, 0))
                return false;
        }
    }
    return true;
}

const char *srk__generator_pick_own_word(srk_fight_generator *generator, srk_words words) {
    const char *chosen = NULL;
    int seen = 0;
    for (size_t i = 0; i < words.count; i++) {
        if (srk__generator_is_aimed_at(generator, words.items[i]) &&
            srk__generator_pick(generator, 1, ++seen) == 1)
            chosen = words.items[i];
    }
    return chosen;
}

static bool needs_own_gear(srk_fight_generator *generator, const srk_verb_info *verb) {
    for (size_t i = 0; i < verb->parameter_count; i++) {
        const srk_parameter_info *parameter = &verb->parameters[i];
        srk_words known = srk_rules_known(generator->rules, parameter->domain.type);
        if (parameter->required && srk__generator_pick_own_word(generator, known))
            return true;
    }
    return false;
}

int srk__generator_pick_own_verb(srk_fight_generator *generator, srk_verbs verbs) {
    int chosen = -1, seen = 0;
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_verb_info *verb = &verbs.items[i].info;
        bool is_own = srk__generator_is_aimed_at(generator, verb->name) ||
                      needs_own_gear(generator, verb) || verbs.items[i].is_answer;
        if (is_own && verb->forms.count > 0 && srk__generator_pick(generator, 1, ++seen) == 1)
            chosen = (int)i;
    }
    return chosen;
}
