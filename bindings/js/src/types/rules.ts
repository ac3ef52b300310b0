import type { Value } from "./events.js";

export interface RulesetSummary {
  name: string;
  title: string;
  /** It stacks on another ruleset, as in "rqg+riposte". */
  tweak: boolean;
}

export type ValueType =
  "flag" | "number" | "choice" | "text" | "dice" | "fighter" | "weapon" | "spell";

/** What a value may be. */
export interface Domain {
  type: ValueType;
  min?: number;
  max?: number;
  choices?: string[];
}

export interface OptionInfo extends Domain {
  name: string;
  help: string;
  value: Value;
  default: Value;
}

export interface ParameterInfo extends Domain {
  key: string;
  required: boolean;
}

/** An action or a happening. */
export interface VerbInfo {
  name: string;
  help: string;
  script: string;
  /** The ways to write it in the fight language. */
  forms: string[];
  parameters: ParameterInfo[];
}

export interface StatInfo extends Domain {
  owner: "fighter" | "weapon" | "spell" | "location";
  key: string;
  names: string[];
  help: string;
  scale?: number;
}

export interface ScriptInfo {
  name: string;
  path: string;
  shipped: boolean;
  /** Only when the request has `source`. */
  text?: string;
}

/** All that a stack of rulesets declares. */
export interface RulesInfo extends RulesetSummary {
  options: OptionInfo[];
  actions: VerbInfo[];
  happenings: VerbInfo[];
  stats: StatInfo[];
  weapons: string[];
  spells: string[];
  locations: string[];
  defences: string[];
  /** The fight language's own words. */
  keywords: string[];
  scripts: ScriptInfo[];
}
