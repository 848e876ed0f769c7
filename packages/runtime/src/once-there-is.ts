import type { Kind } from "@orrery/model";
import { merge, switchMap, take } from "rxjs";
import type { Controller } from "./extension.ts";

/**
 * A pipeline that starts only when a cluster gets its first object of one of the kinds, and then lists what it missed.
 * Until then it costs nothing, and its code need not be loaded.
 */
export const onceThereIs =
  (kinds: readonly Kind[], run: Controller["run"]): Controller["run"] =>
  (context) =>
    merge(...kinds.map((kind) => context.changes(kind))).pipe(
      take(1),
      switchMap(() => run(context)),
    );
