// Keep a copy of the student's work in the browser, for when the server has gone.

const PREFIX = "sim-and-six work ", MOST_COPIES = 20;
const QUIET = 300; // milliseconds after a move before asking for a copy, so that no move waits
// Each board has its own copy of this script, so what they share is kept on the window.
const shared = (window.simAndSix ??= { page: Math.random().toString(36).slice(2), text: null });

const latest = (work) => Math.max(0, ...Object.values(work.activities).map(({ at }) => at ?? 0));
const holdsAll = (work, old) =>
  work.id === old.id &&
  Object.entries(old.activities).every(([key, { at }]) => (work.activities[key]?.at ?? 0) >= (at ?? 0));

// A browser may refuse to store anything, and then the copy lasts as long as the page.
function storedCopies() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => ({ key, text, work: JSON.parse(text) }))
      .sort((one, other) => latest(other.work) - latest(one.work));
  } catch {
    return [];
  }
}

function keepCopy(text, store) {
  const work = JSON.parse((shared.text = text)), keys = Object.keys(work.activities);
  // A teacher's file holds the class's names, which the next student here must not be offered.
  if (store && keys.length && !keys.some((key) => key.startsWith("teacher.")))
    try {
      const mine = `${PREFIX}${work.id} ${shared.page}`;
      localStorage.setItem(mine, text);
      const others = storedCopies().filter(({ key }) => key !== mine);
      const wanted = others.filter((copy) => !holdsAll(work, copy.work)).slice(0, MOST_COPIES - 1);
      for (const copy of others) if (!wanted.includes(copy)) localStorage.removeItem(copy.key);
    } catch {}
  dispatchEvent(new Event("sim-and-six-copies"));
}

// Another tab may have gone further since this page last heard from Python.
function bestCopy() {
  const work = shared.text && JSON.parse(shared.text);
  const text = work && (storedCopies().find((copy) => holdsAll(copy.work, work) && latest(copy.work) > latest(work))?.text ?? shared.text);
  return text && { text, name: [...(work.name.match(/[\p{L}\p{N}_]+/gu) ?? []), "my-work.json"].join("-") };
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Offer each copy that has something which the work on the server lacks. None is loaded unasked.
function offerCopies(place, load) {
  const here = shared.text && JSON.parse(shared.text), all = storedCopies();
  const forget = (copies) => () => {
    for (const { key } of copies) localStorage.removeItem(key);
    dispatchEvent(new Event("sim-and-six-copies"));
  };
  const rows = all
    .filter(({ work }) => here && !holdsAll(here, work))
    .map((copy) => {
      const when = new Date(1000 * latest(copy.work)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      return element(
        "div",
        { className: "sl-row sl-note" },
        `This browser has work by ${copy.work.name || "someone with no name"}, from ${when}.`,
        element("button", { type: "button", onclick: () => load(copy.text) }, "Load it"),
        element("button", { type: "button", onclick: forget([copy]) }, "Forget it"),
      );
    });
  const clear = element("button", { type: "button", onclick: forget(all) }, "Clear this browser's copies");
  place.replaceChildren(...rows, ...(all.length ? [clear] : []));
}
