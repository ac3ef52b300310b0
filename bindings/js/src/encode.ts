import { StrikerankError } from "./error.js";

/** Under the `u` flag, this matches only a surrogate that is not part of a pair. */
const loneSurrogate = /[\ud800-\udfff]/u;

/** What JSON would lose or change in silence is an error. */
function faithfully(field: string, value: unknown): unknown {
  const refuse = (fault: string): never => {
    throw new StrikerankError({ code: "usage", message: `"${field}" ${fault}`, field });
  };
  if (loneSurrogate.test(field)) refuse("is a name with half of a surrogate pair in it");
  switch (typeof value) {
    case "bigint":
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    case "number":
      if (!Number.isFinite(value)) refuse(`is ${String(value)}`);
      if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
        refuse("is too big for a number to hold exactly; give a seed like this as a bigint");
      }
      return value;
    case "string":
      if (loneSurrogate.test(value)) {
        refuse(`has half of a surrogate pair at index ${String(value.search(loneSurrogate))}`);
      }
      return value;
    case "object":
      if (value && !Array.isArray(value) && Symbol.toStringTag in value) {
        refuse(`is a ${String(value[Symbol.toStringTag])}, and not plain data`);
      }
      return value;
    case "function":
    case "symbol":
      return refuse(`is a ${typeof value}, and not plain data`);
    default:
      return value;
  }
}

export function encode(request: object): string {
  return JSON.stringify(request, faithfully);
}
