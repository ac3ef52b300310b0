/** Changing a text by whole lines, which count from 1. */

/** What takes each line's place. */
export type Edits = Map<number, string[]>;

export const applyEdits = (text: string, edits: Edits): string =>
  text
    .split("\n")
    .flatMap((line, index) => edits.get(index + 1) ?? line)
    .join("\n");

export const indentOf = (line: string): string => line.slice(0, -line.trimStart().length);

/** New words for a line, between its indentation and its comment. */
export function reworded(old: string, comment: string | undefined, words: string): string {
  const end = comment ? old.slice(0, old.lastIndexOf(comment)).trimEnd().length : old.length;
  return indentOf(old) + words + old.slice(end);
}

/** Puts lines ahead of a line and of the comments that introduce it, or else at the end. */
export function insertLines(text: string, lines: string[], before: number | undefined): string {
  const all = text.split("\n");
  let at = before === undefined ? all.length : before - 1;
  while (before !== undefined && all[at - 1]?.trimStart().startsWith("#")) at--;
  while (all[at - 1]?.trim() === "") at--;
  const rest = all.slice(at);
  const own = at === 0 && lines[0] === "" ? lines.slice(1) : lines;
  return [...all.slice(0, at), ...own, ...(rest.length > 0 ? rest : [""])].join("\n");
}

/** The lines of `text` that `other` lacks. */
export function linesOnlyIn(text: string, other: string): string[] {
  const spare = new Map<string, number>();
  for (const line of other.split("\n")) spare.set(line, (spare.get(line) ?? 0) + 1);
  return text.split("\n").filter((line) => {
    const count = spare.get(line) ?? 0;
    spare.set(line, count - 1);
    return count <= 0 && line.trim() !== "";
  });
}
