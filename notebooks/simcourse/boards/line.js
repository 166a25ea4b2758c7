// Get each message to Python once and in order, over a network that may lose some of them.

const RETRY = 1500, SLOWEST_RETRY = 8000; // milliseconds without a reply before sending again
const PATIENCE = 6000; // and before the board says so

function openLine(line, say) {
  const me = Math.random().toString(36).slice(2);
  let count = 0, outbox = [], held = null, retrying, worrying;

  function post({ message, buffers }) {
    try {
      if (!line.comm_live) throw new Error();
      line.send(message, undefined, buffers);
      return true;
    } catch {
      say(`Python has stopped. Your work is saved. ${wakeUp()}`);
      return false;
    }
  }

  function retryAfter(wait) {
    clearTimeout(retrying);
    retrying = setTimeout(() => outbox.every(post) && retryAfter(Math.min(2 * wait, SLOWEST_RETRY)), wait);
  }

  function send(name, value, buffers) {
    if (held) send(...release());
    const message = { name, value, thinking: line.get("screen").thinking, ticket: `${me}:${++count}` };
    outbox.push({ number: count, message, buffers });
    if (post(outbox.at(-1)) && outbox.length === 1) watch();
    return message.ticket;
  }

  function watch() {
    retryAfter(RETRY);
    clearTimeout(worrying);
    worrying = setTimeout(say, PATIENCE, `Still waiting for Python. If this lasts: ${wakeUp()}`);
  }

  // For sliders, drags and typing: while a reply is due, keep only the newest value.
  function sendLatest(name, value) {
    if (outbox.length && (!held || held[0] === name)) held = [name, value];
    else send(name, value);
  }

  function release() {
    const message = held;
    held = null;
    return message;
  }

  // Returns the messages that a reply with this ticket answers.
  function answeredBy(ticket = "") {
    const [sender, number] = ticket.split(":");
    const answered = outbox.filter((sent) => sender === me && sent.number <= number);
    if (!answered.length) return [];
    outbox = outbox.slice(answered.length);
    if (outbox.length) watch();
    else stop();
    if (held && !outbox.length) send(...release());
    return answered.map((sent) => sent.message);
  }

  const stop = () => [retrying, worrying].forEach(clearTimeout);
  const isWaiting = (ticket) => outbox.some(({ message }) => !ticket || message.ticket === ticket);
  return { me, send, sendLatest, answeredBy, isWaiting, stop };
}

// The view with no code has no toolbar.
function wakeUp() {
  return document.querySelector("#rendered_cells")
    ? "Reload this page to wake it up."
    : "Choose Run All to wake this board up.";
}
