// Only compiled: what a user's code may and may not say.
import { type Fight, isEvent, load, type Odds, StrikerankError } from "strikerank";
import { load as loadCore } from "strikerank/core";

export async function use(text: string, wasm: Uint8Array): Promise<unknown[]> {
  const engine = await load();
  const odds: Odds = (await loadCore({ wasm })).simulate(text, { seed: 1n })[0];
  using fight: Fight = engine.open({ rules: "rqg" });
  fight.declare("Asta", "dodge", { verb: "attack", parameters: { aimed: true } });
  fight.say({ kind: "dice", name: "on" });
  const acts = fight.forecast().filter((event) => isEvent(event, "act"));
  const ranks: number[] = acts.map((act) => act.sr + act.terms.length);

  // @ts-expect-error There is no such operation.
  engine.request("dance", {});
  // @ts-expect-error It needs a fight's text.
  engine.request("run", {});
  // @ts-expect-error A statement needs deeds.
  fight.say({ kind: "statement", who: "Asta" });
  // @ts-expect-error Dice are on or off.
  fight.say({ kind: "dice", name: "loaded" });
  // @ts-expect-error Not every event has a strike rank.
  const all: number[] = fight.events.map((event) => event.sr);
  // @ts-expect-error The core has no binary of its own.
  await loadCore();
  return [odds, ranks, all];
}

export const lineOf = (error: unknown): number | undefined =>
  error instanceof StrikerankError && error.code === "script" ? error.line : undefined;
