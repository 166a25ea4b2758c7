const FOLD = /(<details data-key="[^"]*")>(?:(?!<details).)*?<\/details>/gs;

// Folds hold most of the controls and seldom change, so one that is as it was is not read again.
function show(root, html, before) {
  const read = (innerHTML) => element("template", { innerHTML }).content;
  const folds = before.match(FOLD) ?? [];
  const brief = (fold, start) => (fold === folds.shift() ? `${start} data-own></details>` : fold);
  morph(root, read(html.replace(FOLD, brief)));
  if (root.querySelector("details[data-own]")) morph(root, read(html)); // it has moved, so it is needed whole
}

// Make `old` look like `fresh`, keeping what nodes it can, so that focus and typing survive.
function morph(old, fresh) {
  const keyed = new Map();
  for (const node of old.children) keyed.set(key(node), node);
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const name = key(node);
    const match = name ? keyed.get(name) : next && !key(next) && next;
    keyed.delete(name);
    if (match?.parentNode !== old || match.nodeName !== node.nodeName) {
      old.insertBefore(node, next);
      continue;
    }
    while (next !== match) next = drop(next);
    next = match.nextSibling;
    if (match.isEqualNode(node) || node.dataset?.own === "") continue; // the page has those already
    if (node.nodeType === Node.TEXT_NODE) match.data = node.data;
    else {
      for (const name of match.getAttributeNames())
        if (!node.hasAttribute(name) && name !== "open") match.removeAttribute(name);
      for (const name of node.getAttributeNames())
        if (name !== "tabindex" && match.getAttribute(name) !== node.getAttribute(name)) match.setAttribute(name, node.getAttribute(name));
      if (match.firstChild || node.firstChild) morph(match, node);
    }
  }
  while (next) next = drop(next);
}

function key(node) {
  if (node.nodeType === Node.TEXT_NODE) return null;
  if (node.nodeName === "path") return node.getAttribute("d"); // so that a new stroke shifts no others
  return node.getAttribute("data-target") ?? node.getAttribute("data-name") ?? node.getAttribute("data-key");
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
