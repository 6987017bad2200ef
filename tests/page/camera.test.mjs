// What is in view, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { LARGEST_ZOOM, Lens, mapFromOrigin } from "../../www/explore/camera.js";
import { gridOf } from "../../www/explore/grid.js";
import { MAX, random } from "../support.mjs";

const [rows, plane] = [gridOf(games[0], 7n), gridOf(games[1])];
const SCREEN = { extent: [850, 492], ratio: 1 };
const STOPS = [
  [10n ** 6n, 80_000n],
  [MAX, 10n ** 17n],
];

const through = (lens, camera) => new Lens(camera, lens.grid, lens.screen);

/** Tables far from the grid's edges, at every magnitude and on all sorts of screen, each with a point on it. */
function* tables() {
  const next = random(20);
  for (let i = 0; i < 300; i++) {
    const at = [0, 1].map(() => 10_000n + (BigInt(next(2 ** 30)) << BigInt(next(34))));
    const screen = { extent: [200 + next(1500), 200 + next(900)], ratio: [1, 1.5, 2][next(3)] };
    const lens = new Lens({ at, zoom: 2 + next(LARGEST_ZOOM - 1) }, plane, screen);
    yield { lens, next, point: screen.extent.map((length) => next(length) + 0.25) };
  }
}

test("a case has one cell, and the last row stops at the last value", () => {
  for (const n of [1n, 7n, 8n, MAX]) assert.deepEqual(rows.caseAt(rows.cellOf([n])), [n]);
  assert.deepEqual(plane.caseAt(plane.cellOf([MAX, 1n])), [MAX, 1n]);
  const [column, row] = rows.cellOf([MAX]);
  assert.deepEqual([rows.caseAt([column + 1n, row]), plane.caseAt([-1n, 0n])], [undefined, undefined]);
});

test("every point is in a cell that is shown, and a cell's middle is in that cell", () => {
  for (const { lens, point } of tables()) {
    const cell = lens.cellAt(point);
    assert.ok(lens.shows(cell) && lens.shows(lens.camera.at));
    assert.deepEqual(lens.cellAt(lens.middleOf(cell)), cell);
  }
});

test("the cells that count as seen are those whose middles are in view", () => {
  for (const { lens: still, next } of tables()) {
    const lens = through(still, still.panned([next(64) + 0.3, next(64) + 0.3]));
    for (const [axis, { first, count }] of lens.seen.entries()) {
      const isInView = (index) => {
        const middle = lens.middleOf([index, index])[axis];
        return middle >= 0 && middle <= lens.screen.extent[axis];
      };
      assert.deepEqual([first - 1n, first, first + count - 1n, first + count].map(isInView), [
        false,
        true,
        true,
        false,
      ]);
    }
  }
});

test("a pan moves every cell by its distance, and a zoom keeps the cell under the pointer", () => {
  for (const { lens, next, point } of tables()) {
    const [cell, distance] = [lens.cellAt(point), [next(600) - 300, next(600) - 300]];
    const moved = through(lens, lens.panned(distance)).middleOf(cell);
    for (const [axis, middle] of lens.middleOf(cell).entries())
      assert.ok(Math.abs(middle - distance[axis] - moved[axis]) < 1e-6);
    const zoomed = through(lens, lens.zoomed(1.1 + next(3), point, STOPS)).middleOf(cell);
    assert.ok(zoomed.every((middle, axis) => Math.abs(middle - point[axis]) <= LARGEST_ZOOM / 2 + 1e-6));
  }
});

test("the view stops at the grid's edges", () => {
  const corner = new Lens({ at: [0n, MAX], zoom: 32 }, plane, SCREEN);
  const [across, down] = through(corner, corner.panned([-5000, 5000])).axes;
  assert.deepEqual([across.first, across.shift, down.first + down.count], [0n, 0, MAX]);
});

test("steps of zoom lead out to the widest map, whose blocks are no finer than pixels, and back in", () => {
  let lens = new Lens({ at: [12n, 4n], zoom: 24 }, plane, SCREEN);
  const zoom = (direction) => {
    for (let i = 0; i < 70; i++) lens = through(lens, lens.zoomed(lens.stepFactor(direction), [0, 0], STOPS));
  };
  zoom(-1);
  assert.deepEqual(lens.camera.span, STOPS[1]);
  assert.ok(lens.axes.every(({ count, step }, axis) => count / step <= SCREEN.extent[axis]));
  zoom(1);
  assert.deepEqual([lens.isMap, lens.camera.zoom, lens.cellAt([0, 0])], [false, LARGEST_ZOOM, [0n, 0n]]);
});

test("a map shows the same cases on any screen", () => {
  for (const extent of [SCREEN.extent, [250, 300]]) {
    const { axes } = new Lens(mapFromOrigin(STOPS[0], 24), plane, { extent, ratio: 2 });
    assert.deepEqual(
      axes.map(({ first, count }) => [first, count]),
      STOPS[0].map((count) => [0n, count]),
    );
  }
});

test("a cell in view stands for itself and needs no move, and any other gives way to the middle", () => {
  const lens = new Lens({ at: [500n, 500n], zoom: 10 }, plane, SCREEN);
  assert.deepEqual(lens.inView([470n, 510n]), [470n, 510n]);
  assert.equal(lens.revealing([470n, 510n]), lens.camera);
  assert.deepEqual(lens.inView([0n, 500n]), [500n, 500n]);
  assert.deepEqual(lens.revealing([0n, 500n]).at, [0n, 500n]);
});

test("a table that is narrower than the plot has its own middle", () => {
  const lens = new Lens({ at: [0n, 9000n], zoom: 2 }, gridOf(games[0], 200n), SCREEN);
  assert.equal(lens.panned([0, 10]).at[0], 100n);
});
