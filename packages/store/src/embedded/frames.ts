/** The type of the first message on a connection, which has no type byte. */
export const STARTUP = "\0";

export function typeOf(frame: Buffer): string {
  return frame.toString("latin1", 0, 1);
}

/** Cuts a stream of Postgres's wire protocol into its messages. */
export function createFrameReader(): (chunk: Buffer) => Buffer[] {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let neededBytes = 0;

  return (chunk) => {
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes < neededBytes) return [];

    const frames: Buffer[] = [];
    let rest = Buffer.concat(held);
    for (neededBytes = sizeOf(rest); neededBytes <= rest.length; neededBytes = sizeOf(rest)) {
      frames.push(rest.subarray(0, neededBytes));
      rest = rest.subarray(neededBytes);
    }
    held = [rest];
    heldBytes = rest.length;
    return frames;
  };
}

const HEADER_BYTES = 5;

function sizeOf(bytes: Buffer): number {
  if (bytes.length < HEADER_BYTES) return HEADER_BYTES;
  const size = typeOf(bytes) === STARTUP ? bytes.readUInt32BE(0) : 1 + bytes.readUInt32BE(1);
  return Math.max(size, HEADER_BYTES);
}
