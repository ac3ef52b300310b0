import { useEffect, useState } from "preact/hooks";
import type { Failure } from "strikerank/core";
import { failureOf } from "../engine/remote";
import type { Preview } from "../engine/use-preview";
import type { Work } from "../work/work";
import { outlineOf } from "./outline";
import type { Outline } from "./outline";

/** The last outline that could be made, and why there is none of the work as it stands. */
export function useOutline(work: Work, { busy }: Preview) {
  const [last, setLast] = useState<{ outline?: Outline; failure?: Failure; work?: Work }>({});
  useEffect(() => {
    // It waits for the results, which matter more, and which wait for a pause in the typing.
    if (busy) return;
    let wanted = true;
    outlineOf(work).then(
      (outline) => wanted && setLast({ outline, work }),
      (error: unknown) =>
        wanted && setLast(({ outline }) => ({ outline, work, failure: failureOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [work, busy]);
  return { ...last, isCurrent: last.work === work };
}
