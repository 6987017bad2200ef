// The link to the newest work in each view of each game, which is where its tab leads.
// Back into another view only visits old work. Back within a view is an undo, unless it goes on out of that view.
import { recall, remember } from "./session.js";

/** The plain link of the view in sight. */
let view = "";
/** Whether that view shows its newest work. */
let isNewest = false;
/** @type {string | undefined} Its newest link before Back undid some of it. */
let beforeUndo;

/** @type {(plainLink: string) => string | undefined} */
export const newestLink = recall;

/** @type {(plainLink: string, link: string, isReturn: boolean) => void} A return is by Back, Forward or a reload. */
export const noteArrival = (plainLink, link, isReturn) => {
  if (isReturn && plainLink === view) {
    if (isNewest) beforeUndo ??= newestLink(view);
    return;
  }
  if (isReturn && beforeUndo) remember(view, beforeUndo);
  view = plainLink;
  isNewest = !isReturn || link === (newestLink(view) ?? link);
  beforeUndo = undefined;
};

/** @type {(link: string, isEdit: boolean) => void} */
export const noteLink = (link, isEdit) => {
  if (isEdit) {
    isNewest = true;
    beforeUndo = undefined;
  }
  if (isNewest) remember(view, link);
};
