/**
 * Unpacks raw LZMA, which leaves the engine a seventh smaller than any format that browsers unpack
 * themselves. The libraries for it are either larger or several times as slow. It takes only our
 * own build's output, and so checks nothing.
 */

/** What `xz` must be given to pack for this. */
export const XZ_OPTIONS = ["--format=raw", "--lzma1=preset=9e,dict=2MiB,lc=3,lp=0,pb=0,nice=273"];

/** Each entry is the chance, in 2048ths, that the next bit read with it is 0. */
type Model = Uint16Array;
const model = (size: number): Model => new Uint16Array(size).fill(1024);

class RangeDecoder {
  readonly #input: Uint8Array;
  #at = 5;
  // Both are unsigned, and kept as signed 32-bit numbers, on which JavaScript is far quicker.
  #range = -1;
  #code: number;

  constructor(input: Uint8Array) {
    this.#input = input;
    this.#code = new DataView(input.buffer, input.byteOffset).getInt32(1);
  }

  bit(chances: Model, index: number): number {
    const chance = chances[index] ?? 0;
    const bound = Math.imul(this.#range >>> 11, chance);
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    chances[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    this.#narrow(bit ? bound : 0, bit ? this.#range - bound : bound);
    return bit;
  }

  /** A number, from its highest bit down. */
  tree(chances: Model, first: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = 2 * node + this.bit(chances, first + node);
    return node - (1 << bits);
  }

  /** A number, from its lowest bit up. */
  reverseTree(chances: Model, first: number, bits: number): number {
    const reversed = this.tree(chances, first, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = 2 * value + ((reversed >> i) & 1);
    return value;
  }

  /** A number whose bits are as likely to be 0 as 1. */
  even(bits: number): number {
    let value = 0;
    for (let i = 0; i < bits; i++) {
      const half = this.#range >>> 1;
      const bit = this.#code >>> 0 < half ? 0 : 1;
      this.#narrow(bit * half, half);
      value = 2 * value + bit;
    }
    return value;
  }

  #narrow(start: number, size: number): void {
    this.#code = (this.#code - start) | 0;
    this.#range = size | 0;
    if (this.#range >>> 24) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | (this.#input[this.#at++] ?? 0);
  }
}

/** After a copy, bits are expected to follow `guide` until one does not. Otherwise it is -1. */
function readLiteral(input: RangeDecoder, chances: Model, previous: number, guide: number): number {
  const first = 0x300 * (previous >> 5);
  let node = 1;
  for (let shift = 7; shift >= 0; shift--) {
    const expected = (guide >> shift) & 1;
    const bit = input.bit(chances, first + node + (guide < 0 ? 0 : 0x100 << expected));
    if (bit !== expected) guide = -1;
    node = 2 * node + bit;
  }
  return node & 0xff;
}

function readLength(input: RangeDecoder, chances: Model): number {
  if (!input.bit(chances, 0)) return 2 + input.tree(chances, 8, 3);
  if (!input.bit(chances, 1)) return 10 + input.tree(chances, 16, 3);
  return 18 + input.tree(chances, 256, 8);
}

function readDistance(input: RangeDecoder, chances: Model, length: number): number {
  const slot = input.tree(chances, 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return slot + 1;
  const bits = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << bits;
  if (slot < 14) return base + input.reverseTree(chances, 256 + base, bits) + 1;
  return base + 16 * input.even(bits - 4) + input.reverseTree(chances, 384, 4) + 1;
}

export function unpack(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const input = new RangeDecoder(packed);
  const output = new Uint8Array(size);
  const [kinds, literals, distances] = [model(72), model(0x1800), model(400)];
  const [newLengths, repeatLengths] = [model(512), model(512)];
  const recent = [1, 1, 1, 1]; // The last four distances, latest first.
  let state = 0; // Sums up the last few packets. It is below 7 just after a literal.
  const asks = (question: number) => input.bit(kinds, 12 * question + state);

  for (let at = 0; at < size;) {
    if (!asks(0)) {
      const guide = state < 7 ? -1 : (output[at - (recent[0] ?? 0)] ?? 0);
      output[at] = readLiteral(input, literals, output[at++ - 1] ?? 0, guide);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length: number;
    if (asks(1)) {
      const which = asks(2) && 1 + (asks(3) && 1 + asks(4));
      length = which || asks(5) ? readLength(input, repeatLengths) : 1;
      recent.unshift(...recent.splice(which, 1));
      state = state >= 7 ? 11 : length === 1 ? 9 : 8;
    } else {
      length = readLength(input, newLengths);
      recent.pop();
      recent.unshift(readDistance(input, distances, length));
      state = state >= 7 ? 10 : 7;
    }
    const distance = recent[0] ?? 0;
    for (; length > 0; length--, at++) output[at] = output[at - distance] ?? 0;
  }
  return output;
}
