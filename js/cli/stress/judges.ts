// The time that each game's judge allows.
import type { GameId } from "prime-games";

interface Judge {
  name: string;
  seconds: number;
  /** What the limit is multiplied by, for the languages that get more. */
  factors: Partial<Record<string, number>>;
}

/** The limits of `dota`'s judge are not known. */
const JUDGES: Partial<Record<GameId, Judge>> = {
  shakti: { name: "SPOJ", seconds: 1, factors: {} },
  "chef-divyam": { name: "CodeChef", seconds: 1, factors: { Java: 2, PyPy: 2, Python: 5 } },
};

/** This machine may be slower than the judge's. */
export const LEAST_DEFAULT_SECONDS = 2;

/** The judge's limit for a language, and a sentence that gives it. */
export function allowance(game: GameId, language = ""): { seconds: number; words: string } | undefined {
  const judge = JUDGES[game];
  if (!judge) return undefined;
  const factor = judge.factors[language];
  const seconds = judge.seconds * (factor ?? 1);
  return { seconds, words: `${judge.name} allows ${seconds} s${factor ? ` for ${language}` : ""}.` };
}

export const defaultSeconds = (game: GameId, language?: string): number =>
  Math.max(LEAST_DEFAULT_SECONDS, allowance(game, language)?.seconds ?? 0);
