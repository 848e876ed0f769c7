import { expect, test } from "vitest";
import { paragraphsOf } from "./paragraphs.ts";

const plain = (text) => paragraphsOf(text).map((runs) => runs.map((run) => run.text).join(""));

test("a folded and a literal block give the same paragraphs", () => {
  expect(plain("One pod.\nTwo pods.\n")).toEqual(["One pod.", "Two pods."]);
  expect(plain("One\npod.\n\nTwo pods.\n")).toEqual(["One\npod.", "Two pods."]);
});

test("backticks in pairs set off code, and nothing else is markup", () => {
  expect(paragraphsOf("Set `replicas` <b>to</b> `3")).toEqual([
    [
      { text: "Set ", isCode: false },
      { text: "replicas", isCode: true },
      { text: " <b>to</b> `3", isCode: false },
    ],
  ]);
});
