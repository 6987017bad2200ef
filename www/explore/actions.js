// What each gesture on the table does to the state.
import { backAtCase, lensOf, stopsOf, usualScale, withCase } from "./state.js";

/** @type {(store: import("../store.js").Store<import("./state.js").State>, screen: import("./camera.js").Screen) => import("./gestures.js").Actions} */
export const actionsOn = (store, screen) => {
  const { state } = store;
  const lens = lensOf(state, screen);
  const current = lens.grid.cellOf(state.values);
  /** @type {(point: number[]) => boolean} */
  const isOnPlot = (point) => point.every((length, axis) => length >= 0 && length < screen.extent[axis]);
  /** @type {(camera: import("./camera.js").Camera) => void} */
  const move = (camera) => store.adjust({ camera, pointer: undefined });
  return {
    zoom: (factor, point) => move(lens.zoomed(factor, point, stopsOf(state))),
    pan: (distance) => move(lens.panned(distance)),
    zoomStep(direction) {
      const camera = lens.zoomed(lens.stepFactor(direction), lens.middleOf(lens.inView(current)), stopsOf(state));
      move(lens.shows(current) && !camera.span ? lensOf({ ...state, camera }, screen).revealing(current) : camera);
    },
    hover: (point) => store.adjust({ pointer: point && isOnPlot(point) ? point : undefined }),
    home: () => store.step({ ...backAtCase(state, screen), pointer: undefined }),
    pick(point) {
      const values = isOnPlot(point) && lens.grid.caseAt(lens.cellAt(point));
      if (!values) return;
      // A table stays still under the pointer. A map opens into the table, with the case where it was clicked.
      const camera = lens.isMap ? lens.rescaled({ zoom: usualScale(state.game).zoom }, point) : state.camera;
      store.step({ ...withCase(values), camera, pointer: state.pointer && point });
    },
    step(direction) {
      const cell = lens.inView(current).map((index, axis) => index + BigInt(direction[axis]) * lens.axes[axis].step);
      const values = lens.grid.caseAt(cell);
      // Like the keystrokes of one value, a run of these is one step for Back.
      if (values)
        store.type("table", () => ({ ...withCase(values), camera: lens.revealing(cell), pointer: undefined }));
    },
  };
};
