import { accessSync, constants, existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Access } from "@orrery/http";
import { equal, InputError, isList, valueAt } from "@orrery/model";
import { load, YAMLException } from "js-yaml";

const USER = "orrery";
const LOOPBACK = /^https:\/\/127\.0\.0\.1:\d+(?=\/|$)/;

export interface ServerAccess extends Omit<Access, "clusters"> {
  readonly url: string;
}

/** It appears whole and only to its owner, so that a script can wait for it. */
export function writeKubeconfig(file: string, { clusters, certificate, token }: Access, context?: string): void {
  const authority = Buffer.from(certificate).toString("base64");
  const [first] = clusters.keys();
  const kubeconfig = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": context !== undefined && clusters.has(context) ? context : first,
    clusters: [...clusters].map(([name, server]) => ({
      name,
      cluster: { server, "certificate-authority-data": authority },
    })),
    users: [{ name: USER, user: { token } }],
    contexts: [...clusters.keys()].map((name) => ({ name, context: { cluster: name, user: USER } })),
  };
  const unfinished = `${file}.${process.pid}.part`;
  writeFileSync(unfinished, `${JSON.stringify(kubeconfig, undefined, 2)}\n`, { mode: 0o600, flag: "wx" });
  renameSync(unfinished, file);
}

function documentIn(file: string): unknown {
  try {
    // Read as YAML, because kubectl rewrites the file when it switches context.
    return load(readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

export const isKubeconfig = (file: string): boolean => valueAt(documentIn(file), ["kind"]) === "Config";

function textsIn(document: unknown, list: string, ...path: string[]): string[] {
  const items = valueAt(document, [list]);
  return isList(items) ? items.map((item) => String(valueAt(item, path))) : [];
}

/** The server in a kubeconfig that `orrery serve` wrote. Undefined for any other file, or one that has more in it. */
export function serverIn(file: string): ServerAccess | undefined {
  const document = documentIn(file);
  const all = (list: string, ...path: string[]) => textsIn(document, list, ...path);
  const [url, ...others] = all("clusters", "cluster", "server").map((server) => LOOPBACK.exec(server)?.[0]);
  if (!url || others.some((other) => other !== url) || all("users", "name").join() !== USER) return undefined;
  const [authority = ""] = all("clusters", "cluster", "certificate-authority-data");
  return { url, certificate: Buffer.from(authority, "base64").toString(), token: all("users", "user", "token").join() };
}

/** For a world whose clusters may have changed. The context in use is kept, and a file that is no longer ours is left. */
export function refreshKubeconfig(file: string, access: Access): void {
  if (!existsSync(file) || serverIn(file)?.token !== access.token) return;
  const document = documentIn(file);
  if (equal(textsIn(document, "clusters", "name").toSorted(), [...access.clusters.keys()].toSorted())) return;
  writeKubeconfig(file, access, String(valueAt(document, ["current-context"])));
}

export function checkKubeconfigTarget(file: string): void {
  accessSync(dirname(file), constants.W_OK);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && (found.size === 0 || serverIn(file)))) return;
  throw new InputError(`${file} was not written by \`orrery serve\`, and is left as it is; name another file`);
}
