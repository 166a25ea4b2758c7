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
    if (match.isEqualNode(node) || node.dataset?.own === "") continue; // the page fills those
    if (node.nodeType === Node.TEXT_NODE) match.data = node.data;
    else {
      for (const name of match.getAttributeNames())
        if (!node.hasAttribute(name) && !["open", "tabindex"].includes(name)) match.removeAttribute(name);
      for (const name of node.getAttributeNames())
        if (match.getAttribute(name) !== node.getAttribute(name)) match.setAttribute(name, node.getAttribute(name));
      if (match.firstChild || node.firstChild) morph(match, node);
    }
  }
  while (next) next = drop(next);
}

function key(node) {
  if (node.nodeType === Node.TEXT_NODE) return null;
  return node.getAttribute("data-target") ?? node.getAttribute("data-name") ?? node.getAttribute("data-key");
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
