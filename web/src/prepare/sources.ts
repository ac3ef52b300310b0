/** Where fighters come from: stat blocks, Foundry's files, and other fights. */
import type { RulesInfo } from "strikerank/core";
import { describe } from "../engine/place";
import { failureOf, sharedEngine } from "../engine/remote";
import { spaced } from "../parts/format";
import type { TextFile } from "../work/files";
import { scriptsOf } from "../work/work";
import type { Work } from "../work/work";
import { outlineOf } from "./outline";
import type { Outline } from "./outline";

export interface Source {
  name: string;
  text: string;
  /** It is known to be a fight, so is never read as stat blocks. */
  isFight?: boolean;
  /** It was no kind of Unicode. */
  guessed?: boolean;
  /** The stored work that it is the fight of, whose house rules it may need. */
  work?: Work;
}

export interface Reading {
  outline?: Outline;
  fault?: string;
  notes: { fighter?: string; text: string }[];
}

/** A file that is no fight, and in which the importer finds somebody. */
export async function holdsStatBlocks({ text, isScript, isFight }: TextFile): Promise<boolean> {
  const takes = (op: "outline" | "import") =>
    sharedEngine.ask(op, { text }).then(Boolean, () => false);
  return !isScript && !isFight && !(await takes("outline")) && takes("import");
}

export async function readSource(source: Source, given: Work, rules: RulesInfo): Promise<Reading> {
  const { name, text, isFight } = source;
  const work = source.work ?? { ...given, fight: text };
  const notes = source.guessed ? [{ text: "Read as Windows-1252; check any accents." }] : [];
  try {
    const outline = await outlineOf(work).catch((error: unknown) => {
      if (isFight) throw error;
    });
    if (outline?.fighters[0]) return { outline, notes };
    if (isFight) throw new Error("there is nobody in it");
    const found = await sharedEngine.ask("import", {
      text,
      name,
      rules: rules.name,
      scripts: scriptsOf(work),
    });
    const remarks = found.notes.map(({ fighter, kind, line, message }) => ({
      fighter,
      text: `${kind === "differs" ? "kept as printed" : spaced(kind)}: ${message}${line ? ` (line ${line})` : ""}`,
    }));
    return {
      outline: await outlineOf({ ...work, fight: found.text }),
      notes: [...notes, ...remarks],
    };
  } catch (error) {
    const failure = failureOf(error);
    const file = failure.code === "script" ? failure.file : name;
    return { fault: describe({ ...failure, file }), notes };
  }
}
