/** The JavaScript half of ../host/host.c: text goes into the binary, and lines of text come out. */
import { StrikerankError } from "./error.js";

interface Exports {
  memory: { buffer: ArrayBuffer };
  _initialize(): void;
  start(): number;
  reserve(size: number): number;
  request(request: number, size: number): void;
  interrupt(): void;
  attempt(attempt: number): void;
}

/** Thrown to unwind the binary's stack when Lua raises an error. */
const luaError = Symbol();

function outOfMemory(): StrikerankError {
  return new StrikerankError({ code: "memory", message: "out of memory" });
}

export class Instance {
  #exports!: Exports;
  #receive?: (line: string) => void;
  #crash?: StrikerankError;
  readonly #decoder = new TextDecoder();
  readonly #encoder = new TextEncoder();

  static async start(module: WebAssembly.Module): Promise<Instance> {
    const self = new Instance();
    const { exports } = await WebAssembly.instantiate(module, self.#imports());
    self.#exports = exports as unknown as Exports;
    self.#exports._initialize();
    if (!self.#exports.start()) throw outOfMemory();
    return self;
  }

  get memorySize(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** `receive` gets any reports of progress, and then the reply. It must not throw. */
  exchange(request: string, receive: (line: string) => void): void {
    if (this.#crash) throw this.#crash;
    if (this.#receive) {
      throw new StrikerankError({
        code: "usage",
        message: "the engine cannot take a request from inside its own progress callback",
      });
    }
    const bytes = this.#encoder.encode(request);
    this.#receive = receive;
    let sent: boolean;
    try {
      sent = this.#send(bytes);
    } catch (cause) {
      // The library was cut off in mid-call, so nothing in its memory can be trusted.
      const message = `the engine crashed (${String(cause)}); load another`;
      throw (this.#crash = new StrikerankError({ code: "crashed", message }, { cause }));
    } finally {
      this.#receive = undefined;
    }
    if (!sent) throw outOfMemory();
  }

  interrupt(): void {
    this.#exports.interrupt();
  }

  #send(bytes: Uint8Array): boolean {
    const address = this.#exports.reserve(bytes.length);
    if (!address) return false;
    this.#view(address, bytes.length).set(bytes);
    this.#exports.request(address, bytes.length);
    return true;
  }

  /** Made afresh each time, since the memory has a new buffer whenever it has grown. */
  #view(address: number, size: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address, size);
  }

  #imports(): WebAssembly.Imports {
    return {
      host: {
        write: (address: number, size: number) => {
          this.#receive?.(this.#decoder.decode(this.#view(address, size)));
        },
        now: () => performance.now(),
        protect: (attempt: number) => {
          try {
            this.#exports.attempt(attempt);
          } catch (thrown) {
            if (thrown !== luaError) throw thrown;
          }
        },
        raise: () => {
          // eslint-disable-next-line @typescript-eslint/only-throw-error -- It needs no stack trace.
          throw luaError;
        },
      },
    };
  }
}
