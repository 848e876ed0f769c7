import type { ChangeRow } from "@orrery/ui-protocol";
import { createContext } from "preact";

/** What every part of the drawn fleet needs. */
export const Scene = createContext<{ readonly change?: ChangeRow; readonly unfold?: (id: string) => void }>({});
