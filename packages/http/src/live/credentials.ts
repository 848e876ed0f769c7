import { randomBytes } from "node:crypto";
import { DAY } from "@orrery/model";
import { generate } from "selfsigned";

export const HOST = "127.0.0.1";

export interface Credentials {
  readonly token: string;
  readonly tls: { readonly key: string; readonly cert: string };
}

/** Made anew for each start and never stored, so that a database can be handed around without giving access. */
export async function createCredentials(): Promise<Credentials> {
  const { private: key, cert } = await generate([{ name: "commonName", value: "orrery" }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() - DAY),
    notAfterDate: new Date(Date.now() + 3650 * DAY),
    extensions: [
      { name: "basicConstraints", cA: true, critical: true },
      { name: "keyUsage", digitalSignature: true, keyCertSign: true, critical: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: 7, ip: HOST },
          { type: 2, value: "localhost" },
        ],
      },
    ],
  });
  return { token: randomBytes(32).toString("hex"), tls: { key, cert } };
}
