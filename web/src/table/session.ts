/** A fight that is open at the table. Presses wait their turn, and each ends with a fresh view. */
import type { Command, Failure, FightEvent, NeededRoll, Op, Params } from "strikerank/core";
import type { Question, Result, RulesInfo, View } from "strikerank/core";
import { RemoteEngine, Stopped, failureOf } from "../engine/remote";
import type { RollAnswer, Seating, Work } from "../work/work";

const FIGHT = "table";
const AUTO = "auto";

type Job = () => Promise<void>;
type Changing = "say" | "next" | "undo" | "redo" | "reload";

/** Where the fight is kept between presses. */
export interface Keeper {
  work: () => Work;
  keep: (save: string | undefined, seating: Partial<Seating>) => void;
  changed: () => void;
}

/** A blow that waits for a die. Until it is whole, the fight has not changed. */
export interface Rolling {
  answers: RollAnswer[];
  needs: NeededRoll;
  /** What had been answered at the die before, for undoing. */
  before?: Rolling;
}

export const hasMoreToLand = ({ forecast }: View): boolean =>
  forecast.some(({ event }) => event === "act");

export class TableSession {
  view?: View;
  rules?: RulesInfo;
  /** What the last press brought about. */
  news: FightEvent[] = [];
  /** Sentences about the last press that are not events. */
  remarks: string[] = [];
  rolling?: Rolling;
  question?: Question;
  failure?: Failure;
  /** Presses that have yet to be answered. */
  waiting = 0;

  readonly #engine = new RemoteEngine();
  readonly #keeper: Keeper;
  #queue = Promise.resolve();
  #isOpen = false;
  #needsSaving = false;
  #round = 0;
  /** The press that the question interrupted. */
  #interrupted?: Job;

