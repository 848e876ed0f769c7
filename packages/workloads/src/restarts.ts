import type { Pod } from "@orrery/builtins";

/** How often the pod's containers have restarted, all told. */
export const restartsOf = ({ status: { initContainerStatuses = [], containerStatuses = [] } }: Pod): number =>
  [...initContainerStatuses, ...containerStatuses].reduce((sum, { restartCount }) => sum + restartCount, 0);
