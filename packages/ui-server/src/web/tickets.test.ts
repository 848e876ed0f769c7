import { expect, onTestFinished, test, vi } from "vitest";
import { refusalOf } from "./guards.ts";
import { Tickets } from "./tickets.ts";

test("a ticket admits once, and not after two minutes", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const tickets = new Tickets();
  const statusOf = (url) => refusalOf({ url, headers: { host: "127.0.0.1" } }, "token", tickets)?.statusCode ?? 200;
  const [prompt, late] = [tickets.issue(), tickets.issue()];

  vi.advanceTimersByTime(119_999);
  const younger = tickets.issue();
  expect([statusOf(prompt), statusOf(prompt)]).toEqual([200, 401]);

  vi.advanceTimersByTime(1);
  expect([statusOf(late), statusOf(younger)]).toEqual([401, 200]);
});
