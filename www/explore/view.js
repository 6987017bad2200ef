// Explore: one case with its reason, beside the table of its neighbours.
import { startMatch } from "../../pkg/index.js";
import { keysOf, linkTo, record } from "../address.js";
import { button, choice, download, el, fill, messageOf, row, swatch } from "../dom.js";
import { caseFields, numberField } from "../fields.js";
import { byWinner, lookOf } from "../games/index.js";
import { isSuperseded, Tasks } from "../tasks.js";
import { Camera, ZOOMS } from "./camera.js";
import { asCsv, asPng } from "./export.js";
import { planeGrid, wrappedGrid } from "./grid.js";
import { OutcomeTable } from "./table.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/index.js").Explanation} Explanation */

const USUAL_WIDTH = 16n;
const WIDEST = 2048n;

/** Browsers limit how often the address may change, so a pan is recorded when it pauses. */
const PAUSE_MS = 200;

/** @type {(game: GameInfo, values: bigint[]) => boolean} */
const isPlayable = (game, values) => {
  try {
    return startMatch(game.id, ...values).winner === null;
  } catch {
    return false;
  }
};

/**
 * Lets a line break before an equation rather than inside it.
 * @type {(text: string) => import("../dom.js").Child[]}
 */
const keepingSums = (text) =>
  text.split(/(\S+(?: [=+] \S+)+)/).map((part, i) => (i % 2 ? el("span", { class: "sum" }, part) : part));

/** @type {(game: GameInfo, values: bigint[], explanation: Explanation) => import("../dom.js").Child[]} */
const verdictOf = (game, values, { verdict, winner, reason }) => [
  el("p", { class: "headline" }, swatch(winner), verdict === game.players[winner] ? `${verdict} wins` : verdict),
  el("p", {}, verdict !== game.players[winner] && `${game.players[winner]} wins. `, ...keepingSums(reason)),
  isPlayable(game, values) &&
    el("p", {}, el("a", { href: linkTo(game, "play", keysOf(game, values)) }, "Play this case")),
];

