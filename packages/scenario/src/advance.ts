import { formatTime } from "@orrery/model";
import type { World } from "@orrery/world";
import type { StepOf } from "./format/step.ts";

export function advance({ value, source }: StepOf<"advance">, world: World): void {
  const now = world.now();
  const time = typeof value === "number" ? now + value : value.to;
  if (time < now) throw source.at("advance", "to").error(`time cannot go back: it is ${formatTime(now)} already`);
  world.advanceTo(time);
}
