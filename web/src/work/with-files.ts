/** Making work of opened files. A browser tells no paths, so the engine is asked what it wants. */
import { failureOf, sharedEngine } from "../engine/remote";
import { shipped } from "../engine/shipped";
import { fileNameOf, kindOf } from "./files";
import type { TextFile } from "./files";
import { MOST_COLUMNS, MOST_SCRIPTS, OWN_RULES, compareParamsOf, compareScript } from "./work";
import { letterOf, plainColumn, scriptName, scriptsOf, stackOf, withColumns } from "./work";
import { withScript, withoutScript } from "./work";
import type { Script, Work } from "./work";

/** The path by which each file is asked for. */
type Paths = Map<TextFile, string>;

/** Gives the engine each file that it misses, until it misses none of them. */
async function findPaths(work: Work, files: TextFile[], paths: Paths, rules?: string) {
  while (files.some((file) => !paths.has(file))) {
    const found = Object.fromEntries([...paths].map(([{ text }, path]) => [path, text]));
    const params = { text: work.fight, scripts: { ...scriptsOf(work), ...found }, rules };
    const failure = await sharedEngine.ask("run", params).then(() => undefined, failureOf);
    const isScript = failure?.code === "not_found";
    if (!isScript && failure?.mistake !== "file") break;
    const path = /'(.+?)'(?!\w)/.exec(failure.message)?.[1] ?? "";
    const stem = kindOf(fileNameOf(path)).stem.toLowerCase();
    const file = files.find(
      (it) => !paths.has(it) && it.isScript === isScript && it.stem.toLowerCase() === stem,
    );
    if (!file) break;
    paths.set(file, path);
  }
  return paths;
}

/** Of several fights, the one that is meant includes all the others. */
async function withFight(before: Work, files: TextFile[], paths: Paths): Promise<Work> {
  const fights = files.filter((file) => !file.isScript);
  for (const fight of fights) {
    const { scripts, columns } = before;
    const work = { title: fight.stem, fight: fight.text, scripts, columns };
    const others = files.filter((file) => file !== fight);
    paths.clear();
    await findPaths(work, others, paths);
    const included = [...paths].filter(([file]) => !file.isScript);
    if (included.length < fights.length - 1) continue;
    const includes = Object.fromEntries(included.map(([{ text }, path]) => [path, text]));
    return included.length > 0 ? { ...work, includes } : work;
  }
  if (fights.length === 0) return before;
  throw new Error("Open one fight at a time, with any scripts and included files that it needs.");
}

/** Under a shipped ruleset's name, it would hide the one that it is to be compared with. */
function scriptOf({ stem, text }: TextFile): Script {
  return shipped.some(({ name }) => name === stem)
    ? { name: `my-${stem}`, text, copyOf: stem }
    : { name: scriptName(stem), text };
}

/** The new fight's own rules get a column, and no two columns are left the same. */
async function lineUp(work: Work, notes: string[]): Promise<Work> {
  const own = plainColumn(OWN_RULES);
  const params = compareParamsOf({ ...work, columns: [own, ...work.columns] });
  const [ownName, ...names] = await sharedEngine.ask("compare", params).then(
    ({ comparison }) => comparison.rulesets.map(({ name }) => name),
    () => params.rules, // The page will show what is wrong with it.
  );
  const columns = work.columns.flatMap((column, index) => {
    const name = names[index] ?? null;
    const first = names.indexOf(name);
    if (first === index) return name === ownName && !column.onA ? own : column;
    notes.push(`Ruleset ${letterOf(index)} is left out, as it would repeat ${letterOf(first)}`);
    return [];
  });
  if (columns.some(({ base }) => base === OWN_RULES)) return withColumns(work, columns);
  if (columns.length < MOST_COLUMNS) return withColumns(work, [own, ...columns]);
  notes.push("There is no room to compare the fight’s own rules");
  return work;
}

/** A save goes straight to the table. */
async function seated(work: Work): Promise<Work> {
  const outline = await sharedEngine.ask("outline", { text: work.fight }).catch(() => undefined);
  return outline?.save ? { ...work, table: work.fight } : work;
}

/** `notes` say what became of the rulesets. Throws an Error whose message is for the visitor. */
export async function withFiles(before: Work, files: TextFile[]) {
  const scripts = files.filter((file) => file.isScript);
  const earlier = (file: TextFile) =>
    before.scripts.find(({ name }) => [file.stem, scriptOf(file).name].includes(fileNameOf(name)));
  // Earlier versions are set aside, or the engine would not ask for the new ones.
  const replaced = scripts.map(earlier);
  const rest = { ...before, scripts: before.scripts.filter((it) => !replaced.includes(it)) };
  const paths: Paths = new Map();
  const bare = await withFight(rest, files, paths);
  for (const column of [plainColumn(OWN_RULES), ...before.columns]) {
    await findPaths(bare, scripts, paths, stackOf(column) ?? undefined);
  }
  // One that another script requires is no house rule by itself.
  for (const file of scripts) {
    if (paths.has(file)) continue;
    const script = scriptOf(file);
    const others = scripts.filter((it) => it !== file);
    await findPaths(withScript(bare, script), others, paths, script.name);
  }

  const notes: string[] = [];
  let work = { ...bare, scripts: before.scripts };
  const unwanted: string[] = [];
  for (const file of scripts) {
    const old = earlier(file);
    const script = { ...scriptOf(file), ...old, text: file.text };
    const name = paths.get(file)?.replace(/\.lua$/, "") ?? script.name;
    if (old && old.name !== name) work = withoutScript(work, old.name);
    work = withScript(work, name === script.name ? script : { name, text: file.text });
    if (!paths.has(file)) unwanted.push(name);
  }
  if (work.scripts.length > MOST_SCRIPTS) {
    throw new Error(`There is room for ${MOST_SCRIPTS} scripts, so nothing was opened.`);
  }
  if (scripts.length < files.length) work = await seated(await lineUp(work, notes));
  return { work: unwanted.reduce((it, name) => compareScript(it, name), work), notes };
}
