// The package's results as Batch shows them, whether they come from the worker or from the page's count.

/** @typedef {import("../../pkg/index.js").Note} Note */
/** @typedef {import("../../pkg/index.js").Mismatch} Mismatch */
/** @typedef {import("../../pkg/index.js").Report} PlainReport */
/** @typedef {{ output: Blob, preview: string, cases: number, notes: Note[], ms: number }} Answers */
/** @typedef {Mismatch & { reason: string }} WrongCase */
/** @typedef {Omit<PlainReport, "mismatches" | "smallest"> & { mismatches: WrongCase[], smallest: WrongCase | null }} Report */

const PREVIEW_BYTES = 4000;

/** @type {(solve: () => Promise<{ parts: Uint8Array<ArrayBuffer>[], cases: number, notes: Note[] }>) => Promise<Answers>} */
export const answersBy = async (solve) => {
  const start = performance.now();
  const { parts, cases, notes } = await solve();
  const ms = performance.now() - start;
  const output = new Blob(parts);
  const head = new TextDecoder().decode(parts[0]?.subarray(0, PREVIEW_BYTES));
  return { output, cases, notes, ms, preview: output.size > head.length ? head.replace(/.*$/, "…") : head };
};

/** @type {(report: PlainReport, explain: (values: bigint[]) => Promise<{ reason: string }>) => Promise<Report>} */
export const withReasons = async (report, explain) => {
  /** @type {(wrong: Mismatch) => Promise<WrongCase>} */
  const withReason = async (wrong) => ({ ...wrong, reason: (await explain(wrong.values)).reason });
  // Of the cases with no answer, only the first is shown.
  const mismatches = await Promise.all(report.mismatches.slice(0, report.mistaken + 1).map(withReason));
  return { ...report, mismatches, smallest: report.smallest && (await withReason(report.smallest)) };
};
