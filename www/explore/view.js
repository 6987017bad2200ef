// Explore: one case with its reason, beside the table of its neighbours.
import { keysOf, linkTo, record } from "../address.js";
import { button, choice, download, el, fill, messageOf, row } from "../dom.js";
import { caseFields, numberField } from "../fields.js";
import { byWinner, lookOf } from "../games/index.js";
import { isSuperseded, Tasks } from "../tasks.js";
import { Camera, ZOOMS } from "./camera.js";
import { asCsv, asPng } from "./export.js";
import { planeGrid, wrappedGrid } from "./grid.js";
import { OutcomeTable } from "./table.js";
import { refusalOf, verdictOf } from "./verdict.js";

/** A phone has room for about ten cells of this size. */
const NARROW = { query: "(width < 36rem)", zoom: 24, width: 10n };
const USUAL_WIDTH = 16n;
const WIDEST = 2048n;

/** Browsers limit how often the address may change, so a pan is recorded when it pauses. */
const PAUSE_MS = 200;

/** @type {import("../main.js").View} */
export const showExplore = (root, game, keys, signal) => {
  const look = lookOf(game);
  const names = game.fields.map(({ name }) => name);
  const isWrapped = names.length === 1;
  const usual = matchMedia(NARROW.query).matches ? NARROW : { zoom: look.zoom, width: USUAL_WIDTH };
  const colourings = { winner: byWinner(game, look), detail: look.detail };
  const tasks = new Tasks("Counting primes…", signal);
  const status = el("div", { role: "status", class: "verdict" });
  const tableProblem = el("div", { class: "row", "aria-live": "polite" });
  const form = caseFields(game, keys, look.example, (isFirstEdit) => update(isFirstEdit));
  const widthField = numberField("Row width", "", keys.width ?? `${usual.width}`);
  const gridNow = () =>
    isWrapped ? wrappedGrid(names[0], widthField.read(1n, WIDEST) ?? usual.width) : planeGrid(names);

  let show = /** @type {"winner" | "detail"} */ (keys.show === "detail" && look.detail ? "detail" : "winner");
  let values = look.example;
  let isPanned = false;
  let pause = 0;
  /** @type {{ low: bigint, high: bigint } | undefined} */
  let boundary;

  const grid = gridNow();
  const camera = new Camera(grid.size, ZOOMS.find((zoom) => `${zoom}` === keys.zoom) ?? usual.zoom);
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
      zoom: camera.zoom === usual.zoom ? undefined : `${camera.zoom}`,
      show: show === "winner" ? undefined : show,
      // The usual width depends on the screen, and `at` means another place at another width.
      width: isWrapped && (isPanned || scene.grid.size[0] !== usual.width) ? `${scene.grid.size[0]}` : undefined,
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
    fill(status, ...refusalOf(error), Object(error).code === "cancelled" && button("Try again", () => update(false)));
    status.ariaBusy = "false";
  };

  /** @type {(error: unknown) => undefined} */
  const showTableProblem = (error) => {
    if (isSuperseded(error)) return;
    fill(
      tableProblem,
      `The table is incomplete. ${messageOf(error)}`,
      button("Draw it again", () => table.refresh(true)),
    );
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
    fetch: (area) =>
      tasks.run("outcomeTable", game.id, { ...area, show }).then((cells) => {
        fill(tableProblem);
        return cells;
      }, showTableProblem),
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
      jump.hidden = !(boundary && cells?.every((cell) => cell === cells[0]));
    },
  });

  /** @type {(isStep: boolean | undefined, centre?: import("./grid.js").Cell) => void} */
  const update = (isStep, centre) => {
    tasks.supersede();
    boundary = undefined;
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
        table.refresh();
      }, showProblem);
    } else {
      showProblem("Correct the value to see who wins.");
    }
    table.refresh(true);
  };

  const rewrap = () => {
    if (widthField.read(1n, WIDEST) === undefined) return;
    scene.grid = gridNow();
    camera.limits = scene.grid.size;
    camera.centreOn(scene.grid.cellOf(values));
    isPanned = false;
    table.reset();
    update(true);
  };
  widthField.input.addEventListener("input", rewrap);
  const fitWidth = () => {
    widthField.input.value = `${Math.max(1, Math.min(Number(WIDEST), Math.floor(camera.extent[0] / camera.cellSize)))}`;
    rewrap();
  };

  const colourChoice =
    look.detail &&
    choice("Colour by", { winner: colourings.winner.name, detail: look.detail.name }, show, (value) => {
      show = value === "detail" ? "detail" : "winner";
      Object.assign(scene, { colouring: colourings[show], showsValues: isWrapped && show === "winner" });
      table.reset();
      save(true);
    });
  /** @type {(extension: string, make: () => Promise<Blob | null>) => Promise<void>} */
  const saveAs = async (extension, make) => {
    const file = (await table.complete()) && (await make());
    if (file) download(`${game.id}.${extension}`, file);
  };
  const savers = row(
    button("Save PNG", () => saveAs("png", () => asPng(table.canvas, scene))),
    button("Save CSV", () => saveAs("csv", async () => asCsv(scene))),
  );
  const tools = row(
    button("−", () => table.zoom(-1), { "aria-label": "Zoom out", class: "square" }),
    button("+", () => table.zoom(1), { "aria-label": "Zoom in", class: "square" }),
  );
  fill(
    root,
    el(
      "section",
      { class: "card stack", "aria-label": "The case" },
      ...form.fields.map(({ element }) => element),
      tasks.element,
      status,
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
        isWrapped &&
          row(widthField.element, button("Fit", fitWidth, { "aria-label": "Fit the row width to the view" })),
        tools,
      ),
      tableProblem,
      el("div", { class: "plot" }, table.canvas, jump),
      table.chosen,
      el("div", { class: "key" }, table.legend, table.caption),
      el("div", { class: "extras" }, table.alternative, savers),
    ),
  );
  table.attach(signal);
  const at = /^(\d{1,20}),(\d{1,20})$/.exec(keys.at ?? "");
  update(undefined, at ? [BigInt(at[1]) - 1n, BigInt(at[2]) - 1n] : undefined);
};
