// Plays the recording of a first visit's first turn while Python loads, and keeps the inputs for Python to repeat.
import { inflate, play } from "../../publish/scripts/playing.js";

const element = (name, properties) => Object.assign(document.createElement(name), properties);

// The inputs are noted in the history entry, where a reload finds them even if storage is denied.
function note(done) {
  try {
    history.replaceState(done, "");
  } catch {
    // Browsers ration these calls.
  }
}

async function firstTurn(table, bytes) {
  const recording = await inflate(bytes);
  const { texts, over, fleeting } = recording;
  const [bar, banner] = [element("progress", { className: "arriving" }), element("p", { className: "awaited" })];
  banner.setAttribute("role", "status");
  const colophon = table.querySelector("[data-region=colophon]");
  const cursor = () => table.querySelector(".cursor").dataset.square;
  let played = history.state?.played ?? [];
  let waiting = []; // the inputs that only Python can answer
  let letGo;

  function mark(keys) {
    for (const button of table.querySelectorAll("[data-event]")) {
      const { event, value } = button.dataset;
      if (keys.includes(value === undefined ? event : `${event} ${value}`)) button.setAttribute("aria-busy", "true");
      else button.removeAttribute("aria-busy");
    }
  }

  function heard(key, answered, situation) {
    if (answered) {
      played.push(key);
      note({ played, waiting: [], grip: null, cursor: cursor() });
    }
    // A button waits once, however often it is pressed.
    waiting = answered ? waiting.filter((each) => !fleeting.includes(each.split(" ")[0])) : [...waiting.filter((each) => each !== key), key];
    mark(waiting);
    const words = waiting.length ? texts.waiting : over.includes(situation) ? texts.over : "";
    if (banner.textContent !== words) banner.textContent = words;
  }

  // Once all has arrived, nobody can tell how far the start is.
  function progress(fraction) {
    const words = fraction < 1 ? texts.loading : texts.starting;
    if (colophon.textContent !== words) colophon.textContent = words;
    bar.setAttribute("aria-label", words);
    if (fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  // After a reload or a failed start, it goes on from where it was.
  function begin() {
    const [earlier, asked] = [played, waiting];
    played = [];
    const player = play(table, recording, { heard });
    for (const key of earlier) player.send(key, { quiet: true, dragged: true });
    waiting = [];
    for (const key of asked) player.send(key);
    letGo = player.letGo;
    table.querySelector(".board").append(banner);
    table.append(bar);
    progress(0);
    document.title = recording.title;
    document.documentElement.lang = table.lang;
  }

  function stop() {
    mark([]);
    banner.remove();
    bar.remove();
    colophon.textContent = "";
    return { played, waiting, grip: letGo?.(), cursor: cursor() };
  }

  return { begin, progress, stop };
}

export { firstTurn };
