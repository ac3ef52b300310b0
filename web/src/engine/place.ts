/** Which of the visitor's texts an error is in. */
import type { Failure } from "strikerank/core";
import type { Work } from "../work/work";

export interface Place {
  /** Absent for the fight. */
  script?: string;
  /** Absent if the text as a whole is at fault. */
  line?: number;
  column?: number;
}

/** What the engine calls a fight that is given no name. */
const FIGHT = "fight";

export function placeOf(failure: Failure | undefined, work: Work): Place | undefined {
  if (!failure) return undefined;
  const { file, line, column, traceback = "" } = failure;
  if (file === FIGHT) return line ? { line, column } : undefined;
  const own = (path?: string) => work.scripts.find(({ name }) => `${name}.lua` === path)?.name;
  if (own(file)) return { script: own(file), line, column };
  // It broke in a shipped script, so blame the nearest call that one of his own made.
  for (const [, path, number] of traceback.matchAll(/(\S+\.lua):(\d+)/g)) {
    if (own(path)) return { script: own(path), line: Number(number) };
  }
  return undefined;
}

export function describe({ file, line, message }: Failure): string {
  if (!file) return message.charAt(0).toUpperCase() + message.slice(1);
  const name = file === FIGHT ? "The fight" : file;
  return line ? `${name}, line ${line}: ${message}` : `${name}: ${message}`;
}
