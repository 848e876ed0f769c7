import { once } from "node:events";
import { connect, createSecureContext } from "node:tls";

/** The status and body of an answer, or nothing while a part of it is still to come. */
function answerIn(bytes) {
  const headEnd = bytes.indexOf("\r\n\r\n");
  if (headEnd < 0) return undefined;
  const head = bytes.toString("latin1", 0, headEnd);
  const length = /^content-length: (\d+)/im.exec(head)?.[1];
  const rest = bytes.subarray(headEnd + 4);
  const body = length === undefined ? unchunked(rest) : rest.length >= Number(length) ? rest : undefined;
  return body && { status: Number(head.slice(9, 12)), body };
}

function unchunked(bytes) {
  const chunks = [];
  for (let at = 0, lineEnd; (lineEnd = bytes.indexOf("\r\n", at)) >= 0;) {
    const size = Number.parseInt(bytes.toString("latin1", at, lineEnd), 16);
    at = lineEnd + size + 4;
    if (size === 0 && at <= bytes.length) return Buffer.concat(chunks);
    chunks.push(bytes.subarray(lineEnd + 2, at - 2));
  }
  return undefined;
}

/** A function that sends a request and waits for its answer, one at a time. */
async function openConnection(options) {
  const socket = connect(options).setNoDelay();
  await once(socket, "secureConnect");
  let received, waiting;
  socket.on("data", (bytes) => {
    received = received ? Buffer.concat([received, bytes]) : bytes;
    const answer = answerIn(received);
    if (answer) waiting.resolve(answer);
  });
  socket.on("error", (error) => waiting.reject(error));
  socket.on("close", () => waiting.reject(new Error("the server closed the connection")));
  return (request) =>
    new Promise((resolve, reject) => {
      [received, waiting] = [undefined, { resolve, reject }];
      socket.write(request, (error) => error && reject(error));
    });
}

/**
 * A bare HTTP/1.1 client of an API server on loopback, which keeps its connections alive. It shares the cores with the
 * server that it measures, and `node:https` would take as much of them as that does.
 */
export function clientOf({ clusters: [{ cluster }], users: [{ user }] }) {
  const { host, hostname, port } = new URL(cluster.server);
  const authority = cluster["certificate-authority-data"];
  const trust = authority ? { ca: Buffer.from(authority, "base64") } : { rejectUnauthorized: false };
  const secureContext = createSecureContext(trust);
  const idle = [];

  return async function send(method, path, body) {
    const text = body ? JSON.stringify(body) : "";
    const head = [
      `${method} ${path} HTTP/1.1`,
      `host: ${host}`,
      `authorization: Bearer ${user.token}`,
      `content-type: ${method === "PATCH" ? "application/merge-patch+json" : "application/json"}`,
      ...(body ? [`content-length: ${Buffer.byteLength(text)}`] : []),
    ];
    const exchange = idle.pop() ?? (await openConnection({ host: hostname, port, secureContext, ...trust }));
    const answer = await exchange(`${head.join("\r\n")}\r\n\r\n${text}`);
    idle.push(exchange);
    const document = JSON.parse(answer.body.toString());
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${document.message}`);
    return document;
  };
}
