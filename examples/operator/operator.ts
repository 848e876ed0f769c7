import { defineSetting, type Extension } from "orrery";
import * as access from "./controllers/access.ts";
import * as config from "./controllers/config.ts";
import * as disk from "./controllers/disk.ts";
import * as pods from "./controllers/pods.ts";
import * as seed from "./controllers/seed.ts";
import { Database, Disk } from "./kinds.ts";

const controllers = { pods, access, seed, config, disk };

const flaw = defineSetting({
  id: "database.flaw",
  description: "The controller that runs in its flawed version.",
  oneOf: ["none", ...Object.keys(controllers)],
  default: "none",
});

export default {
  name: "database-operator",
  kinds: [Database, Disk],
  settings: [flaw],
  controllers: Object.entries(controllers).map(([name, { flawed, mended }]) => ({
    name: `database.${name}`,
    run: (context) => (context.settings.get(flaw) === name ? flawed : mended)(context),
  })),
} satisfies Extension;
