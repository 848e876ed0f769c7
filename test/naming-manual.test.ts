// What docs/naming.md shows must be what the command prints.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");
const page = read("docs/naming.md");
const shop = () => new Folder({ "shop.yaml": read("scenarios/naming/migration/shop.yaml") });
const sessions = Array.from(page.matchAll(/```console\n\$ orrery (.*)\n([^`]*)```/g), (match) => match.slice(1));

test.each(sessions)("orrery %s prints what the page shows", async (command, shown) => {
  const { stdout } = await shop().orrery(...command.split(" "));

  for (const passage of shown.split(/^\.\.\.\n/m)) expect(stdout).toContain(passage);
});

test("the page's migration passes", async () => {
  const folder = shop();
  folder.write("migrate.yaml", /```yaml\n(name: [^`]*)```/.exec(page)[1]);

  expect((await folder.json("run", "migrate.yaml")).report).toMatchObject({ total: 1, passed: 1 });
});

test("the page lists every site", async () => {
  const { report } = await new Folder().json("names", "sites");

  expect(report.sites.map(({ id }) => id).filter((id) => !page.includes(`\`${id}\``))).toEqual([]);
});
