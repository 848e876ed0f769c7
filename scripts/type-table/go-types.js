// Reads the struct descriptions that the Go linker leaves in a linux-amd64 binary for reflection.
// They hold what OpenAPI lacks: field order, Go names, pointers, `omitempty` and protobuf numbers.
import { readFileSync } from "node:fs";

const SCALARS = { 1: "bool", 2: "int64", 5: "int32", 6: "int64", 8: "byte", 14: "float64", 20: "any", 24: "string" };
const [MAP, POINTER, SLICE, STRUCT] = [21, 22, 23, 25];

function elfSection(file, wanted) {
  const header = (index) => Number(file.readBigUInt64LE(0x28)) + index * file.readUInt16LE(0x3a);
  const word = (at) => Number(file.readBigUInt64LE(at));
  const names = word(header(file.readUInt16LE(0x3e)) + 24);
  for (let index = 0; index < file.readUInt16LE(0x3c); index++) {
    const at = header(index);
    const nameAt = names + file.readUInt32LE(at);
    if (file.toString("latin1", nameAt, file.indexOf(0, nameAt)) !== wanted) continue;
    return { address: word(at + 16), bytes: file.subarray(word(at + 24), word(at + 24) + word(at + 32)) };
  }
  throw new Error(`the binary has no section ${wanted}`);
}

/** Every named struct of a `k8s.io` package, by `package path.Name`. Fields are read on demand. */
export function readGoStructs(binary) {
  const { address, bytes } = elfSection(readFileSync(binary), ".data.rel.ro");
  const pointerAt = (at) => Number(bytes.readBigUInt64LE(at)) - address;
  const kindAt = (at) => bytes[at + 23] & 31;

  function textAt(start) {
    let [at, length, shift] = [start, 0, 0];
    do {
      length |= (bytes[at] & 127) << shift;
      shift += 7;
    } while (bytes[at++] & 128);
    return { text: bytes.toString("utf8", at, at + length), end: at + length };
  }

  function nameAt(at) {
    const { text, end } = textAt(at + 1);
    return { name: text, tag: bytes[at] & 2 ? textAt(end).text : "" };
  }

  const printed = (at) => nameAt(bytes.readInt32LE(at + 40)).name.slice(bytes[at + 20] & 2 ? 1 : 0);
  const structId = (at) => `${nameAt(bytes.readInt32LE(at + 80)).name}.${printed(at).split(".").at(-1)}`;

  function typeAt(at) {
    const kind = kindAt(at);
    if (kind === POINTER) return { pointer: typeAt(pointerAt(at + 48)) };
    if (kind === SLICE) return { list: typeAt(pointerAt(at + 48)) };
    if (kind === MAP) return { map: typeAt(pointerAt(at + 56)) };
    return kind === STRUCT ? { struct: structId(at) } : { scalar: SCALARS[kind] };
  }

  function fieldsAt(at) {
    return Array.from({ length: bytes.readUInt32LE(at + 64) }, (_, index) => {
      const field = at + 96 + index * 24;
      const { name, tag } = nameAt(pointerAt(field));
      const tags = Object.fromEntries([...tag.matchAll(/(\w+):"([^"]*)"/g)].map(([, key, value]) => [key, value]));
      return { name, tags, printed: printed(pointerAt(field + 8)), type: typeAt(pointerAt(field + 8)) };
    });
  }

  const structs = new Map();
  for (let at = 0; at + 96 <= bytes.length; at += 8) {
    if (kindAt(at) !== STRUCT || !(bytes[at + 20] & 1)) continue;
    const isEmpty = bytes.readBigUInt64LE(at + 64) === 0n && bytes.readBigUInt64LE(at) === 0n;
    const namesAreInside = [40, 80].every((offset) => bytes.readUInt32LE(at + offset) < bytes.length - 300);
    if (!namesAreInside || (!isEmpty && pointerAt(at + 56) !== at + 96)) continue;
    const id = structId(at);
    if (id.startsWith("k8s.io/")) structs.set(id, () => fieldsAt(at));
  }
  return structs;
}
