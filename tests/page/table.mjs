// Reading and pointing at the outcome table.
import { becomes, downloaded } from "./browser.mjs";

/** The plot's corner on the canvas. */
export const CORNER = { x: 72, y: 48 };

export const canvas = (page) => page.locator("canvas");
export const captioned = (page, text) => page.locator(".caption").getByText(text).waitFor();
export const onPlot = (x, y) => ({ position: { x: CORNER.x + x, y: CORNER.y + y } });

export async function caption(page) {
  await page.locator(".table[aria-busy=false]").waitFor();
  return page.locator(".caption").textContent();
}

/** Waits until the plot has these colours of the theme at these points. */
export const painted = (page, points, colours) =>
  becomes(
    () =>
      canvas(page).evaluate(
        (element, [corner, points, colours]) =>
          points.map(([x, y], i) => {
            const at = [corner.x + x, corner.y + y].map((length) => length * devicePixelRatio);
            const pixel = element.getContext("2d").getImageData(...at, 1, 1).data;
            const hex = `#${[...pixel.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
            return hex === getComputedStyle(element).getPropertyValue(`--${colours[i]}`).trim() ? colours[i] : hex;
          }),
        [CORNER, points, colours],
      ),
    colours,
  );

export async function savedRows(page) {
  const { text } = await downloaded(page, "Save CSV");
  return text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
}
