// A classic script, so that it still runs, and can say why, where modules cannot.

/** @param {string} message */
function showNotice(message) {
  const notice = document.getElementById("notice");
  if (notice) notice.textContent = message;
}

function startPage() {
  const script = document.createElement("script");
  if (location.protocol === "file:") {
    showNotice(
      "Browsers do not run this page from disk. Open prime-games.html, which “npm run site” writes, or run “npm start” in the project's folder.",
    );
  } else if (
    !(
      "WebAssembly" in window &&
      "TransformStream" in window &&
      "findLastIndex" in [] &&
      "adoptedStyleSheets" in document
    )
  ) {
    showNotice(
      "This browser is too old for the page, or has WebAssembly switched off. Use Chrome 115, Firefox 127, Safari 16.4 or later.",
    );
  } else {
    const failed = () =>
      showNotice("The page's code did not load. Reload it, and check that the folders www and pkg are both served.");
    script.type = "module";
    script.src = "main.js";
    script.addEventListener("error", failed);
    document.head.appendChild(script);
  }
}

startPage();
