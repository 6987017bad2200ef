// Wrong answers in words, for `check` and `stress`.
import { explain, type GameInfo, type Mismatch, type Report } from "prime-games";
import { printable } from "./terminal.js";

export function describeMismatch(game: GameInfo, { case: number, line, values, expected, got }: Mismatch): string {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : `"${printable(got)}"`;
  const reason = got === null ? "" : `  ${explain(game.id, ...values).reason}\n`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}\n${reason}`;
}

export function describePattern({ pattern, cases, wrong }: Report): string {
  if (!pattern) return "";
  const others = `${wrong - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.\n`;
}
