import { computed } from "@preact/signals";
import { markIndex, moveTo, recording, version } from "../state.ts";
import { Course, type Moment } from "./course.ts";

export const openCourse = computed(() => recording.value && new Course(recording.value));

/** Unlike `recording`, this stays the same while a live world grows. */
export const recordingId = computed(() => recording.value?.id);

export const present = computed<Moment>(() => {
  const moment = { version: version.value, mark: markIndex.value };
  return openCourse.value?.resolve(moment) ?? moment;
});

export const presentStep = computed(() => openCourse.value?.stepAt(present.value));

/** A lesson keeps back what comes after its next question. */
export const nextQuestion = computed(() =>
  openCourse.value?.isLesson ? openCourse.value.questionFrom(present.value) : undefined,
);

export function show(moment: Moment): void {
  moveTo(moment.version, moment.mark);
}
