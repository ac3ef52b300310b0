/** All of a visitor's work as one file, to outlive a browser's storage or to move to another. */
import { counted } from "../parts/format";
import { download, readUpTo } from "./files";
import type { Workspace } from "./use-workspace";
import { checkWork } from "./validate";

const FORMAT = "strikerank-work";
const VERSION = 1;
/** Well over what a browser will store. */
const MOST_MEGABYTES = 32;

export function backUp(workspace: Workspace): void {
  const entries = workspace.kept().map(({ time, work }) => ({ time, work }));
  download(
    `${FORMAT}.json`,
    JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1),
  );
}

/** By its name, in case it is damaged, or by how it begins, in case it has been renamed. */
export const isBackup = async (file: File): Promise<boolean> =>
  file.name.startsWith(FORMAT) || (await file.slice(0, 40).text()).includes(`"${FORMAT}"`);

function parse(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch (cause) {
    throw new Error(`it is cut short or is not JSON (${(cause as Error).message})`, { cause });
  }
}

function entriesIn(text: string) {
  const { format, version, entries } = parse(text);
  if (format !== FORMAT) throw new Error("it was not made by “Download all your work”");
  if (version !== VERSION) {
    throw new Error(`it is of version ${String(version)}, and this page reads version ${VERSION}`);
  }
  if (!Array.isArray(entries)) throw new Error("its list of work cannot be read");
  return entries.map((entry: Record<string, unknown> | null, index) => {
    try {
      if (typeof entry?.time !== "number") throw new Error("its time cannot be read");
      return { time: entry.time, work: checkWork(entry.work) };
    } catch (cause) {
      throw new Error(`in entry ${index + 1}, ${(cause as Error).message}`, { cause });
    }
  });
}

/** Restores all of it or none. What it gives or throws is for the visitor to read. */
export async function restore(workspace: Workspace, file: File): Promise<string> {
  const { text } = await readUpTo(MOST_MEGABYTES, file);
  try {
    const entries = entriesIn(text);
    const added = workspace.merge(entries);
    const rest = added < entries.length ? " The rest was here already." : "";
    return `Restored ${added} of ${counted(entries.length, "fight")} to “Your work”.${rest}`;
  } catch (cause) {
    throw new Error(`Nothing was restored from ${file.name}: ${(cause as Error).message}.`, {
      cause,
    });
  }
}