/** @type {import("../main.js").View} */
export const showExplore = (root, game, keys, signal) => {
  const look = lookOf(game);
  const names = game.fields.map(({ name }) => name);
  const isWrapped = names.length === 1;
  const colourings = { winner: byWinner(game, look), detail: look.detail };
  const tasks = new Tasks("Counting primes…", signal);
  const status = el("div", { role: "status", class: "verdict" });
  const form = caseFields(game, keys, look.example, (isFirstEdit) => update(isFirstEdit));
  const widthField = numberField("Row width", "", keys.width ?? `${USUAL_WIDTH}`);
  const gridNow = () =>
    isWrapped ? wrappedGrid(names[0], widthField.read(1n, WIDEST) ?? USUAL_WIDTH) : planeGrid(names);

  let show = /** @type {"winner" | "detail"} */ (keys.show === "detail" && look.detail ? "detail" : "winner");
  let values = look.example;
  let isPanned = false;
  let pause = 0;
  /** @type {{ low: bigint, high: bigint } | undefined} */
  let boundary;

  const grid = gridNow();
  const camera = new Camera(grid.size, ZOOMS.find((zoom) => `${zoom}` === keys.zoom) ?? look.zoom);
  /** @type {import("./paint.js").Scene} */
  const scene = {
    grid,
    camera,
    colouring: colourings[show] ?? colourings.winner,
    showsValues: isWrapped && show === "winner",
  };

  /** @type {(isStep: boolean) => void} */
  const save = (isStep) => {
    const settings = {
      zoom: camera.zoom === look.zoom ? undefined : `${camera.zoom}`,
      show: show === "winner" ? undefined : show,
      width: isWrapped && scene.grid.size[0] !== USUAL_WIDTH ? `${scene.grid.size[0]}` : undefined,
      at: isPanned
        ? camera
            .cellAt(camera.middle)
            .map((index) => index + 1n)
            .join()
        : undefined,
    };
    if (!signal.aborted) record(linkTo(game, "explore", { ...keysOf(game, values), ...settings }), isStep);
  };

  /** @type {(error: unknown) => undefined} */
  const showProblem = (error) => {
    if (isSuperseded(error)) return;
    const { code } = Object(error);
    if (code === "cancelled")
      fill(
        status,
        el("p", {}, "Cancelled before the count ended."),
        button("Try again", () => update(false)),
      );
    else
      fill(
        status,
        code === "undecided" && el("p", { class: "headline" }, swatch("undecided"), "Too close to call"),
        el("p", {}, messageOf(error)),
      );
    status.ariaBusy = "false";
  };

  const jumpToBoundary = async () => {
    const goTo = (/** @type {bigint} */ row) => {
      form.write([values[0], row || 1n]);
      update(true);
      table.canvas.focus();
    };
    if (!boundary) return;
    const { low, high } = boundary;
    try {
      // A case between the bounds is a close call, which is counted exactly where that is possible.
      goTo(look.boundary?.(await tasks.run("explain", game.id, values[0], low || 1n))?.high ?? high);
    } catch (error) {
      if (Object(error).code === "undecided") goTo(high);
      else showProblem(error);
    }
  };
  const jump = button("Jump to the boundary", jumpToBoundary, { class: "jump primary", hidden: true });

  const table = new OutcomeTable(scene, {
    names,
    fetch: (area) => tasks.run("outcomeTable", game.id, { ...area, show }).catch(showProblem),
    onPick(picked, isStep) {
      form.write(picked);
      update(isStep);
    },
    onMove() {
      isPanned = true;
      clearTimeout(pause);
      pause = setTimeout(() => save(false), PAUSE_MS);
    },
    onDraw() {
      const cells = scene.outcomes?.cells;
      jump.hidden = !(boundary && cells && !cells.includes(cells[0] ? 0 : 1));
    },
  });

  /** @type {(isStep: boolean | undefined, centre?: import("./grid.js").Cell) => void} */
  const update = (isStep, centre) => {
    tasks.supersede();
    const typed = form.read();
    if (typed) {
      values = typed;
      scene.current = scene.grid.cellOf(values);
      if (centre || !camera.shows(scene.current)) {
        camera.centreOn(centre ?? scene.current);
        isPanned = Boolean(centre);
      }
      if (isStep !== undefined) save(isStep);
      status.ariaBusy = "true";
      tasks.run("explain", game.id, ...typed).then((explanation) => {
        boundary = look.boundary?.(explanation);
        fill(status, ...verdictOf(game, typed, explanation));
        status.ariaBusy = "false";
      }, showProblem);
    } else {
      showProblem("Correct the value to see who wins.");
    }
    table.refresh(true);
  };

  widthField.input.addEventListener("input", () => {
    if (widthField.read(1n, WIDEST) === undefined) return;
    scene.grid = gridNow();
    camera.limits = scene.grid.size;
    camera.centreOn(scene.grid.cellOf(values));
    isPanned = false;
    table.reset();
    update(false);
  });

  const colourChoice =
    look.detail &&
    choice("Colour by", { winner: colourings.winner.name, detail: look.detail.name }, show, (value) => {
      show = value === "detail" ? "detail" : "winner";
      Object.assign(scene, { colouring: colourings[show], showsValues: isWrapped && show === "winner" });
      table.reset();
      save(false);
    });
  const tools = row(
    button("−", () => table.zoom(-1), { "aria-label": "Zoom out", class: "square" }),
    button("+", () => table.zoom(1), { "aria-label": "Zoom in", class: "square" }),
    button("Save PNG", () => asPng(table.canvas, scene).then((png) => png && download(`${game.id}.png`, png))),
    button("Save CSV", () => download(`${game.id}.csv`, asCsv(scene))),
  );
  fill(
    root,
    el(
      "section",
      { class: "card stack", "aria-label": "The case" },
      ...form.fields.map(({ element }) => element),
      status,
      tasks.element,
      el(
        "p",
        { class: "hint tip" },
        "Click any cell to explain it, or type a value such as 10^9+7 or 2^64-1 to go there.",
      ),
    ),
    el(
      "section",
      { class: "card stack", "aria-label": "Outcome table" },
      el(
        "div",
        { class: "toolbar" },
        colourChoice ?? el("h2", {}, "Who wins each case"),
        isWrapped && widthField.element,
        tools,
      ),
      el("div", { class: "plot" }, table.canvas, jump),
      el("div", { class: "key" }, table.legend, table.caption),
      table.alternative,
    ),
  );
  table.attach(signal);
  const at = /^(\d{1,20}),(\d{1,20})$/.exec(keys.at ?? "");
  update(undefined, at ? [BigInt(at[1]) - 1n, BigInt(at[2]) - 1n] : undefined);
};
