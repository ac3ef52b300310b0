/** Reading the visitor's files, and handing him ours. */
import { withPlainLines } from "./work";

export interface TextFile {
  name: string;
  /** The name, without its extension. */
  stem: string;
  isScript: boolean;
  /** Its name says so. A file of any other name may still be one. */
  isFight: boolean;
  text: string;
  /** It was no kind of Unicode, so its accents may be wrong. */
  guessed: boolean;
}

/** UTF-16 shows itself by a byte-order mark, or by the zero half of each plain letter. */
function unicodeForm(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zero = bytes.indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): { text: string; guessed: boolean } {
  try {
    const text = new TextDecoder(unicodeForm(bytes), { fatal: true }).decode(bytes);
    return { text, guessed: false };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), guessed: true };
  }
}

/** Notepad adds ".txt" to whatever name it is given. */
export function kindOf(fileName: string): Pick<TextFile, "stem" | "isScript" | "isFight"> {
  const name = fileName.replace(/\.txt$/i, "");
  return {
    stem: name.replace(/\.(lua|fight)$/i, "") || "fight",
    isScript: /\.lua$/i.test(name),
    isFight: /\.fight$/i.test(name),
  };
}

/** Throws an Error whose message is for the visitor. */
export async function readUpTo(megabytes: number, file: File): Promise<TextFile> {
  if (file.size > megabytes * 2 ** 20) {
    throw new Error(`${file.name} is over ${megabytes} MB, so it was not opened.`);
  }
  const { text, guessed } = decode(new Uint8Array(await file.arrayBuffer()));
  // eslint-disable-next-line no-control-regex -- These are what tells a picture from a text.
  if (/[\0-\x08]/.test(text)) throw new Error(`${file.name} is not text, so it was not opened.`);
  return { name: file.name, ...kindOf(file.name), text: withPlainLines(text), guessed };
}

export const readFile = (file: File): Promise<TextFile> => readUpTo(1, file);

export const fileNameOf = (path: string): string => path.replace(/.*[/\\]/, "");

export function download(name: string, text: string): void {
  // A browser would give a text type its own extension.
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
