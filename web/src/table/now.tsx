/** What the fight is waiting for, and the button that takes it on. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Clock, NeededRoll, Question, View } from "strikerank/core";
import { describe } from "../engine/place";
import { latestOf, seatsOf, timeOf } from "./plans";
import { hasMoreToLand } from "./session";
import type { TableSession } from "./session";
import { Story } from "./story";

const MOST_NAMED = 6;

export function describeClock(clock: Clock): string {
  if (clock.round === 0) return "Before round 1";
  if (clock.state === "none") return `After round ${clock.round}`;
  return `Round ${clock.round}, ${(clock.state === "resolving" && timeOf(clock)) || "statements"}`;
}

export function NeededWords({ needs }: { needs: NeededRoll }) {
  return (
    <>
      <b>{needs.fighter}</b> rolls {needs.dice} {needs.purpose}
      {needs.chance !== undefined && <b> ({needs.chance}%)</b>}
    </>
  );
}

function Roll({ needs, session }: { needs: NeededRoll; session: TableSession }) {
  const input = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the results that can be tapped.
  useLayoutEffect(() => {
    if (input.current) input.current.value = "";
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, [needs]);
  return (
    <form
      class="roll"
      onSubmit={(event) => {
        event.preventDefault();
        session.answerRoll(input.current?.value ? input.current.valueAsNumber : undefined);
      }}
    >
      <label for="rolled">
        <NeededWords needs={needs} />
      </label>
      <div class="tools">
        <input
          id="rolled"
          type="number"
          inputMode="numeric"
          min={needs.least}
          max={needs.most}
          placeholder={`${needs.least}–${needs.most}`}
          ref={input}
        />
        <button title="With nothing typed, the page rolls this one">Enter</button>
        {needs.results
          .filter(({ alias }) => !alias)
          .map(({ word, low, high }) => (
            <button type="button" class="result" onClick={() => session.answerRoll(word)}>
              {word} <small>{low === high ? low : `${low}–${high}`}</small>
            </button>
          ))}
      </div>
    </form>
  );
}

function Asking({ question, session }: { question: Question; session: TableSession }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), [question]);
  return (
    <div class="roll" role="group" aria-labelledby="question" ref={box}>
      <p id="question">
        <b>{question.fighter}</b>: {question.text}
      </p>
      <div class="tools">
        {question.answers.map((answer) => (
          <button onClick={() => session.answerQuestion(answer)}>{answer}</button>
        ))}
        <button onClick={() => session.answerQuestion()}>Leave it to the rule</button>
      </div>
    </div>
  );
}

function Coming({ view }: { view: View }) {
  const awaited = seatsOf(view).flatMap(({ isAwaited, fighter }) =>
    isAwaited ? fighter.name : [],
  );
  const more = awaited.length - MOST_NAMED;
  const act = view.forecast.find(({ event }) => event === "act");
  const left = view.fighters.find(({ out }) => !out);
  return (
    <div class="coming">
      {view.clock.decided && (
        <p class="advice">{left ? `Only ${left.side} is` : "Nobody is"} left in the fight.</p>
      )}
      {awaited.length > 0 && !view.clock.decided && (
        <p>
          <b class="awaited">Yet to speak</b> {awaited.slice(0, MOST_NAMED).join(", ")}
          {more > 0 && ` and ${more} more`}
        </p>
      )}
      {act && (
        <p>
          <i>Next, {timeOf(act)}</i> <b>{act.actor}</b> {act.text}
        </p>
      )}
    </div>
  );
}

export function Now({ session, view }: { session: TableSession; view: View }) {
  const { rolling, question, failure, news, remarks, seating } = session;
  const [told, next] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => told.current?.scrollTo(0, told.current.scrollHeight), [news]);
  // What had the focus may have gone with the roll or the question.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) next.current?.focus({ preventScroll: true });
  }, [rolling, question, view]);

  const canRepeat =
    view.clock.state === "declaring" &&
    view.fighters.some((it) => !it.out && !it.has_spoken && it.earlier_statement);
  const goOnWithoutDice = () => {
    session.seat({ dice: "none" });
    session.next();
  };
  const onward = hasMoreToLand(view) ? "Next" : "Next round";
  return (
    <section class="card now-card" aria-labelledby="now-title">
      <header>
        <h2 id="now-title">{describeClock(view.clock)}</h2>
        <div class="joined">
          <button aria-disabled={!view.undo && !rolling} title="U" onClick={() => session.undo()}>
            Undo
          </button>
          <button aria-disabled={!view.redo} title="R" onClick={() => session.redo()}>
            Redo
          </button>
        </div>
      </header>
      <div class="told" role="log" aria-label="What just happened" tabIndex={0} ref={told}>
        <Story events={news.length > 0 ? news : latestOf(view)} chances={seating.dice === "none"} />
        {view.clock.state === "declaring" && !view.clock.decided && (
          <p class="hint">
            Take statements with “Declare”. Anyone who says nothing follows his standing orders, if
            he has any.
          </p>
        )}
        {remarks.map((remark) => (
          <p class="remark">{remark}</p>
        ))}
      </div>
      {failure && (
        <p class="fault" role="alert">
          {describe(failure.code === "input" ? { ...failure, file: undefined } : failure)}{" "}
          {failure.mistake === "missing_stat" && seating.dice !== "none" && (
            <button class="link" onClick={goOnWithoutDice}>
              Go on without dice
            </button>
          )}
        </p>
      )}
      {question ? (
        <Asking question={question} session={session} />
      ) : rolling ? (
        <Roll needs={rolling.needs} session={session} />
      ) : (
        <Coming view={view} />
      )}
      {!question && (
        <div class="onward">
          {canRepeat && !rolling && (
            <button onClick={() => void session.say({ kind: "again" })} title="A">
              Same again for all
            </button>
          )}
          <button
            key="next"
            class="primary"
            title="N"
            ref={next}
            onClick={({ detail }) => session.next(detail > 1)}
          >
            {rolling ? "Roll the rest" : onward}
          </button>
        </div>
      )}
    </section>
  );
}
