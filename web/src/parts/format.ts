export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "round length", for the key "round_length". */
export const spaced = (key: string): string => key.replaceAll("_", " ");
