/** Copying a shipped script, so that the copy takes its place in one column and in no other. */
import type { RulesInfo } from "strikerank/core";
import { followerOf, layersOf, unusedName } from "./work";
import type { Column, Script, Work } from "./work";

export interface Copy {
  script: Script;
  /** Copies of the scripts that lead to it, which name the copies in place of the originals. */
  helpers: Script[];
  column: Column;
}

/** How one script names another. A bare "rq3" may be no more than an option's value. */
const mention = (original: string, name = original) =>
  original.includes("/") ? `"${name}"` : `extends = "${name}"`;

/**
 * Under the original's own name a copy would replace it in every column, and leave nothing to
 * compare it with. `rules` has the sources of a stack that reads the original.
 */
export function copyOf(original: string, rules: RulesInfo, work: Work, rulesOfA?: RulesInfo): Copy {
  const originals = new Set([original]);
  for (const copied of originals) {
    for (const { name, text } of rules.scripts) {
      if (text?.includes(mention(copied))) originals.add(name);
    }
  }
  const rename = (name: string) =>
    originals.has(name) ? unusedName(work, `my-${name.replaceAll("/", "-")}`) : name;
  const copy = (name: string): Script => ({
    name: rename(name),
    text: [...originals].reduce(
      (text, it) => text.replaceAll(mention(it), mention(it, rename(it))),
      rules.scripts.find((script) => script.name === name)?.text ?? "",
    ),
    copyOf: name,
  });

  const [base = "", ...tweaks] = layersOf(rules);
  const [baseOfA, ...tweaksOfA] = layersOf(rulesOfA);
  // Where it can, it keeps all else as A has it, so that only the visitor's edits tell.
  const likeA = baseOfA === base ? { ...work.columns[0], tweaks: tweaksOfA } : undefined;
  const column = originals.has(base)
    ? {
        base: rename(base),
        tweaks: [...new Set([...(likeA?.tweaks ?? []), ...tweaks])].map(rename),
        options: likeA?.options ?? {},
      }
    : followerOf(...tweaks.map(rename));
  return { script: copy(original), helpers: [...originals].slice(1).map(copy), column };
}
