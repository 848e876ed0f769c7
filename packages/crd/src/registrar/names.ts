// Within a group, each name belongs to the definition that had it accepted first.
import { type Condition, equal, goQuote, isTrue } from "@orrery/model";
import type { CustomResourceDefinition, Names } from "../definition.ts";

const resourceNames = ({ plural, singular, shortNames = [] }: Names) => [plural, singular, ...shortNames];
const kindNames = ({ kind, listKind }: Names) => [kind, listKind];

/** Where several conflict, the last is the one that is reported. */
const CLAIMS = [
  ["plural", "PluralConflict", resourceNames],
  ["singular", "SingularConflict", resourceNames],
  ["shortNames", "ShortNamesConflict", resourceNames],
  ["kind", "KindConflict", kindNames],
  ["listKind", "ListKindConflict", kindNames],
] as const;

const ACCEPTED = { type: "NamesAccepted", status: "True", reason: "NoConflicts", message: "no conflicts found" };
const WAITING = { type: "Established", status: "False", reason: "NotAccepted", message: "not all names are accepted" };
const ESTABLISHED = {
  type: "Established",
  status: "True",
  reason: "InitialNamesAccepted",
  message: "the initial names have been accepted",
};

/** The names that a definition gets, given those of its group, and the conditions that say so. */
export function judgeNames(
  { spec, status }: CustomResourceDefinition,
  group: readonly CustomResourceDefinition[],
): { acceptedNames: Names; conditions: Condition[] } {
  let acceptedNames: Names = { ...status.acceptedNames, categories: spec.names.categories };
  let verdict = ACCEPTED;
  for (const [field, reason, namesOf] of CLAIMS) {
    const [wanted, held] = [spec.names[field], status.acceptedNames[field]];
    if (equal(wanted, held)) continue;
    const taken = new Set(group.flatMap((each) => namesOf(each.status.acceptedNames)));
    for (const name of [held].flat()) taken.delete(name);
    const faults = [wanted ?? []]
      .flat()
      .filter((name) => taken.has(name))
      .map((name) => `${goQuote(name)} is already in use`);
    const message = faults.length > 1 ? `[${faults.join(", ")}]` : faults.join("");
    if (message) verdict = { ...ACCEPTED, status: "False", reason, message };
    else acceptedNames = { ...acceptedNames, [field]: wanted };
  }
  // Once established, a kind stays served under the names that it has.
  const standing = isTrue(status, "Established") ? [] : [verdict === ACCEPTED ? ESTABLISHED : WAITING];
  return { acceptedNames, conditions: [verdict, ...standing] };
}
