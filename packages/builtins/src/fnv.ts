// The 32-bit FNV hashes from which Kubernetes makes names.

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Without vowels, so that no hash is a word. */
export const spelled = (hash: number): string =>
  String(hash).replaceAll(/\d/g, (digit) => "456789bcdf".charAt(Number(digit)));

export function fnv1a(bytes: Uint8Array, start = FNV_START): number {
  let hash = start;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, FNV_PRIME);
  return hash >>> 0;
}

/** The 32-bit FNV-1a of a text, spelled for use in a name. */
export const shortHash = (text: string): string => spelled(fnv1a(Buffer.from(text)));

/** The hash of a StatefulSet's revision. It is FNV-1, which multiplies before it mixes a byte in. */
export const textHash = (text: string): string =>
  spelled(Buffer.from(text).reduce((hash, byte) => Math.imul(hash, FNV_PRIME) ^ byte, FNV_START) >>> 0);
