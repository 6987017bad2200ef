import { expect, test } from "vitest";
import { counted } from "./count.js";
import { result } from "./use.js";

test("answers", async () => {
  expect([result, await counted()]).toEqual([process.env.EXPECTED, process.env.COUNTED]);
});
