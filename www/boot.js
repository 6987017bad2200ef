// A classic script, so that it still runs, and can say why, where modules cannot.

const FROM_DISK =
  "Browsers do not run this page from disk. Open prime-games.html, which “npm run site” writes, or run “npm start” in the project's folder.";
const TOO_OLD =
  "This browser is too old for the page, or has WebAssembly switched off. Use Chrome 115, Firefox 127, Safari 16.4 or later.";
const BLOCKED =
  "This host's content security policy blocks the page. It needs 'self' 'wasm-unsafe-eval' in script-src, and 'self' in connect-src.";
const NOT_LOADED =
  "Part of the page did not load. The connection may be down, or the site may just have been updated. Reload the page.";

let isBlocked = false;

/** @param {string} message */
function showNotice(message) {
  const notice = document.getElementById("notice");
  if (notice) notice.textContent = isBlocked ? BLOCKED : message;
}

/** @returns {boolean} */
const isSupported = () =>
  "WebAssembly" in window && "TransformStream" in window && "findLastIndex" in [] && "adoptedStyleSheets" in document;

/** @returns {boolean} */
const hasStyles = () => getComputedStyle(document.body).getPropertyValue("--paper") !== "";

function startPage() {
  const oneFile = document.getElementById("one-file");
  // The page as one file runs this as a module, where there is no current script.
  if (location.protocol === "file:" && document.currentScript) {
    if (oneFile) location.replace(oneFile.getAttribute("href") + location.hash);
    else showNotice(FROM_DISK);
  } else if (!isSupported()) showNotice(TOO_OLD);
  else if (!hasStyles()) showNotice(NOT_LOADED);
  else import("./main.js").catch((error) => showNotice(error.code === "unsupported-runtime" ? TOO_OLD : NOT_LOADED));
}

addEventListener("securitypolicyviolation", ({ blockedURI }) => {
  if (!/^wasm-eval$|\.wasm$/.test(blockedURI)) return;
  isBlocked = true;
  showNotice(BLOCKED);
});

startPage();
