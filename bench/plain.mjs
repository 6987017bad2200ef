// The JavaScript peer: typed arrays, four digits a step, no validation, clean input within the judges' limits.

/** @type {(limit: number) => Int32Array} */
export const primeCounts = (limit) => {
  const composite = new Uint8Array(limit + 1);
  for (let p = 2; p * p <= limit; p++) if (!composite[p]) for (let m = p * p; m <= limit; m += p) composite[m] = 1;
  const counts = new Int32Array(limit + 1);
  for (let x = 2; x <= limit; x++) counts[x] = counts[x - 1] + (composite[x] ^ 1);
  return counts;
};

/**
 * Bit i is set when 2i + 1 is composite. Sieved in segments that fit the cache.
 * @type {(limit: number) => Int32Array}
 */
export const oddComposites = (limit) => {
  const bits = (limit >>> 1) + 1;
  const words = new Int32Array((bits >>> 5) + 1);
  /** @type {number[]} */
  const primes = [];
  for (let p = 3; p * p <= limit; p += 2) if (primes.every((q) => p % q)) primes.push(p);
  const next = Int32Array.from(primes, (p) => (p * p) >>> 1);
  for (let low = 0; low < bits; low += 1 << 18) {
    const high = Math.min(bits, low + (1 << 18));
    for (let k = 0; k < primes.length; k++) {
      const p = primes[k];
      let i = next[k];
      for (; i < high; i += p) words[i >>> 5] |= 1 << i;
      next[k] = i;
    }
  }
  return words;
};

const BLOCK = 2048;
const SCALE = Int32Array.of(1, 10, 100, 1000);

/** @type {(word: number) => number} */
const fourDigits = (word) => Math.imul((Math.imul(word & 0x0f0f0f0f, 2561) >>> 8) & 0x00ff00ff, 6553601) >>> 16;

/**
 * May look three bytes past the last number.
 * @type {(view: DataView, start: number, values: Int32Array, count: number) => number}
 */
const readWords = (view, start, values, count) => {
  let at = start;
  for (let i = 0; i < count; i++) {
    let value = 0;
    let word = view.getInt32(at, true);
    while ((word & 0x10101010) === 0x10101010) {
      value = (Math.imul(value, 10000) + fourDigits(word)) | 0;
      at += 4;
      word = view.getInt32(at, true);
    }
    const stops = ~word & 0x10101010;
    const digits = (31 - Math.clz32(stops & -stops)) >> 3;
    values[i] = Math.imul(value, SCALE[digits]) + fourDigits((word << (24 - 8 * digits)) << 8);
    at += digits + 1;
  }
  return at;
};

/** @type {(input: Uint8Array, start: number, values: Int32Array, count: number) => number} */
const readBytes = (input, start, values, count) => {
  let at = start;
  for (let i = 0; i < count; i++) {
    let value = 0;
    for (let c = input[at++]; c >= 48; c = input[at++]) value = (value * 10 + c - 48) | 0;
    values[i] = value;
  }
  return at;
};

/** @typedef {(values: Int32Array, count: number, table: Int32Array, sink: DataView, start: number) => number} Answer */
/** @typedef {(input: Uint8Array, table: Int32Array) => Uint8Array} Solver */

/** @type {(arity: number, longest: number, answer: Answer) => Solver} */
const solver = (arity, longest, answer) => (input, table) => {
  const source = new DataView(input.buffer, input.byteOffset, input.length);
  const values = new Int32Array(BLOCK);
  let at = readBytes(input, 0, values, 1);
  const output = new Uint8Array(values[0] * longest + 8);
  const sink = new DataView(output.buffer);
  let end = 0;
  for (let left = values[0] * arity; left > 0; left -= BLOCK) {
    const count = Math.min(left, BLOCK);
    at = left > BLOCK + 2 ? readWords(source, at, values, count) : readBytes(input, at, values, count);
    end = answer(values, count, table, sink, end);
  }
  return output.subarray(0, end);
};

/** @type {(width: number, ...lines: string[]) => Int32Array} */
const packed = (width, ...lines) =>
  new Int32Array(new TextEncoder().encode(lines.map((line) => `${line}\n`.padEnd(width)).join("")).buffer);
const SHAKTI = packed(20, "Thankyou Shaktiman", "Sorry Shaktiman");
const DOTA = packed(12, "God Li", "Master Qiu");
const CHEF = packed(8, "Chef", "Divyam");

/** @type {(composites: Int32Array, total: number) => number} */
const hits = (composites, total) => {
  if (total < 3) return 1;
  const i = total >>> 1;
  const composite = (composites[i >>> 5] >>> i) & 1;
  const twoBelow = (composites[(i - 1) >>> 5] >>> (i - 1)) & 1;
  return 2 + (total & 1) * (composite - 1 + (composite & twoBelow));
};

/** Each game's solver, and how to make the table that it needs. */
export const peers = {
  shakti: {
    table: () => new Int32Array(),
    solve: solver(1, 19, (values, count, _table, sink, start) => {
      let end = start;
      for (let i = 0; i < count; i++) {
        const second = values[i] & 1;
        for (let k = 0; k < 5; k++) sink.setInt32(end + 4 * k, SHAKTI[5 * second + k], true);
        end += 19 - 3 * second;
      }
      return end;
    }),
  },
  dota: {
    table: () => oddComposites(1e8),
    solve: solver(2, 11, (values, count, composites, sink, start) => {
      let end = start;
      for (let i = 0; i < count; i++) values[i] = hits(composites, values[i]);
      for (let i = 0; i < count; i += 2) {
        const second = (values[i] - values[i + 1]) >>> 31;
        for (let k = 0; k < 3; k++) sink.setInt32(end + 4 * k, DOTA[3 * second + k], true);
        end += 7 + 4 * second;
      }
      return end;
    }),
  },
  "chef-divyam": {
    table: () => primeCounts(1e6),
    solve: solver(2, 7, (values, count, counts, sink, start) => {
      let end = start;
      for (let i = 0; i < count; i += 2) {
        const second = (values[i + 1] - counts[values[i]]) >>> 31;
        sink.setInt32(end, CHEF[2 * second], true);
        sink.setInt32(end + 4, CHEF[2 * second + 1], true);
        end += 5 + 2 * second;
      }
      return end;
    }),
  },
};
