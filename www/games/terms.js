// Terms that more than one game uses.

export const PRIME = {
  name: "prime",
  meaning: "A whole number above 1 that only 1 and itself divide: 2, 3, 5, 7, 11 and so on.",
};

export const LOST_POSITION = {
  name: "lost position",
  meaning: "One from which the player to move loses against best play, whatever they try. Any other is won.",
};

export const JUDGE = {
  name: "judge",
  meaning: "A contest's website, which sends cases to a program and checks what it prints.",
};
