import { Chance } from "@orrery/kernel";
import { GENERATED_NAME, type JsonRecord, MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import { collision, growing, type Population, type Subject } from "../population.ts";
import { application } from "./vocabulary.ts";

/** Inputs that a controller draws at random. */
const DRAWN = ["random", "suffix"];
/** Inputs that are text, but not names that a person picks. */
const NOT_NAMES = [...DRAWN, "hash", "template", "purpose"];

/** For any site: its example, with other names in it. */
export function fromExample(example: JsonRecord): Population {
  const fields = Object.keys(example).filter((key) => typeof example[key] === "string" && !NOT_NAMES.includes(key));
  const main = fields.at(-1) ?? "";
  const draws = (key: string) =>
    Object.fromEntries(
      DRAWN.filter((input) => input in example).map((input) => [
        input,
        new Chance(1).stream(input + key).text(GENERATED_NAME.alphabet, GENERATED_NAME.suffixLength),
      ]),
    );
  const subject = (names: JsonRecord, namespace = "default"): Subject => ({
    inputs: { ...example, ...names, ...draws(namespace + JSON.stringify(names)) },
    namespace,
  });
  const named = (name: string) => subject({ [main]: name });
  const pairs = fields.flatMap((one) => fields.filter((other) => other !== one).map((other) => [one, other] as const));
  const shifts = pairs.flatMap(([one, other]) =>
    ["", "-"].map((dash) => [
      subject({ [one]: `a${dash}b`, [other]: "c" }),
      subject({ [one]: "a", [other]: `b${dash}c` }),
    ]),
  );
  return {
    sample(seed, index) {
      const { namespace, app } = application(seed, index);
      return subject({ [main]: app }, namespace);
    },
    sourceName: ({ [main]: name }) => (typeof name === "string" ? name : ""),
    probes: [
      collision("shifted separators", ...shifts),
      collision('"." against "-"', [named("a.b"), named("a-b")]),
      collision("truncation", ...growing(MAX_SUBDOMAIN_LENGTH - 1, (stem) => [named(`${stem}a`), named(`${stem}b`)])),
      { cause: "characters", seeks: "invalid", attempts: [[named("a")], [named("a.b")]] },
      { cause: "length", seeks: "too-long", attempts: growing(MAX_SUBDOMAIN_LENGTH, (name) => [named(name)]) },
    ],
    variations: fields.map((field) => (token) => ({ inputs: { ...example, [field]: token }, namespace: "default" })),
    redrawn: (inputs) => ({ ...inputs, ...draws("again") }),
  };
}
