// Makes a failing input small. A case is one line of it.

export type Fails = (cases: string[]) => Promise<boolean>;

/** Below this many cases, it is worth a run to try without each one. */
const FEW_CASES = 12;

/** The least count from 1 to `failing` that fails, given that `failing` does. */
async function bisect(failing: number, fails: (count: number) => Promise<boolean>): Promise<number> {
  let passing = 0;
  let least = failing;
  while (least - passing > 1) {
    const middle = (passing + least) >> 1;
    if (await fails(middle)) least = middle;
    else passing = middle;
  }
  return least;
}

async function fewerCases(all: string[], suspect: number | undefined, fails: Fails): Promise<string[]> {
  if (suspect !== undefined && (await fails([all[suspect]]))) return [all[suspect]];
  const start = all.slice(0, await bisect(all.length, (count) => fails(all.slice(0, count))));
  let cases = start.slice(-(await bisect(start.length, (count) => fails(start.slice(-count)))));
  // What is left fails only together, as when state leaks from one case into another.
  if (cases.length > 2 && (await fails([cases[0], cases[cases.length - 1]])))
    return [cases[0], cases[cases.length - 1]];
  for (let i = cases.length - 2; i > 0 && cases.length <= FEW_CASES; i--) {
    const without = cases.toSpliced(i, 1);
    if (await fails(without)) cases = without;
  }
  return cases;
}

/** Bisects in powers of two, which keeps a value's parity until the last step. */
async function smallerValue(start: bigint, fails: (value: bigint) => Promise<boolean>): Promise<bigint> {
  for (let tiny = 1n; tiny <= 4n && tiny < start; tiny++) if (await fails(tiny)) return tiny;
  let value = start;
  for (let step = 1n << BigInt(start.toString(2).length - 1); step > 0n; step >>= 1n) {
    if (value - step > 4n && (await fails(value - step))) value -= step;
  }
  return value;
}

async function smallerValues(only: string, fails: Fails): Promise<void> {
  const values = only.split(" ").map(BigInt);
  // One value may shrink further once another has, so this goes round until none does.
  for (let field = 0, settled = 0; settled < values.length; field = (field + 1) % values.length) {
    const smaller = await smallerValue(values[field], (value) => fails([values.with(field, value).join(" ")]));
    settled = smaller < values[field] ? 1 : settled + 1;
    values[field] = smaller;
  }
}

/**
 * Calls `fails` on ever smaller inputs. The last one that it confirms is the smallest found.
 * `suspect` is the index of a case known to be answered wrongly.
 */
export async function shrink(cases: string[], suspect: number | undefined, fails: Fails): Promise<void> {
  const few = await fewerCases(cases, suspect, fails);
  if (few.length === 1) await smallerValues(few[0], fails);
}
