import type { Failure } from "strikerank/core";
import { describe, placeOf } from "../engine/place";
import type { Place } from "../engine/place";
import { letterOf } from "../work/work";
import type { Work } from "../work/work";

interface Props {
  failure: Failure;
  work: Work;
  goTo: (place: Place) => void;
}

/** An error in words, with the way to its line if it has one. */
export function FaultText({ failure, work, goTo }: Props) {
  const place = placeOf(failure, work);
  const { ruleset = 0 } = failure;
  // A mistake that every ruleset would find is found under the first.
  const isTelling = failure.ruleset !== undefined && !place?.script && (ruleset > 0 || !place);
  return (
    <span>
      {describe(failure)}
      {isTelling && ` (under ruleset ${letterOf(ruleset)})`}{" "}
      {place?.line && (
        <button class="link" onClick={() => goTo({ ...place })}>
          Go to the line
        </button>
      )}
    </span>
  );
}

/** The same, at the foot of the editor that it is in. */
export function FaultNote({ failure, place }: { failure: Failure; place: Place }) {
  return (
    <div class="fault note">
      <p>
        {place.line && <b>Line {place.line}:</b>} {failure.message}
      </p>
      {failure.printed && <pre tabIndex={0}>{failure.printed}</pre>}
    </div>
  );
}
