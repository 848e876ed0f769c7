import type { ChangeDetail, ObjectDetail } from "./details.ts";
import type { FleetView } from "./fleet.ts";
import type { Lesson, Recording, Rerun } from "./recording.ts";
import type { ChangeRow, TimelineWindow } from "./timeline.ts";

interface About {
  /** The id of a recording. */
  readonly recording: string;
}

/** All that the page can ask. Each is `POST /api/NAME` with its argument as JSON; a refusal is `{error}`. */
export interface Questions {
  /** What the command was given to open, if anything, and the lessons. A scenario is read and run anew each time. */
  start(nothing: object): {
    readonly recording?: Recording;
    readonly lessons: readonly Lesson[];
    /** If the command was given a file or a folder with several scenarios: its path. They then take the lessons' place. */
    readonly listing?: string;
  };
  openLesson(which: { readonly lesson: string }): Recording;
  /** Runs the scenario of a recording again, into a new one. A request that is aborted stops its run. */
  rerun(how: About & Rerun): Recording;
  /** Of a live world: answers once it has changes after this version, or after a while. */
  follow(since: About & { readonly version: number }): Recording;
  fleet(when: About & { readonly version: number; readonly unfolded: readonly string[] }): FleetView;
  timeline(span: About & { readonly from: number; readonly to: number; readonly columns: number }): TimelineWindow;
  /** The nearest changes after or before a version, nearest first, without Events. */
  changes(
    which: About & { readonly version: number; readonly direction: "after" | "before"; readonly count: number },
  ): readonly ChangeRow[];
  change(which: About & { readonly version: number }): ChangeDetail;
  object(which: About & { readonly uid: string; readonly version: number }): ObjectDetail;
}

export type Argument<Name extends keyof Questions> = Parameters<Questions[Name]>[0];
export type Answer<Name extends keyof Questions> = ReturnType<Questions[Name]>;
