/** Share links: "#share=VERSION.DATA", where DATA is a Work as JSON, in zlib, in base64url. */
import { fromBase64, transform } from "../bytes";
import { checkWork } from "./validate";
import type { Work } from "./work";

const PREFIX = "#share=";
const VERSION = 1;
const MOST_BYTES = 1024 * 1024;
const DAMAGED = "This link is damaged, perhaps cut short on its way. Ask for it again.";

export const isLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

export async function fragmentOf(work: Work): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(work));
  if (json.length > MOST_BYTES) {
    throw new Error("This is over 1 MB, too much for a link. Download the files instead.");
  }
  const packed = await transform(json, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${PREFIX}${VERSION}.${data}`;
}

async function unpack(data: string): Promise<unknown> {
  try {
    const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await transform(packed, new DecompressionStream("deflate"), MOST_BYTES);
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
  } catch (cause) {
    const tooBig = "This link unpacks to more than 1 MB, so it was not opened.";
    throw new Error(cause instanceof RangeError ? tooBig : DAMAGED, { cause });
  }
}

/** Throws an Error whose message is for the visitor. */
export async function readLink(fragment: string): Promise<Work> {
  const [, version, data] = /^(\d{1,9})\.(.*)$/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (!version || !data) throw new Error(DAMAGED);
  if (Number(version) !== VERSION) {
    throw new Error(
      `This link is of version ${version}, and this page reads version ${VERSION}. ` +
        "Open it in a newer copy of the page.",
    );
  }
  const value = await unpack(data);
  try {
    return checkWork(value);
  } catch (cause) {
    throw new Error(`This link is damaged: ${(cause as Error).message}.`, { cause });
  }
}