  constructor(
    keeper: Keeper,
    public seating: Seating,
  ) {
    this.#keeper = keeper;
    this.#press(async () => {
      if (seating.answers) await this.#roll(seating.answers);
    });
  }

  /** For what leaves the fight as it was. */
  ask<O extends Op>(op: O, params: Omit<Params<O>, "fight">): Promise<Result<O>> {
    return this.#engine.ask(op, { ...params, fight: FIGHT } as Params<O>);
  }

  close(): void {
    void this.#queue.then(() => this.#engine.stop());
  }

  /** Resolves to whether it was accepted. */
  say(what: string | Command | Command[]): Promise<boolean> {
    const params = typeof what === "string" ? { line: what } : { commands: [what].flat() };
    this.#press(() => this.#change("say", params));
    return this.#queue.then(() => !this.failure);
  }

  /** Rolls what is left of a blow, lands the next act, or begins the next round. */
  next(isRepeat = false): void {
    this.#press(async () => {
      const hasDice = this.seating.dice !== "none";
      // A double click or a held key must not throw the players' dice for them.
      if (this.rolling) return isRepeat ? undefined : this.#roll(this.rolling.answers, true);
      if (this.view && hasMoreToLand(this.view)) {
        return hasDice ? this.#roll([]) : this.#change("next", {});
      }
      // The end of a round may call for dice of its own.
      const ending = hasDice && this.view?.clock.state !== "none" ? ["roll"] : [];
      return this.#change("say", { lines: [...ending, "round"] });
    });
  }

  answerRoll(answer: RollAnswer = AUTO): void {
    this.#press(async () => {
      if (this.rolling) await this.#roll([...this.rolling.answers, answer]);
    });
  }

  answerQuestion(answer: string = AUTO): void {
    const [question, job] = [this.question, this.#interrupted];
    if (!question || !job) return;
    const deeds = [{ verb: `answer_${question.name}`, parameters: { answer } }];
    this.#press(async () => {
      const { rolling } = this;
      await this.#change("say", { command: { kind: "happening", who: question.fighter, deeds } });
      this.rolling = rolling;
      await job();
    }, job);
  }

  /** While a blow is being rolled, it takes back one die. */
  undo(): void {
    const wasAsked = this.question !== undefined;
    this.#press(async () => {
      const { rolling } = this;
      this.rolling = undefined;
      this.news = [];
      if (rolling?.before) {
        this.rolling = rolling.before.before;
        await this.#roll(rolling.before.answers);
      } else if (!rolling && !wasAsked && this.view?.undo) {
        this.remarks = [`Took back “${this.view.undo}”.`];
        await this.#change("undo", {});
      }
    });
  }

  redo(): void {
    this.#press(async () => {
      if (this.view?.redo) await this.#change("redo", {});
    });
  }

  reload(scripts: Record<string, string>): void {
    this.#press(() => this.#change("reload", { scripts }));
  }

  seat(change: Partial<Seating>): void {
    this.#remember(change);
    this.#press(() => Promise.resolve());
  }

  #remember(change: Partial<Seating>, save?: string): void {
    this.seating = { ...this.seating, ...change };
    this.#keeper.keep(save, change);
  }

  /** The save is of the furthest point, so that what was undone can still be redone. */
  async #open(): Promise<void> {
    const { table: text } = this.#keeper.work();
    const opened = await this.ask("open", { text, name: "the save" });
    this.#isOpen = true;
    this.#round = opened.clock.round;
    for (let i = 0; i < this.seating.undone; i++) {
      this.#round = (await this.ask("undo", {})).clock.round;
    }
    this.rules = await this.ask("rules", {});
    this.remarks = opened.differences;
  }

  async #change<O extends Changing>(op: O, params: Omit<Params<O>, "fight">): Promise<void> {
    const change: Result<Changing> = await this.ask(op, params);
    this.#take(change, op);
    if ("differences" in change) {
      this.rules = await this.ask("rules", {});
      this.remarks = change.differences.length > 0 ? change.differences : ["Nothing has changed."];
    }
  }

  #take({ events, clock }: Result<"say">, op?: Changing): void {
    this.rolling = undefined;
    this.#round = clock.round;
    // Those two tell again all that follows the point to which they went back.
    this.news = op === "undo" || op === "reload" ? [] : events;
    const steps = op === "undo" ? 1 : op === "redo" ? -1 : 0;
    if (steps) this.#remember({ undone: this.seating.undone + steps });
    else this.#needsSaving = true;
  }

  #isForTheTable({ fighter }: NeededRoll): boolean {
    const { dice, side } = this.seating;
    const own = this.view?.fighters.find(({ name }) => name === fighter)?.side;
    return dice === "everyone" || (dice === "players" && own === side);
  }

  async #roll(answers: RollAnswer[], isRest = false): Promise<void> {
    this.view ??= await this.look();
    const step = await this.ask("roll", { answers });
    const { needs } = step;
    if (!needs) return this.#take(step);
    if (isRest || !this.#isForTheTable(needs)) return this.#roll([...answers, AUTO], isRest);
    this.rolling = { answers, needs, before: this.rolling };
    this.news = step.so_far ?? [];
  }

  look(side?: string): Promise<View> {
    return this.ask("view", { side, from_round: Math.max(this.#round - 1, 0) });
  }

  async #show(): Promise<void> {
    const view = await this.look();
    const sides = view.fighters.map(({ side }) => side);
    if (!sides.includes(this.seating.side)) {
      const player = view.sheets.find(({ stats }) => stats.pc);
      this.#remember({ side: player?.side ?? sides[0] ?? "" });
    }
    this.view = view;
    this.#keeper.changed();
    // The GM has his answer, and the rest is done while he reads it.
    const answers = this.rolling?.answers;
    if (!this.#needsSaving) this.#remember({ answers });
    else this.#remember({ answers, undone: 0 }, (await this.ask("save", {})).text);
    this.#needsSaving = false;
  }

  #fail(error: unknown, job: Job): void {
    if (error instanceof Stopped) return;
    const failure = failureOf(error);
    this.question = failure.question;
    this.#interrupted = job;
    if (!failure.question) this.failure = failure;
    // The engine has been stopped, or may have been, so the next press opens the save afresh.
    if (failure.code === "crashed" || failure.code === "limit") {
      this.#engine.stop();
      this.#isOpen = false;
    }
  }

  /** `retry` is what to do again if the rules ask a question. */
  #press(job: Job, retry = job): void {
    this.waiting++;
    this.#queue = this.#queue.then(async () => {
      this.failure = this.question = undefined;
      this.remarks = [];
      const fail = (error: unknown) => this.#fail(error, retry);
      await (this.#isOpen ? job() : this.#open().then(job)).catch(fail);
      if (this.#isOpen) await this.#show().catch(fail);
      this.waiting--;
      this.#keeper.changed();
    });
    this.#keeper.changed();
  }
}
