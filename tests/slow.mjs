// What `npm test` leaves to `npm run test:all`. A file that is run by name runs in full.

/** A property test may take fewer rounds then: `IS_QUICK ? 200 : 5000`. */
export const IS_QUICK = process.env.PRIME_GAMES_QUICK_TESTS === "1";

/** The options of a test that takes seconds of processor time: `test("…", SLOW, () => {})`. */
export const SLOW = { skip: IS_QUICK && "slow" };
