import { useState } from "preact/hooks";

/** The first few of a list, and the button that opens the rest if there are any. */
export function useFew<T>(all: T[], few: number) {
  const [whole, setWhole] = useState(false);
  const more = all.length > few && (
    <button class="link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? "Show fewer" : `And ${all.length - few} more`}
    </button>
  );
  return [whole ? all : all.slice(0, few), more] as const;
}
