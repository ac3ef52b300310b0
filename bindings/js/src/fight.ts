/// <reference lib="esnext.disposable" preserve="true" />
import type { Engine } from "./engine.js";
import { StrikerankError } from "./error.js";
import type {
  Change,
  Choice,
  Clock,
  Command,
  Completion,
  Deed,
  FightEvent,
  Params,
  Result,
  Sheet,
  Status,
  View,
} from "./types/index.js";

type Changing = "say" | "next" | "roll" | "finish" | "undo" | "redo" | "reload";

function commandParams(what: string | Command): { line: string } | { command: Command } {
  return typeof what === "string" ? { line: what } : { command: what };
}

/** If the rest are not like the first, the library says which. */
function areLines(batch: readonly string[] | readonly Command[]): batch is readonly string[] {
  return typeof batch[0] === "string";
}

/** A live fight. A call that throws leaves it as it was. Close it when you have done. */
export class Fight {
  /** What requests call it. */
  readonly name: string;
  readonly rules: string;
  /** Where the save that it was opened from now replays differently. */
  readonly differences: readonly string[];

  readonly #engine: Engine;
  #events: readonly FightEvent[];
  #clock: Clock;
  #closed = false;
  /** A change was made whose reply was lost. */
  #behind = false;

  /** @internal */
  constructor(engine: Engine, opened: Result<"open">) {
    this.#engine = engine;
    this.#events = opened.events;
    this.#clock = opened.clock;
    this.name = opened.fight;
    this.rules = opened.rules;
    this.differences = opened.differences;
  }

  /** All that has happened. Each change makes a new list, and leaves the old one as it was. */
  get events(): readonly FightEvent[] {
    this.#catchUp();
    return this.#events;
  }

  get clock(): Clock {
    this.#catchUp();
    return this.#clock;
  }

  /** Carries out a line of the fight language, or a command. A refusal is an event, not an error. */
  say(what: string | Command): Change {
    return this.#change("say", { ...this.#named(), ...commandParams(what) });
  }

  /** Several lines, or several commands: all or nothing, and one `undo`. */
  sayAll(batch: readonly string[] | readonly Command[]): Change {
    const params = areLines(batch) ? { lines: batch } : { commands: batch };
    return this.#change("say", { ...this.#named(), ...params });
  }

  /** Makes a fighter's statement of intent. A deed with no parameters may be just its verb. */
  declare(who: string, ...deeds: (Deed | string)[]): Change {
    const asDeeds = deeds.map((deed) => (typeof deed === "string" ? { verb: deed } : deed));
    return this.say({ kind: "statement", who, deeds: asDeeds });
  }

  /** Lands the next thing, or else ends the round. With `roll`, dice settle it. */
  next(settings?: { roll?: boolean }): Change {
    return this.#change("next", { ...settings, ...this.#named() });
  }

  /**
   * Settles the next act, or the one named, a die at a time. Give all the answers so far: a number,
   * a result such as "parried", or "auto". While the result `needs` a roll, the fight is unchanged.
   */
  roll(
    answers: readonly (number | string)[] = [],
    act?: { who: string; name: string },
  ): Result<"roll"> {
    return this.#change("roll", { ...act, ...this.#named(), answers });
  }

  /** Lands the rest of the round, and ends it. */
  finish(): Change {
    return this.#change("finish", this.#named());
  }

  undo(): Result<"undo"> {
    return this.#change("undo", this.#named());
  }

  redo(): Result<"redo"> {
    return this.#change("redo", this.#named());
  }

  /** Replays the fight under edited scripts. If they are broken, the old ones stay. */
  reload(scripts: Record<string, string>): Result<"reload"> {
    return this.#change("reload", { ...this.#named(), scripts });
  }

  /** The events that the rest of the round would bring, if nobody spoke and nothing was rolled. */
  forecast(): FightEvent[] {
    return this.#engine.request("forecast", this.#named()).events;
  }

  /** The events that a line or a command would bring, and then the forecast. Nothing changes. */
  try(what: string | Command): FightEvent[] {
    return this.#engine.request("try", { ...this.#named(), ...commandParams(what) }).events;
  }

  /**
   * What a fighter may declare, as his whole statement or `adding` to the one that he has made.
   * A `menu` leaves out spells that he does not know, and gear that could never suit the action.
   */
  choices(fighter: string, settings?: { adding?: boolean; menu?: boolean }): Choice[] {
    return this.#engine.request("choices", { ...settings, ...this.#named(), fighter }).choices;
  }

  status(): Status {
    return this.#engine.request("status", this.#named());
  }

  /** All that a side may know of the fight, and so is safe to show it. With no side, it is the GM's. */
  view(settings?: Omit<Params<"view">, "fight">): View {
    return this.#engine.request("view", { ...settings, ...this.#named() });
  }

  /** Each fighter as he now stands, in the order that they joined. */
  sheets(): Sheet[] {
    return this.#engine.request("sheet", this.#named()).fighters;
  }

  /** One of those, by his name exactly as events give it. */
  sheet(fighter: string): Sheet {
    const found = this.sheets().find(({ name }) => name === fighter);
    if (found) return found;
    const message = `no fighter is called exactly '${fighter}'`;
    throw new StrikerankError({ code: "input", mistake: "unknown_fighter", message });
  }

  /** Ways to go on from what has been typed. Here each `start` is an index for `line.slice`. */
  complete(line: string): Completion[] {
    const { completions } = this.#engine.request("complete", { ...this.#named(), line });
    const points = Array.from(line);
    return completions.map((each) => ({
      ...each,
      start: points.slice(0, each.start).join("").length,
    }));
  }

  /** A fight file from which `open` resumes it, here or in the program. */
  save(): string {
    return this.#engine.request("save", this.#named()).text;
  }

  /** Frees it. Closing it again does nothing, and `events` and `clock` can still be read. */
  close(): void {
    if (this.#closed) return;
    this.#engine.request("close", this.#named());
    this.#closed = true;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** Once it is closed, its name may pass to another fight. */
  #named(): { fight: string } {
    if (this.#closed) throw new StrikerankError({ code: "usage", message: "this fight is closed" });
    return { fight: this.name };
  }

  #change<O extends Changing>(op: O, params: Params<O>): Result<O> {
    this.#catchUp();
    try {
      const change = this.#engine.request(op, params);
      this.#events = this.#events.slice(0, change.from).concat(change.events);
      this.#clock = change.clock;
      return change;
    } catch (error) {
      this.#behind = error instanceof StrikerankError && error.changed === true;
      throw error;
    }
  }

  #catchUp(): void {
    if (!this.#behind || this.#closed) return;
    this.#events = this.#engine.request("events", this.#named()).events;
    this.#clock = this.status().clock;
    this.#behind = false;
  }
}
