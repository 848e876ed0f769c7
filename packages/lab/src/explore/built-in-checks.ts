// What is checked at the end of every disturbed run. That a world settles, and that no shipped controller throws, it checks by itself.
import { type PluginError, pluginErrorsOf, type Session, StepFailure } from "@orrery/scenario";
import { type Leftover, leftoversOf } from "./leftovers.ts";
import { PATIENCE } from "./lenient-steps.ts";
import { type Profile, siteOf } from "./profile.ts";

export class LeftBehind extends StepFailure {
  constructor(
    readonly leftover: Leftover,
    { scenario }: Session,
  ) {
    super(scenario.source, leftover.message);
  }
}

export class PluginThrew extends StepFailure {
  constructor({ part, subject, message, file, line, stack }: PluginError, { scenario }: Session) {
    const place = file === undefined ? scenario.source : { file, line };
    super(place, `the ${part} has thrown${subject ? ` on ${subject}` : ""}: ${message}`, { stack });
  }
}

/** For a world that has recovered. What the undisturbed run has too is the scenario's own doing. */
export async function checkAtRest(session: Session, undisturbed: Profile): Promise<void> {
  const { world, driver } = session;
  const thrown = pluginErrorsOf(world).find((error) => !undisturbed.throws.has(siteOf(error)));
  if (thrown) throw new PluginThrew(thrown, session);
  const blamable = () => leftoversOf(world).find(({ identity }) => !undisturbed.leftovers.has(identity));
  if (!blamable()) return;
  await driver.waitUntil(world.now() + PATIENCE, async () => !blamable());
  const leftover = blamable();
  if (leftover) throw new LeftBehind(leftover, session);
}
