import { encode } from "./encode.js";
import { StrikerankError } from "./error.js";
import { Fight } from "./fight.js";
import type { Instance } from "./instance.js";
import type {
  Command,
  Failure,
  Odds,
  OnProgress,
  Op,
  Params,
  Progress,
  Result,
  RulesParams,
  RulesetSummary,
  Sheet,
  Stack,
  StudyParams,
} from "./types/index.js";

type Reply = { ok: true; result: unknown } | { ok: false; error: Failure };

/** An operation's parameters, less those that a method takes as arguments of their own. */
export type Settings<O extends Op, Taken extends string = "text"> = Omit<Params<O>, Taken>;

export interface Watched {
  onProgress?: OnProgress;
}

/** One copy of the library, with a memory of its own. Every call is synchronous. */
export class Engine {
  readonly #instance: Instance;

  /** @internal */
  constructor(instance: Instance) {
    this.#instance = instance;
  }

  /** The bytes of memory that it holds. They are reused, and given back with the engine. */
  get memorySize(): number {
    return this.#instance.memorySize;
  }

  /** Makes any request of the JSON protocol, and returns its result. */
  request<O extends Op>(op: O, params: Params<O>, onProgress?: OnProgress): Result<O> {
    const request = encode({ ...params, op, ...(onProgress && { progress: true }) });
    const outcome: { reply?: Reply; thrown?: { value: unknown } } = {};
    this.#instance.exchange(request, (line) => {
      const message = JSON.parse(line) as Reply | { progress: Progress };
      if ("ok" in message) {
        outcome.reply = message;
      } else if (!outcome.thrown) {
        // What the callback throws waits until the library has cleaned up and returned.
        try {
          if (onProgress?.(message.progress) === false) this.#instance.interrupt();
        } catch (value) {
          outcome.thrown = { value };
          this.#instance.interrupt();
        }
      }
    });
    if (outcome.thrown) throw outcome.thrown.value;
    const reply = outcome.reply as Reply;
    if (!reply.ok) throw new StrikerankError(reply.error);
    return reply.result as Result<O>;
  }

  /** The shipped rulesets and tweaks. */
  rulesets(): RulesetSummary[] {
    return this.request("rulesets", {}).rulesets;
  }

  /** All that a stack such as "rqg+riposte" declares: its options, actions, stats and scripts. */
  rules(rules: string, settings?: Settings<"rules", "rules">): Result<"rules"> {
    return this.request("rules", { ...settings, rules });
  }

  /** Plays a fight file from beginning to end. */
  run(text: string, settings?: Settings<"run">): Result<"run"> {
    return this.request("run", { ...settings, text });
  }

  /** Each fighter as a fight file leaves him. */
  sheets(text: string, settings?: Omit<StudyParams, "text"> & RulesParams): Sheet[] {
    return this.request("sheet", { ...settings, text }).fighters;
  }

  /** Plays a fight file under each stack, and tells how the others differ from the first. */
  compare(
    text: string,
    rules: readonly Stack[],
    { onProgress, ...settings }: Settings<"compare", "text" | "rules"> & Watched = {},
  ): Result<"compare"> {
    return this.request("compare", { ...settings, text, rules }, onProgress);
  }

  /** Plays a fight file many times with dice, and gives the odds under each ruleset. */
  simulate(
    text: string,
    { onProgress, ...settings }: Settings<"simulate"> & Watched = {},
  ): [Odds, ...Odds[]] {
    return this.request("simulate", { ...settings, text }, onProgress).odds as [Odds, ...Odds[]];
  }

  /** The odds for each value of one thing. `vary` is WHAT=VALUES, such as "Trollkin x=2..8". */
  sweep(
    text: string,
    vary: string,
    { onProgress, ...settings }: Settings<"sweep", "text" | "vary"> & Watched = {},
  ): Result<"sweep"> {
    return this.request("sweep", { ...settings, text, vary }, onProgress);
  }

  /** Ranks what a fighter can declare in the first round, by how often his side then wins. */
  openings(
    text: string,
    fighter: string,
    { onProgress, ...settings }: Settings<"openings", "text" | "fighter"> & Watched = {},
  ): Result<"openings"> {
    return this.request("openings", { ...settings, text, fighter }, onProgress);
  }

  /** A crib sheet for each fighter, or for those chosen. */
  cards(text: string, settings?: Settings<"cards">): Result<"cards"> {
    return this.request("cards", { ...settings, text });
  }

  /** Turns pasted stat blocks, or a Foundry VTT actor, into the text of a fight file. */
  import(text: string, settings?: Settings<"import">): Result<"import"> {
    return this.request("import", { ...settings, text });
  }

  /** Turns commands into the text of a fight file, with any name safely quoted. */
  write(commands: readonly Command[], settings?: Settings<"write", "commands">): string {
    const { lines } = this.request("write", { ...settings, commands });
    return lines.map((line) => `${line}\n`).join("");
  }

  /** Begins a live fight: an empty one, or one that goes on from a fight file or a save. */
  open(settings: Params<"open"> = {}): Fight {
    return new Fight(this, this.request("open", settings));
  }
}
