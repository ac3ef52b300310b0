import type { RulesetSummary } from "strikerank/core";

/** Given by the build, which asks the engine. Listing them takes it a second. */
declare const SHIPPED: RulesetSummary[];

export const shipped = SHIPPED;
