import type { ErrorCode, Failure, Mistake, Question } from "./types/index.js";

/** What a request throws. Unless its code is "crashed", the engine and its fights carry on. */
export class StrikerankError extends Error implements Failure {
  override readonly name = "StrikerankError";
  declare readonly code: ErrorCode;
  declare readonly mistake?: Mistake;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly traceback?: string;
  declare readonly printed?: string;
  declare readonly field?: string;
  declare readonly ruleset?: number;
  declare readonly changed?: boolean;
  declare readonly question?: Question;

  constructor(failure: Failure, options?: { cause?: unknown }) {
    const { message, ...details } = failure;
    super(message, options);
    Object.assign(this, details);
  }

  /** As the program would print it: "FILE:LINE:COLUMN: message". */
  override toString(): string {
    const place = [this.file, this.line, this.column].filter(Boolean).join(":");
    return `${place || this.name}: ${this.message}`;
  }

  /** As plain data, which unlike an Error survives JSON and postMessage whole. */
  toJSON(): Failure {
    const { code, message, file, line, column, traceback, printed, field, ruleset, changed } = this;
    const data = { code, message, file, line, column, traceback, printed, field, ruleset, changed };
    return { ...data, mistake: this.mistake, question: this.question };
  }
}
