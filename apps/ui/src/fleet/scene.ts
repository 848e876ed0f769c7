import type { ChangeRow } from "@orrery/ui-protocol";
import { createContext } from "preact";

interface Surroundings {
  readonly change?: ChangeRow;
  readonly unfold?: (id: string) => void;
  readonly showParts?: () => void;
}

/** What every piece of the drawn fleet needs. */
export const Scene = createContext<Surroundings>({});
