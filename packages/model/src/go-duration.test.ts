import { expect, test } from "vitest";
import { goDuration } from "./index.ts";

test.each([
  ["-1h30m", -5_400_000_000_000n],
  ["1.5μs", 1500n],
  ["1.9999999999999999999s", 2_000_000_000n],
  ["0.3333333333333333333h", 1_200_000_000_000n],
  ["0.123456789123m", 7_407_407_347n],
  ["-9223372036854775808ns", -(2n ** 63n)],
  ["9223372036854775808ns", undefined],
  [".s", undefined],
])("%s is as many nanoseconds as in Go", (text, nanos) => expect(goDuration(text).nanos).toBe(nanos));
