// The theme's colours and fonts, as a canvas needs them.

/** @type {(name: string) => string} */
export const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @type {(size: number, weight?: number) => string} */
export const font = (size, weight = 400) => `${weight} ${size}px ${themed("sans")}`;

/**
 * A colour as an ImageData pixel and as CSS, and a text colour that can be read on it.
 * @typedef {{ pixel: number, fill: string, ink: string }} Paint
 */

/** @type {(name: string) => number[]} */
const channelsOf = (name) => [1, 3, 5].map((at) => Number.parseInt(themed(name).slice(at, at + 2), 16));

/** @type {(channels: number[]) => Paint} */
const paintFrom = ([red, green, blue]) => ({
  pixel: new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0],
  fill: `rgb(${red} ${green} ${blue})`,
  ink: 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#14161a" : "#ffffff",
});

const RAMP_STEPS = 256;

/**
 * Gives the paint of a value, where 0 is the first colour, `high` or more is the last, and NaN is undecided.
 * @type {(colours: string[], high: number) => (value: number) => Paint}
 */
export const scaleOf = (colours, high) => {
  const [stops, undecided] = [colours.map(channelsOf), paintFrom(channelsOf("undecided"))];
  const steps = RAMP_STEPS * (stops.length - 1);
  const paints = Array.from({ length: steps + 1 }, (_, i) => {
    const [from, to] = [stops[Math.floor(i / RAMP_STEPS)], stops[Math.ceil(i / RAMP_STEPS)]];
    const part = (i % RAMP_STEPS) / RAMP_STEPS;
    return paintFrom(from.map((channel, k) => Math.round(channel + (to[k] - channel) * part)));
  });
  return (value) => (Number.isNaN(value) ? undecided : paints[Math.min(steps, Math.round((value / high) * steps))]);
};
