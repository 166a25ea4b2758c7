// Show the HTML that Python sends, and send back the name of each control that is used.

const PATIENCE = 6000; // milliseconds without a reply before the board says so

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
    if (match.isEqualNode(node)) continue;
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

// If this script takes over two seconds to load, as it can on a slow computer, anywidget 0.11
// still draws the board but drops every later message from Python. So listen as a plain
// ipywidgets model does.
function keepListening(model) {
  const widget = model.set({}); // `model` is a stand-in, and `set` returns the real one
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(widget ?? model));
  if (plain?._handle_comm_msg) widget.comm?.on_msg(plain._handle_comm_msg.bind(widget));
}

function isOnScreen(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function render({ model, el }) {
  keepListening(model);
  const root = el.appendChild(document.createElement("div"));
  root.className = "sl-activity";
  root.tabIndex = -1;
  const me = Math.random().toString(36).slice(2);
  const drafts = new Map(); // what has been typed but not yet accepted, by the control's name
  const sent = new Map(); // the controls whose values are on their way, by ticket
  let count = 0, awaited = null, held = null, ticking, worrying;

  function send(name, value, buffers) {
    if (held) send(...release());
    if (name !== "tick") steady(name);
    awaited = `${me}:${++count}`;
    if (drafts.has(name)) sent.set(awaited, [name, value]);
    const { thinking } = model.get("screen");
    const say = (words) => (root.querySelector(".sl-notice").textContent = words);
    clearTimeout(worrying);
    try {
      model.send({ name, value, thinking, ticket: awaited }, undefined, buffers);
    } catch {
      return say("Python has been restarted. Choose Run All to wake this board up.");
    }
    root.dataset.busy = "";
    worrying = setTimeout(say, PATIENCE, "Still waiting for Python. If this lasts, choose Run All.");
  }

  // While stepping, the status may grow but not shrink, so the controls stay under the finger.
  function steady(name) {
    const row = root.querySelector(`[data-name="${CSS.escape(name)}"]`)?.closest(".sl-row");
    if (!row?.querySelector(".sl-slider")) root.style.removeProperty("--steady");
    else root.style.setProperty("--steady", `${root.querySelector(".sl-status").offsetHeight}px`);
  }

  // For sliders and drags: while a reply is due, keep only the newest value, so none queue up.
  function sendLatest(name, value) {
    if (awaited && (!held || held[0] === name)) held = [name, value];
    else send(name, value);
  }

  function release() {
    const message = held;
    held = null;
    return message;
  }

  const targets = watchTargets(root, send, sendLatest);

  function paint() {
    const { html, wait, ticket, refused, large, saveAs } = model.get("screen");
    const focused = root.contains(document.activeElement) && document.activeElement;
    const byKey = focused && !root.classList.contains("sl-by-hand");
    const follow = byKey && ticket === awaited && isOnScreen(focused);
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    morph(root, fresh.content);
    root.classList.toggle("sl-large", large);
    root.dataset.saveAs = saveAs ?? "";

    const [name, value] = sent.get(ticket) ?? [];
    sent.delete(ticket);
    for (const field of root.querySelectorAll("[data-value]")) {
      const id = field.dataset.name;
      const typed = field.matches("[type=text], textarea");
      if (id === name && drafts.get(id) === value && !(refused && typed)) drafts.delete(id);
      const shown = drafts.get(id) ?? field.dataset.value;
      if (field.type === "checkbox") field.checked = Boolean(shown);
      else if (field.value !== shown && !(typed && field === focused && !sender(field))) field.value = shown;
    }
    targets.repainted();
    if (focused && !focused.isConnected) refocus(focused);
    if (follow)
      for (const node of [root, root.querySelector(".sl-status"), document.activeElement])
        if (node.textContent || node === document.activeElement) node.scrollIntoView({ block: "nearest" });

    if (ticket === awaited) {
      awaited = null;
      clearTimeout(worrying);
      if (held) send(...release());
    }
    clearTimeout(ticking);
    if (wait !== null && !awaited) ticking = setTimeout(() => send("tick"), 12 + wait * 1000);
    root.toggleAttribute("data-busy", Boolean(awaited) || wait !== null);
  }

  function refocus({ dataset: { name, target } }) {
    const twin = [...root.querySelectorAll("[data-name], [data-target]")].find(
      ({ dataset }) => dataset.name === name && dataset.target === target,
    );
    const standIn = target ? root.querySelector('[data-target][tabindex="0"]') : null;
    (twin ?? standIn ?? root).focus({ preventScroll: true });
  }

  const sender = (field) => field.closest(".sl-entry")?.querySelector("[data-sends]");

  function submit(field) {
    drafts.set(field.dataset.name, field.value);
    send(field.dataset.name, field.value);
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button || button.ariaDisabled) return;
    if (button.dataset.sends) submit(button.parentNode.querySelector("[data-name]"));
    else if (button.dataset.name) send(button.dataset.name);
    else if (button.dataset.leadsTo) visit(button.dataset.leadsTo);
    else copy(button);
  });

  function visit(saveAs) {
    const lesson = root.closest(".jp-Notebook") ?? document;
    const board = lesson.querySelector(`[data-save-as="${CSS.escape(saveAs)}"]`);
    board?.focus({ preventScroll: true });
    board?.scrollIntoView({ block: "start" });
  }

  // Only someone at the keyboard needs a focus ring, and the page to follow it.
  for (const kind of ["pointerdown", "wheel", "keydown", "keyup"])
    root.addEventListener(kind, () => root.classList.toggle("sl-by-hand", !kind.startsWith("key")), { passive: true });

  root.addEventListener("input", ({ target: field }) => {
    if (field.type === "file") return upload(field);
    const value = field.type === "checkbox" ? field.checked : field.value;
    drafts.set(field.dataset.name, value);
    if (!sender(field)) sendLatest(field.dataset.name, value);
  });

  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const typing = target.matches("[type=text], textarea");
    if (event.ctrlKey || event.metaKey || (key === "Enter" && event.shiftKey && !typing)) return;
    event.stopPropagation(); // or JupyterLab would take "b" to mean "insert a cell below"
    if (key === "Enter" && target.matches("[type=text]") && sender(target)) submit(target);
    else if (!target.matches("input, textarea, select") && targets.press(event)) event.preventDefault();
    else if (key === "Escape") root.closest(".jp-Cell")?.focus({ preventScroll: true });
  });

  // JupyterLab cancels drops on the page, which would keep files from a file box.
  for (const kind of ["dragenter", "dragover", "drop"])
    root.addEventListener(kind, (event) => event.target.type === "file" && event.stopPropagation());

  async function upload(field) {
    const { name, limit } = field.dataset;
    for (const file of [...field.files])
      send(name, file.name, [await file.slice(0, Number(limit) + 1).arrayBuffer()]);
    field.value = "";
  }

  async function copy(button) {
    try {
      const box = root.querySelector(`[data-name="${CSS.escape(button.dataset.copies)}"]`);
      await navigator.clipboard.writeText(box.value);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Select the text to copy it";
    }
  }

  function download({ download, ticket }, [data]) {
    if (!ticket.startsWith(me)) return;
    const href = URL.createObjectURL(new Blob([data]));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  model.on("change:screen", paint);
  model.on("msg:custom", download);
  paint();
  return () => [ticking, worrying].forEach(clearTimeout);
}

export default { render };
