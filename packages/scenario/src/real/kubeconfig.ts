import { dirname } from "node:path";
// The package's index would bring a client for every API group, which is many times the size of Orrery.
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { InputError } from "@orrery/model";
import { readText } from "../files/disk.ts";
import { Connection } from "./connection.ts";

/** The one file that was named. Nothing here looks at KUBECONFIG, the home folder or a pod's service account. */
export class Kubeconfig {
  readonly #config = new KubeConfig();

  constructor(readonly file: string) {
    const text = readText(file);
    try {
      this.#config.loadFromString(text);
      this.#config.makePathsAbsolute(dirname(file));
    } catch (error) {
      // A YAML error goes on to quote the lines around the fault, which may hold a token.
      const [cause] = error instanceof TypeError ? ["it has another shape"] : (error as Error).message.split("\n");
      throw new InputError(`${file} is not a kubeconfig: ${cause}`);
    }
    if (this.#config.contexts.length === 0) throw new InputError(`${file} is not a kubeconfig: it has no context`);
  }

  has(context: string): boolean {
    return this.#config.getContextObject(context) !== null;
  }

  /** Without a name, to the current context. */
  connect(context = this.#config.currentContext): Connection {
    const fault = (text: string) => new InputError(`the kubeconfig ${this.file} ${text}`);
    if (!context) throw fault("has no current-context");
    const { clusters, users, contexts } = this.#config;
    const config = new KubeConfig();
    config.loadFromOptions({ clusters, users, contexts, currentContext: context });
    const { cluster, user } = config.getContextObject(context) ?? {};
    if (cluster === undefined) throw fault(`has no context ${JSON.stringify(context)}`);
    const server = config.getCurrentCluster()?.server;
    if (server === undefined) throw fault(`has no cluster ${JSON.stringify(cluster)}`);
    if (user !== undefined && !config.getCurrentUser()) throw fault(`has no user ${JSON.stringify(user)}`);
    if (!/^https?:\/\//.test(server) || !URL.canParse(server))
      throw fault(`has the server ${JSON.stringify(server)}, which is not a URL that starts with https://`);
    return new Connection(config, new URL(server));
  }
}
