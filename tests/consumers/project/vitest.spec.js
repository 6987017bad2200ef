import { expect, test } from "vitest";
import { result } from "./use.js";

test("answers", () => expect(result).toBe(process.env.EXPECTED));
