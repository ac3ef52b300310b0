/** The bare timeline, which needs no ruleset. */

/** Something that an actor means to do. It has a `cost`, or else `terms` that add up to one. */
export interface Plan {
  actor: string;
  name?: string;
  round?: number;
  cost?: number;
  terms?: readonly { label: string; sr: number }[];
  not_before?: number;
  /** An actor's plans take turns if they share a lane, and otherwise overlap. By default, all. */
  lanes?: readonly string[];
  slots?: Record<string, number>;
  interrupts?: boolean;
  /** What becomes of it, if it would end after the round. */
  overflow?: "refuse" | "carry" | "allow" | "queue";
  phase?: "ready" | "blow" | "end";
  stage?: number;
  tie?: readonly number[];
}

interface AboutPlan {
  /** An index into `plans`. */
  plan: number;
  actor: string;
  name?: string;
  round: number;
}

export interface Landing extends AboutPlan {
  stage: number;
  start: number;
  sr: number;
  simultaneous: boolean;
}

export interface PlanRefusal extends AboutPlan {
  code: "no_slot" | "does_not_fit" | "pushed_out";
  stage?: number;
  start?: number;
  sr?: number;
}
