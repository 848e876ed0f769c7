// Follows each page from top to bottom, in a folder with scenarios/ and the manifests of examples/manual.
//
// - A block whose first line is `# NAME.yaml` or `// NAME.ts` is saved as that file.
// - A YAML block with `steps` is a scenario, and must pass.
// - In a `console` block, each `$ COMMAND` must print what follows it, apart from timings. `...` stands for any lines.
//   A command that shows no output must succeed.
// - A block under `<!-- not run: REASON -->` is passed over. No other kind of block may call `orrery`.
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { blocksOf, PAGES, proseOf, textOf } from "./support/manual.ts";

const isScenario = ({ language, text }) => language === "yaml" && /^steps:/m.test(text);
const isSession = ({ language }) => language === "console";
const unexcused = (page) => blocksOf(page).filter(({ excuse }) => !excuse);

const withoutTimings = (text) => text.replace(/(\(| in )[\d.,]+ m?s\b/g, "$1TIME").replace(/ +$/gm, "");

function patternOf(shown) {
  const passages = withoutTimings(shown).split(/^\.\.\.\n/m);
  return new RegExp(`^${passages.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("(?:.*\\n)*?")}$`);
}

async function follow(page) {
  const folder = new Folder();
  cpSync(join(CHECKOUT, "examples/manual"), folder.path, { recursive: true });
  cpSync(join(CHECKOUT, "scenarios"), folder.at("scenarios"), { recursive: true });
  // The lessons link to the source.
  symlinkSync(join(CHECKOUT, "packages"), folder.at("packages"));
  let here = ".";

  async function check(command, shown = "") {
    const { status, stdout, stderr } = await folder.shell(`cd ${here} && ${command}`, { NO_COLOR: "1" });
    const told = `$ ${command}\n${stdout}${stderr}`;
    expect(shown ? [0, 1] : [0], told).toContain(status);
    if (shown) expect(withoutTimings(stdout), told).toMatch(patternOf(shown));
  }

  for (const block of unexcused(page)) {
    const file = block.file ?? (isScenario(block) ? "example.yaml" : undefined);
    if (file) folder.write(join(here, file), block.text);
    if (isScenario(block)) await check(`orrery run ${file} --update`);
    if (!isSession(block)) continue;

    expect(block.text).toMatch(/^\$ /);
    for (const [, command, shown] of block.text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      if (command.startsWith("cd ")) here = join(here, command.slice("cd ".length));
      else await check(command, shown);
    }
  }
}

const withExamples = PAGES.filter((page) => unexcused(page).some((block) => isScenario(block) || isSession(block)));

test.each(withExamples)("the examples of %s do what it shows", follow);

test.each(PAGES)("each call of orrery in %s is run, or says why not", (page) => {
  const calls = unexcused(page).filter((block) => !isSession(block) && /^(\$ )?orrery /m.test(block.text));

  expect(calls.map(({ text }) => text)).toEqual([]);
});

const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([...PAGES, "examples/operator/README.md"])("the links of %s lead somewhere", (page) => {
  const links = Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(CHECKOUT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });

  expect(broken).toEqual([]);
});

test("the README leads to every page", () => {
  expect(PAGES.filter((page) => page.startsWith("docs") && !textOf("README.md").includes(`](${page})`))).toEqual([]);
});

test("docs/naming.md lists every site", async () => {
  const { report } = await new Folder().json("names", "sites");

  expect(report.sites.filter(({ id }) => !textOf("docs/naming.md").includes(`\`${id}\``))).toEqual([]);
});
