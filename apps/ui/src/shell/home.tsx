import "./home.css";
import type { Answer } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";
import { GIVEN, placeOf } from "./place.ts";

export function Home({ start: { recording, lessons, listing } }: { readonly start: Answer<"start"> }) {
  return (
    <main class="home">
      <h1>
        {listing === undefined ? "Watch Kubernetes controllers work, one change at a time" : `Scenarios in ${listing}`}
      </h1>
      <p class="muted">
        {listing === undefined
          ? "Each lesson is a small simulated cluster. Predict what will happen, step through it, and see who did what and why. Then edit it and run it again."
          : "Choose one to run it and step through its changes."}
      </p>
      {recording && (
        <a class="button" href={GIVEN}>
          <Icon name="left" /> Back to {recording.title}
        </a>
      )}
      <ol aria-label={listing === undefined ? "Lessons" : "Scenarios"}>
        {lessons.map(({ id, title, description }, index) => (
          <li key={id}>
            <a href={placeOf(id)}>
              <span class="number">{index + 1}</span>
              <h2>{title}</h2>
              {description && <p class="muted">{description}</p>}
            </a>
          </li>
        ))}
      </ol>
      <p class="muted">
        To open a scenario, a trace or a finding of your own, run <code>orrery ui FILE</code>.
      </p>
    </main>
  );
}
