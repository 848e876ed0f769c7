// Sends one sequence to two servers, and finds the first answer in which they part.
import { compareText } from "@orrery/model";
import { type Answer, firstDifference, masked } from "../conformance/compare.ts";
import type { Server } from "../support/http-client.ts";
import { clientOf, CRASHED, type Move } from "./client.ts";

export interface Difference {
  /** The last one is answered differently. */
  readonly moves: readonly Move[];
  readonly real: Answer;
  readonly simulated: Answer;
  readonly detail: string;
}

/** Generated suffixes, allocated addresses and ports, resource versions in messages, and the keys of etcd. */
const MASK = [
  "(?<=made-)[a-z0-9]{5}",
  String.raw`10\.96\.\d+\.\d+`,
  String.raw`\b3[0-2]\d{3}\b`,
  String.raw`(?<=(precondition|record|object meta):? \(?)\d+\b`,
  "(?<=Key: )[^,]*",
];

/** Where a message goes on to quote a Go value, a whole object or a diff. docs/fidelity.md lists that wording. */
const QUOTATION = /(?<=(Invalid|Unsupported|Duplicate) value: )("?[{[]|null|"map\[).*(?=: )|\n.*/s;

const AGE = /^(\d+[smhdy]){1,2}$/;

let namespaces = 0;

const inOrder = (list) =>
  [...new Set<string>(list.map((item) => JSON.stringify(item)))].toSorted(compareText).map((item) => JSON.parse(item));

/** Leaves out what may differ between two runs, and the differences of wording that docs/fidelity.md lists. */
function steady(key: string, value) {
  if (!value) return value;
  if (value.kind === "Status" && value.details?.causes) return { ...value, message: undefined };
  switch (key) {
    case "nodePort":
    case "healthCheckNodePort":
      return "<port>";
    case "columnDefinitions":
      return value.map((column) => ({ ...column, description: undefined }));
    case "cells":
      return value.map((cell) => (AGE.test(cell) ? "<age>" : cell));
    case "finalizers":
      // The delete of a namespace leaves them in a random order.
      return value.includes("orphan") || value.includes("foregroundDeletion") ? inOrder(value) : value;
    case "causes":
      return inOrder(
        value.map(({ field, reason, message }) => ({ field, reason, message: message?.replace(QUOTATION, "") })),
      );
    case "managedFields":
      // They are ordered by the second in which each was written.
      return inOrder(
        value.map(({ manager, operation, subresource, ...rest }) => ({ manager, operation, subresource, ...rest })),
      );
    default:
      return value;
  }
}

function comparable(answer, request: Move, namespace: string) {
  const body = JSON.parse(JSON.stringify(answer.body, steady));
  const step = { request, expect: answer, mask: MASK, managedFields: true };
  return { ...masked({ ...answer, body }, step, namespace), isNewVersion: answer.isNewVersion };
}

export async function compare(
  servers: readonly [Server, Server],
  moves: readonly Move[],
  isListed: (difference: Difference) => boolean,
) {
  const namespace = `differential-${String(namespaces++).padStart(6, "0")}`;
  const clients = await Promise.all(servers.map((server) => clientOf(server, namespace)));
  for (const [index, move] of moves.entries()) {
    const answers = await Promise.all(clients.map((client) => client(move)));
    if (answers[0].status === CRASHED) return { compared: index };
    const [real, simulated] = answers.map((answer) => comparable(answer, move, namespace));
    const detail = firstDifference(real, simulated);
    if (!detail) continue;
    // A write that changes nothing is stored all the same if it reorders the managers, as it may in a later second.
    if (detail.startsWith("isNewVersion") && answers.some(({ isReordered }) => isReordered)) return { compared: index };
    const difference: Difference = { moves: moves.slice(0, index + 1), real, simulated, detail };
    if (!isListed(difference)) return { compared: index + 1, difference };
    // After a write that was answered differently, the servers may hold different objects.
    const wrote = move.method && !move.path.includes("dryRun") && Math.min(real.status, simulated.status) < 400;
    if (wrote) return { compared: index + 1 };
  }
  return { compared: moves.length };
}

/** Drops each request between the first and the last that the difference does not need. */
export async function shrunk(servers: readonly [Server, Server], found: Difference): Promise<Difference> {
  let shortest = found;
  for (let index = found.moves.length - 2; index > 0; index--) {
    // A watch needs the create that ends it.
    if (shortest.moves[index + 1]?.until) continue;
    const { difference } = await compare(
      servers,
      shortest.moves.toSpliced(index, 1),
      ({ detail }) => detail !== found.detail,
    );
    if (difference) shortest = difference;
  }
  return shortest;
}
