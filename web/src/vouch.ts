type Kind = "Script" | "ScriptURL";
type Policy = Record<`create${Kind}`, (input: string) => string>;

declare const trustedTypes:
  { createPolicy(name: Kind, rules: Partial<Policy>): Policy } | undefined;

/** The page's security policy lets it run one script and one Worker's address, each named once. */
export function vouchFor(kind: Kind, text: string): string {
  if (typeof trustedTypes === "undefined") return text;
  return trustedTypes.createPolicy(kind, { [`create${kind}`]: () => text })[`create${kind}`]("");
}
