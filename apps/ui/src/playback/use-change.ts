import type { ChangeRow } from "@orrery/ui-protocol";
import { useAnswer } from "../use-answer.ts";

/** The latest change up to a version that is no Event. While the server is being asked, it is an earlier answer. */
export function useLatestChange(recording: string, version: number): ChangeRow | undefined {
  return useAnswer("changes", { recording, version: version + 1, direction: "before", count: 1 })?.[0];
}
