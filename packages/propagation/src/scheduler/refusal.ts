/** Why a binding cannot be placed: the reason and message of its `Scheduled` condition. */
export class Refusal {
  constructor(
    readonly reason: "NoClusterFit" | "Unschedulable" | "SchedulerError",
    readonly message: string,
  ) {}
}
