import { customKinds, type JsonSchema, type PrinterColumn } from "@orrery/crd";
import type { Kind } from "@orrery/model";

interface Presentation {
  readonly shortName: string;
  readonly columns: readonly PrinterColumn[];
  /** Called with the first request for the kind, so that a world which has none never loads it. */
  readonly schema: () => JsonSchema;
}

/** What OpenKruise's CustomResourceDefinition for a kind would serve. */
export const kruiseKinds = ({ group, version, kind, plural }: Kind, { shortName, columns, schema }: Presentation) =>
  customKinds({
    spec: {
      group,
      scope: "Namespaced",
      names: { kind, plural, shortNames: [shortName] },
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {} },
          additionalPrinterColumns: [
            ...columns,
            { name: "AGE", type: "date", jsonPath: ".metadata.creationTimestamp" },
          ],
          get schema() {
            return { openAPIV3Schema: schema() };
          },
        },
      ],
    },
  });
