const HEADER_BYTES = 4;

/** Chrome's native-messaging format: a 32-bit length, then that many bytes of JSON. */
export function encodeFrame(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  return Buffer.concat([header, body]);
}

/** Returns a function to feed with chunks, however they are cut. */
export function frameDecoder(onMessage: (message: unknown) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) {
      return;
    }
    let rest = Buffer.concat(chunks);
    for (needed = frameLength(rest); rest.length >= needed; needed = frameLength(rest)) {
      onMessage(JSON.parse(rest.toString('utf8', HEADER_BYTES, needed)));
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    held = rest.length;
  };
}

function frameLength(bytes: Buffer): number {
  return HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32LE());
}
