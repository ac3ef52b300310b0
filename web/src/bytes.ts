type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

const PIECE = 4096;

/** Throws a RangeError as soon as the output passes `most` bytes. */
export async function transform(
  input: Bytes,
  through: CompressionStream | DecompressionStream,
  most = Infinity,
): Promise<Bytes> {
  // Each piece is inflated whole before anything can be counted, so the pieces are small.
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed < input.length) stream.enqueue(input.subarray(fed, (fed += PIECE)));
      else stream.close();
    },
  });
  const reader = source.pipeThrough(through).getReader();
  const pieces: Bytes[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > most) {
      await reader.cancel();
      throw new RangeError(`more than ${most} bytes`);
    }
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
