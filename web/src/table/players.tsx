/**
 * The players' window. It is this same page, opened at PLAYERS_FRAGMENT, where it starts no engine
 * and reads no storage. It has only what the GM's window posts to it: the library's view for a side.
 */
import { useEffect, useRef, useState } from "preact/hooks";
import type { NeededRoll, View } from "strikerank/core";
import { NeededWords, describeClock } from "./now";
import { atBlow } from "./plans";
import type { TableSession } from "./session";
import { Story } from "./story";
import { Tracker } from "./tracker";

export const PLAYERS_FRAGMENT = "#players";
const HELLO = "strikerank players";
/** It keeps asking, so that it finds the GM's window again after either is reloaded. */
const ASK_EVERY_MS = 1000;
const LAST_LINES = 40;

interface Posted {
  view: View;
  /** If one of their own must roll. */
  needs?: NeededRoll;
}

/** A page that is a file has no origin to name. */
const OWN_ORIGIN = location.protocol === "file:" ? "*" : location.origin;

export function openPlayersWindow(): boolean {
  const address = location.href.replace(/#.*/, "") + PLAYERS_FRAGMENT;
  return open(address, "strikerank-players", "popup,width=1000,height=720") !== null;
}

/** For the GM's window. */
export function usePosting(session: TableSession): void {
  const players = useRef<Window | undefined>(undefined);
  const { view, rolling, news, seating } = session;
  useEffect(() => {
    // Their window asks every second, and the answer changes only with the GM's view.
    let theirs: View | undefined;
    const post = async () => {
      // With no side, the view would be the GM's.
      if (!view || !seating.side || players.current?.closed !== false) return;
      theirs ??= await session.look(seating.side).catch(() => undefined);
      const isTheirs = theirs?.sheets.some(({ name }) => name === rolling?.needs.fighter);
      const needs = isTheirs ? rolling?.needs : undefined;
      const shown = theirs && atBlow(theirs, rolling ? news : []);
      if (shown) players.current.postMessage({ view: shown, needs }, OWN_ORIGIN);
    };
    const greet = ({ data, source }: MessageEvent) => {
      if (data !== HELLO || (source as Window | null)?.opener !== window) return;
      players.current = source as Window;
      void post();
    };
    void post();
    addEventListener("message", greet);
    return () => removeEventListener("message", greet);
  }, [view]);
}

export function PlayersWindow() {
  const [posted, setPosted] = useState<Posted>();
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    document.title = "strikerank: the players’ window";
    const gm = opener as Window | null;
    let unanswered = 0;
    const ask = () => {
      setCutOff(++unanswered > 4);
      gm?.postMessage(HELLO, OWN_ORIGIN);
    };
    addEventListener("message", ({ data, source }: MessageEvent<Posted>) => {
      if (source !== gm) return;
      unanswered = 0;
      setCutOff(false);
      setPosted(data);
    });
    ask();
    setInterval(ask, ASK_EVERY_MS);
  }, []);
  const { view, needs } = posted ?? {};
  return (
    <main class="table players">
      <h1>{view ? describeClock(view.clock) : "The players’ window"}</h1>
      {(isCutOff || !view) && (
        <p class="advice" role="status">
          Waiting for the GM’s window to be at the table.
        </p>
      )}
      {view && <Tracker view={view} />}
      {view && (
        <section class="card now-card" aria-label="What has happened">
          {needs && (
            <div class="roll">
              <p>
                <NeededWords needs={needs} />
              </p>
            </div>
          )}
          <div class="told" role="log" aria-label="The story so far" tabIndex={0}>
            <Story events={view.events.slice(-LAST_LINES)} />
          </div>
        </section>
      )}
    </main>
  );
}
