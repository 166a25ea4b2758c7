// Show the HTML that Python sends, and send back the name of each control that is used.

const DOUBLE_CLICK = 450; // milliseconds
const DOWNLOAD = "Download my work", DOWNLOAD_WAIT = 2500; // then the page's own copy is used

function isOnScreen(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function saveFile(download, data) {
  const href = URL.createObjectURL(new Blob([data]));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// The second click of a double click does nothing if it lands on something new.
function guardDoubleClicks(root, me, under) {
  let ignoring = false;
  root.addEventListener("pointerdown", (event) => {
    const control = event.target.closest("button, summary, label");
    const what = `${me} ${control ? (control.dataset.name ?? control.textContent) : under(event)}`;
    const { clientX: x, clientY: y, timeStamp: time } = event, last = shared.click;
    const again = last && time - last.time < DOUBLE_CLICK && Math.hypot(x - last.x, y - last.y) < 8;
    ignoring = again && (what !== last.what || control?.hasAttribute("data-once"));
    shared.click = { x, y, time, what: ignoring ? last.what : what };
  }, true);
  for (const kind of ["pointerdown", "mousedown", "pointerup", "click"])
    root.addEventListener(kind, (event) => {
      if (!ignoring || (kind === "click" && !event.detail)) return; // a key's click has no detail
      event.stopImmediatePropagation();
      event.preventDefault();
    }, true);
}

// When a board shrinks, that second click lands on the notebook, and would start to edit a cell.
function guardNotebook(event) {
  const onBoard = Boolean(event.target.closest?.(".sl-activity"));
  if (event.detail === 1) shared.beganOnBoard = onBoard;
  else if (event.detail && shared.beganOnBoard && !onBoard) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
}

function render({ model, el }) {
  const root = el.appendChild(element("div", { className: "sl-activity", tabIndex: -1 }));
  const channel = model.get("layout"); // see Line, in board.py
  const say = (words) => (root.querySelector(".sl-notice").textContent = words);
  const line = openLine(channel, say);
  const drafts = new Map(); // what has been typed but not yet accepted, by the control's name
  const given = new Set(); // the tickets of downloads that the page has made for itself
  let savedAt = channel.get("screen").savedAt, shown = "", host, ticking, copying;

  function send(name, value, buffers) {
    if (name !== "tick") steady(name);
    const ticket = line.send(name, value, buffers);
    root.dataset.busy = "";
    if (name === DOWNLOAD) setTimeout(downloadAlone, channel.comm_live ? DOWNLOAD_WAIT : 0, ticket);
  }

  function downloadAlone(ticket) {
    const copy = line.isWaiting(ticket) && bestCopy();
    if (!copy) return;
    given.add(ticket);
    saveFile(copy.name, copy.text);
    say("Python is not answering, so you have this page's own copy of your work.");
  }

  // While stepping, the status may grow but not shrink, so the controls stay under the finger.
  function steady(name) {
    const row = root.querySelector(`[data-name="${CSS.escape(name)}"]`)?.closest(".sl-row");
    if (!row?.querySelector(".sl-slider")) root.style.removeProperty("--steady");
    else root.style.setProperty("--steady", `${root.querySelector(".sl-status").offsetHeight}px`);
  }

  const targets = watchTargets(root, send, line.sendLatest);
  guardDoubleClicks(root, line.me, targets.under);
  shared.guard ??= guardNotebook; // one function for all boards, so that it is added only once
  for (const kind of ["mousedown", "dblclick"]) addEventListener(kind, shared.guard, true);

  function paint() {
    const screen = channel.get("screen"), { html, wait, ticket, refused } = screen;
    const answered = line.answeredBy(ticket);
    const focused = root.contains(document.activeElement) && document.activeElement;
    const byKey = focused && !root.classList.contains("sl-by-hand");
    const follow = byKey && answered.length && isOnScreen(focused);
    show(root, html, shown);
    shown = html;
    root.classList.toggle("sl-large", screen.large);
    root.dataset.saveAs = screen.saveAs ?? "";
    fillFields(answered, refused, focused);
    targets.repainted();
    if (focused && !focused.isConnected) refocus(focused);
    if (follow)
      for (const node of [root, root.querySelector(".sl-status"), document.activeElement])
        if (node.textContent || node === document.activeElement) node.scrollIntoView({ block: "nearest" });

    clearTimeout(ticking);
    if (wait !== null && !line.isWaiting()) ticking = setTimeout(() => send("tick"), 12 + wait * 1000);
    root.toggleAttribute("data-busy", line.isWaiting() || wait !== null);
    const changed = answered.length && (screen.savedAt !== savedAt || copies());
    if (changed || copies()) askForCopy(Boolean(changed));
    savedAt = screen.savedAt;
    host = el.parentNode ?? host;
  }

  function fillFields(answered, refused, focused) {
    const fields = [...root.querySelectorAll("[data-value]")];
    for (const name of drafts.keys()) // an edit is forgotten when its box leaves the screen
      if (!fields.some((field) => field.dataset.name === name)) drafts.delete(name);
    for (const field of fields) {
      const { name } = field.dataset, typed = field.matches("[type=text], textarea");
      const sent = answered.findLast((message) => message.name === name);
      if (sent && refused && typed) drafts.set(name, drafts.get(name) || sent.value);
      else if (sent && drafts.get(name) === sent.value && !("clears" in field.dataset)) drafts.delete(name);
      const value = drafts.get(name) ?? field.dataset.value;
      if (field.type === "checkbox") field.checked = Boolean(value);
      else if (field.value !== value && !(typed && field === focused && !sender(field) && answered.length))
        field.value = value;
    }
  }

  function refocus({ dataset: { name, target } }) {
    const twin = [...root.querySelectorAll("[data-name], [data-target]")].find(
      ({ dataset }) => dataset.name === name && dataset.target === target,
    );
    const standIn = target ? root.querySelector('[data-target][tabindex="0"]') : null;
    (twin ?? standIn ?? root).focus({ preventScroll: true });
  }

  const copies = () => root.querySelector(".sl-copies");
  const sender = (field) => field.closest(".sl-entry")?.querySelector("[data-sends]");

  // Only work that is done on this page is stored, so a cleared copy stays cleared until then.
  let storing = false;
  function askForCopy(store) {
    storing ||= store;
    clearTimeout(copying);
    copying = setTimeout(() => channel.comm_live && channel.send({ name: "copy" }), QUIET);
  }

  function showCopies() {
    const load = (text) => send("copy from the browser", "", [new TextEncoder().encode(text).buffer]);
    if (copies()) offerCopies(copies(), load);
  }

  function submit(field) {
    const { name, clears } = field.dataset, { value } = field;
    if (clears !== undefined) field.value = "";
    drafts.set(name, field.value);
    send(name, value);
  }

  root.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button");
    if (!button || button.hasAttribute("aria-disabled")) return;
    if (button.dataset.sends && detail > 1) return; // the first click has sent what is in the box
    if (button.dataset.sends) submit(button.parentNode.querySelector("[data-name]"));
    else if (button.dataset.name) send(button.dataset.name);
    else if (button.dataset.leadsTo) visit(button.dataset.leadsTo);
    else if (button.dataset.copies) copy(button);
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
    if (field.type === "file") return upload(field, field.files);
    const value = field.type === "checkbox" ? field.checked : field.value;
    drafts.set(field.dataset.name, value);
    if (sender(field)) return;
    line.sendLatest(field.dataset.name, value);
    root.dataset.busy = "";
  });

  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const typing = target.matches("[type=text], textarea");
    if (event.ctrlKey || event.metaKey || (key === "Enter" && event.shiftKey && !typing)) return;
    event.stopPropagation(); // or JupyterLab would take "b" to mean "insert a cell below"
    if (event.isComposing || event.keyCode === 229) return; // the key is for an input method
    if (key === "Enter" && target.matches("[type=text]") && sender(target)) submit(target);
    else if (!target.matches("input, textarea, select") && targets.press(event)) event.preventDefault();
    else if (key === "Escape") root.closest(".jp-Cell")?.focus({ preventScroll: true });
  });

  for (const kind of ["dragenter", "dragover", "drop"])
    root.addEventListener(kind, (event) => {
      const field = root.querySelector("[type=file]");
      if (!field || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation(); // JupyterLab cancels drops on the page
      if (kind === "drop") upload(field, event.dataTransfer.files);
    });

  async function upload(field, files) {
    const { name, limit } = field.dataset;
    for (const file of [...files].slice(0, field.multiple ? undefined : 1))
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

  function receive({ copy, download, ticket }, [data]) {
    if (copy) {
      keepCopy(new TextDecoder().decode(data), storing);
      storing = false;
    } else if (ticket.startsWith(line.me) && !given.has(ticket)) saveFile(download, data);
  }

  channel.on("change:screen", paint);
  channel.on("msg:custom", receive);
  addEventListener("sim-and-six-copies", showCopies);
  paint();
  requestAnimationFrame(() => (host = el.parentNode));

  return () => {
    [ticking, copying].forEach(clearTimeout);
    line.stop();
    channel.off("change:screen", paint);
    channel.off("msg:custom", receive);
    removeEventListener("sim-and-six-copies", showCopies);
    // If its place is still on the page, the cell was run somewhere else.
    const words = `This lesson was run again in another tab, so its boards moved there. Your work is saved. ${wakeUp()}`;
    setTimeout(() => host?.isConnected && !host.querySelector(".sl-activity") && host.append(element("p", { className: "sl-activity sl-moved" }, words)), 100);
  };
}

export default { render };
