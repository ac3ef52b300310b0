import { useEffect, useState } from "preact/hooks";
import type { Failure } from "strikerank/core";
import { failureOf } from "./remote";

export interface Answer<T> {
  value?: T;
  failure?: Failure;
}

/** The latest answer to a question that is asked again whenever one of its `inputs` changes. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error: unknown) => wanted && setAnswer({ failure: failureOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}
