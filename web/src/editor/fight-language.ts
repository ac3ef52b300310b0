/** Colours a fight by the words that the engine lists. It only guesses: errors are the engine's. */
import { StreamLanguage } from "@codemirror/language";
import type { StringStream } from "@codemirror/language";
import type { RulesInfo } from "strikerank/core";

/** Each word in lower case, and the name of its style. */
export type Vocabulary = [word: string, style: string][];

const WORD = /[\p{L}\p{M}][\p{L}\p{M}\p{N}'’_-]*/u;
const AT_WORD = new RegExp(`^${WORD.source}`, "u");

const wordsOf = (text: string) => text.toLowerCase().match(new RegExp(WORD, "gu")) ?? [];

export function vocabularyOf(rulesets: RulesInfo[]): Vocabulary {
  const styled = (style: string, texts: string[]): Vocabulary =>
    texts.flatMap(wordsOf).map((word) => [word, style]);
  return rulesets.flatMap(({ stats, options, actions, happenings, keywords }) => [
    ...styled(
      "propertyName",
      stats.flatMap(({ names }) => names.slice(0, 1)),
    ),
    ...styled(
      "propertyName",
      options.map(({ name }) => name),
    ),
    // A form's own words are those before its first part.
    ...styled(
      "variableName.standard",
      [...actions, ...happenings].flatMap(({ forms }) =>
        forms.map((it) => it.replace(/[[<].*/, "")),
      ),
    ),
    ...styled("keyword", keywords),
  ]);
}

export function fightLanguage(vocabulary: Vocabulary): StreamLanguage<unknown> {
  const inStyle = (style: string) =>
    new Set(vocabulary.filter(([, it]) => it === style).map(([word]) => word));
  const [keywords, stats] = [inStyle("keyword"), inStyle("propertyName")];
  const styles = new Map(vocabulary.filter(([, style]) => style !== "keyword"));
  const token = (stream: StringStream): string | null => {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^["“][^"”]*["”]?/)) return "string";
    if (stream.match(/^\d+(d\d+|%|m\b)?/i)) return "number";
    const isFirst = stream.string.slice(0, stream.pos).trim() === "";
    if (!stream.match(AT_WORD)) {
      stream.next();
      return null;
    }
    const word = stream.current().toLowerCase();
    if (isFirst) return keywords.has(word) ? "keyword" : null;
    // "dodge 50" is a stat, though "dodge" is an action.
    if (stats.has(word) && stream.match(/^ +\d/, false)) return "propertyName";
    return styles.get(word) ?? null;
  };
  return StreamLanguage.define({ token, languageData: { commentTokens: { line: "#" } } });
}
