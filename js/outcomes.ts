// Cases that are already values, a column for each field.
import { largestValue, mostCases } from "#generated/games";
import { branded, isPrimeGamesError } from "./errors.js";
import { call } from "./instance.js";
import { copyOf, ensureAttached, isWide, splitOptions } from "./options.js";
import { games } from "./strategy.js";
import type { Column, Columns, CountOptions, GameId } from "./types.js";

const isColumn = (value: unknown): value is Column =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The module takes these kinds as they are, and reading one runs none of the caller's code. */
const isDirect = (column: Column): column is Uint32Array | BigUint64Array =>
  ArrayBuffer.isView(column) &&
  [Uint32Array.prototype, BigUint64Array.prototype].includes(Object.getPrototypeOf(column));

const hasZero = (column: Uint32Array | BigUint64Array): boolean =>
  (column instanceof Uint32Array ? column.indexOf(0) : column.indexOf(0n)) >= 0;

function wholeValue(value: unknown, index: number, field: string): bigint {
  try {
    return call((wasm) => wasm.wholeNumber(`${field} at index ${index}`, value, 1n, largestValue));
  } catch (error) {
    throw isPrimeGamesError(error) ? Object.assign(error, { field, index }) : error;
  }
}

function ensureUnchanged(column: Column, cases: number, field: string): void {
  if (column.length === cases) return;
  const message = `The column for ${field} went from ${cases} values to ${column.length} while it was read. Pass a copy.`;
  throw branded(new RangeError(message), "invalid-value");
}

/** A checked copy. Only an odd value costs a call. */
function widened(column: Column, cases: number, field: string): BigUint64Array {
  const wide = new BigUint64Array(cases);
  // WebAssembly runs only where the low half comes first.
  const halves = new Uint32Array(wide.buffer);
  for (let index = 0; index < cases; index++) {
    const value = column[index];
    if (!isWide(value)) {
      ensureUnchanged(column, cases, field);
      wide[index] = wholeValue(value, index, field);
    } else if (typeof value === "bigint") {
      wide[index] = value;
    } else {
      halves[2 * index] = value;
      halves[2 * index + 1] = value / 2 ** 32;
    }
  }
  return wide;
}

/** Checked copies. A getter in one column could change another, so none is passed on as it is. */
function checked(columns: Column[], cases: number, fields: string[]): (Uint32Array | BigUint64Array)[] {
  const copies = columns.map((column, at) => {
    ensureUnchanged(column, cases, fields[at]);
    return isDirect(column) && !hasZero(column) ? column.slice() : widened(column, cases, fields[at]);
  });
  for (const [at, column] of columns.entries()) ensureUnchanged(column, cases, fields[at]);
  return copies;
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
  for (const [at, column] of columns.entries()) ensureAttached(`The column for ${fields[at]}`, column);
  const cases = columns[0].length;
  if (cases > mostCases || columns.some(({ length }) => length !== cases)) {
    const lengths = fields.map((field, at) => `${field} has ${columns[at].length}`).join(" and ");
    const rule = cases > mostCases ? `at most ${mostCases} values` : "a value for each case";
    throw branded(new RangeError(`A column must have ${rule}, but ${lengths}.`), "invalid-value");
  }
  const values = columns.every(isDirect) ? columns : checked(columns, cases, fields);
  try {
    return call((wasm) => wasm.outcomes(game, values, cases, given));
  } catch (error) {
    // The module refuses a 0, and this throws in its place with the field and the index.
    if (values === columns) checked(columns, cases, fields);
    throw error;
  }
}
