// A browser that translates the page replaces its text nodes, and the renderer would go on writing to the old ones.
// So they are put back for each draw. Where the words then change, the browser translates them afresh.

/** @typedef {{ node: ChildNode, value: string | null }[]} Children */

/**
 * The renderer's own children of each element whose words it may change.
 * @type {Map<Element, Children>}
 */
let drawn = new Map();

/** @type {(element: Element) => Children} */
const childrenOf = (element) => Array.from(element.childNodes, (node) => ({ node, value: node.nodeValue }));

/** @type {(element: Element, children: Children) => boolean} */
const has = ({ childNodes }, children) =>
  childNodes.length === children.length &&
  children.every(({ node, value }, i) => node === childNodes[i] && value === node.nodeValue);

/**
 * Moves no child that is already in its place, since that would cost it the focus.
 * @type {(element: Element, children: Children) => void}
 */
const give = (element, children) => {
  for (const { node } of childrenOf(element)) if (!children.some((child) => child.node === node)) node.remove();
  for (const [i, { node, value }] of children.entries()) {
    if (element.childNodes[i] !== node) element.insertBefore(node, element.childNodes[i] ?? null);
    if (node.nodeValue !== value) node.nodeValue = value;
  }
};

/** @type {(node: Node) => boolean} */
const isWords = (node) => node instanceof Text && node.data.trim() !== "";

/**
 * The renderer marks each place that it fills with a comment.
 * @type {(root: Element) => Map<Element, Children>}
 */
const wordsIn = (root) => {
  const [comments, found] = [document.createTreeWalker(root, NodeFilter.SHOW_COMMENT), new Set()];
  while (comments.nextNode()) found.add(comments.currentNode.parentElement);
  const elements = [...found].filter((element) => [...element.childNodes].some(isWords));
  return new Map(elements.map((element) => [element, childrenOf(element)]));
};

/** @type {(root: Element, draw: () => void) => void} */
export const despiteTranslation = (root, draw) => {
  const translated = [...drawn]
    .filter(([element, own]) => !has(element, own))
    .map(([element, own]) => ({ element, own, translation: childrenOf(element) }));
  for (const { element, own } of translated) give(element, own);
  const words = translated.map(({ element }) => element.textContent);
  draw();
  drawn = wordsIn(root);
  const unchanged = translated.filter(
    ({ element, own }, i) => drawn.has(element) && has(element, own) && element.textContent === words[i],
  );
  for (const { element, translation } of unchanged) give(element, translation);
};
