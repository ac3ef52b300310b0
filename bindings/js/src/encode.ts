import { StrikerankError } from "./error.js";

/** Far deeper than any request. It also ends the walk round an object that contains itself. */
const DEEPEST = 32;

/** Under the `u` flag, this matches only a surrogate that is not part of a pair. */
const loneSurrogate = /[\ud800-\udfff]/u;

/** Why JSON would lose or change this value, if it would. */
function faultOf(value: unknown): string | undefined {
  switch (typeof value) {
    case "number":
      if (!Number.isFinite(value)) return `is ${String(value)}`;
      if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return undefined;
      return "is too big for a number to hold exactly; give such a seed as a bigint";
    case "string": {
      const index = value.search(loneSurrogate);
      return index < 0 ? undefined : `has half of a surrogate pair at index ${String(index)}`;
    }
    case "object": {
      const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
      return ["Object", "Array", "Null"].includes(kind)
        ? undefined
        : `is a ${kind}, not plain data`;
    }
    case "function":
    case "symbol":
      return `is a ${typeof value}, not plain data`;
    default:
      return undefined;
  }
}

function check(value: unknown, field: string, depth: number): void {
  const fault = depth > DEEPEST ? "is nested too deeply" : faultOf(value);
  if (fault) throw new StrikerankError({ code: "usage", message: `'${field}' ${fault}`, field });
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const path = Array.isArray(value) ? `${field}[${key}]` : field ? `${field}.${key}` : key;
    check(key, path, depth);
    check(inner, path, depth + 1);
  }
}

function withoutBigints(_key: string, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** A request as JSON. What JSON would lose or change in silence is an error. */
export function encode(request: object): string {
  check(request, "", 0);
  return JSON.stringify(request, withoutBigints);
}
