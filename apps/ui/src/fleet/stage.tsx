import "./stage.css";
import "./dense.css";
import type { FleetView, Health, Recording } from "@orrery/ui-protocol";
import { useRef, useState } from "preact/hooks";
import { HEALTH_WORDS, HealthMark } from "../pieces/health-mark.tsx";
import { version } from "../state.ts";
import { useAnswer } from "../use-answer.ts";
import { Caption } from "./caption.tsx";
import { Clusters } from "./clusters.tsx";
import { Scene } from "./scene.ts";
import { useFit } from "./use-fit.ts";

export function Stage({ opened }: { readonly opened: Recording }) {
  const [unfolded, setUnfolded] = useState<readonly string[]>([]);
  const [showsParts, setShowsParts] = useState(false);
  const fleet = useAnswer("fleet", { recording: opened.id, version: version.value, unfolded });
  if (!fleet) return null;
  const change = fleet.change && fleet.change.version > opened.firstVersion ? fleet.change : undefined;
  const unfold = (id: string) => setUnfolded([...unfolded, id]);
  function foldAgain() {
    setUnfolded([]);
    setShowsParts(false);
  }
  return (
    <Scene.Provider value={{ change, unfold, showParts: () => setShowsParts(true) }}>
      <Caption change={change} opened={opened} namesCluster={fleet.clusters.length > 1} />
      <Fleet fleet={fleet} showsParts={showsParts} />
      <div class="stage-foot">
        <Legend />
        {(unfolded.length > 0 || showsParts) && (
          <button class="link" onClick={foldAgain}>
            Fold again
          </button>
        )}
      </div>
    </Scene.Provider>
  );
}

function Fleet({ fleet, showsParts }: { readonly fleet: FleetView; readonly showsParts: boolean }) {
  const frame = useRef<HTMLElement>(null);
  useFit(frame, fleet, showsParts);
  return (
    <section class="fleet" ref={frame} aria-label="Fleet" data-version={fleet.version}>
      <Clusters fleet={fleet} />
    </section>
  );
}

const HEALTHS: readonly Health[] = ["healthy", "progressing", "failing", "deleting", "done"];

function Legend() {
  return (
    <ul class="health-legend" aria-label="Legend">
      {HEALTHS.map((health) => (
        <li key={health}>
          <span aria-hidden="true">
            <HealthMark health={health} />
          </span>{" "}
          {HEALTH_WORDS[health]}
        </li>
      ))}
      <li>
        <span class="elbow" /> owns
      </li>
    </ul>
  );
}
