// Cases that are already values, a column for each field.
import { branded, isPrimeGamesError } from "./errors.js";
import { call } from "./instance.js";
import { copyOf, isWide, splitOptions } from "./options.js";
import { games } from "./strategy.js";
import type { Column, Columns, CountOptions, GameId } from "./types.js";

const MOST_CASES = 20_000_000;

const isColumn = (value: unknown): value is Column =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function valueAt(column: Column, index: number, field: string): bigint {
  const value = column[index];
  try {
    return call((wasm) => wasm.wholeNumber(`${field} at index ${index}`, value, 1n, 0xffff_ffff_ffff_ffffn));
  } catch (error) {
    throw isPrimeGamesError(error) ? Object.assign(error, { field, index }) : error;
  }
}

/** The column as the module takes it. Only an odd value costs a call. */
function checked(column: Column, field: string): Uint32Array | BigUint64Array {
  // In V8, `includes` takes five times as long, which is a third of the whole call.
  if (column instanceof Uint32Array && column.indexOf(0) < 0) return column;
  if (column instanceof BigUint64Array && column.indexOf(0n) < 0) return column;
  const wide = new BigUint64Array(column.length);
  // WebAssembly runs only where the low half comes first.
  const halves = new Uint32Array(wide.buffer);
  for (let index = 0; index < wide.length; index++) {
    const value = column[index];
    if (!isWide(value)) wide[index] = valueAt(column, index, field);
    else if (typeof value === "bigint") wide[index] = value;
    else {
      halves[2 * index] = value;
      halves[2 * index + 1] = value / 2 ** 32;
    }
  }
  return wide;
}

/**
 * The outcome of each of up to 20 million cases, given as one array or typed array a field: 1 where the first
 * player wins, 0 where the second does, and 255 for a close call above `countLimit`.
 */
export function outcomes<G extends GameId>(
  game: G,
  ...columns: [...columns: Columns<G>, options: CountOptions | undefined]
): Uint8Array;
/** The outcome of each case, with exact counts up to X = 10^15. */
export function outcomes<G extends GameId>(game: G, ...columns: Columns<G>): Uint8Array;
export function outcomes(game: GameId, ...rest: unknown[]): Uint8Array {
  call((wasm) => wasm.ensureGame(game));
  const fields = games.flatMap(({ id, fields }) => (id === game ? fields.map(({ name }) => name) : []));
  const [columns, options] = splitOptions<CountOptions>(rest, fields.length);
  const given = copyOf(options, "countLimit");
  if (columns.length !== fields.length || !columns.every(isColumn)) {
    const wanted = `outcomes takes an array or a typed array for ${fields.join(" and one for ")}`;
    const fault = fields.find((_, at) => !isColumn(columns[at]));
    const found = fault ? `there is none for ${fault}` : `${columns.length} were given`;
    throw branded(new TypeError(`In ${game}, ${wanted}, but ${found}.`), "invalid-type");
  }
  const cases = columns[0].length;
  if (cases > MOST_CASES || columns.some(({ length }) => length !== cases)) {
    const lengths = fields.map((field, at) => `${field} has ${columns[at].length}`).join(" and ");
    const rule = cases > MOST_CASES ? `at most ${MOST_CASES} values` : "a value for each case";
    throw branded(new RangeError(`A column must have ${rule}, but ${lengths}.`), "invalid-value");
  }
  const values = columns.map((column, at) => checked(column, fields[at]));
  return call((wasm) => wasm.outcomes(game, values, cases, given));
}
