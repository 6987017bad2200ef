// Follows www/boot.js on the hosted site. It asks for the code of the link's view at once, beside the page's own.

// @ts-expect-error The bundler defines it: the files of each view that is loaded late.
const filesOfView = new Map(/** @type {[string | null, string[]][]} */ (LATE_VIEWS));

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
for (const file of filesOfView.get(new URLSearchParams(location.hash.slice(1) || "view=learn").get("view")) ?? [])
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: new URL(file, src) }),
  );
