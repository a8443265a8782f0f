// Lays out what the table sends (game/phones/view.py), and sends back what is tapped. It knows no rule and no word.

import { element, lay } from "./cards.js";
import { Connection } from "./connection.js";

// A press on the cards that lasts longer is a hold, and they close when it ends.
const LONGEST_TAP_MS = 350;
// New buttons wait this long, so that a tap meant for the old ones does nothing.
const NEW_BUTTONS_MS = 500;
// A shorter break in the connection is not worth telling.
const OFFLINE_MS = 1000;
const REFUSAL_MS = 3500;
const COINS = 18;
const NO_CARDS = Array(5).fill(null);

const get = (id) => document.getElementById(id);
const connection = new Connection(receive, setOnline);
const timers = {};
let view = {};
let peeking = false;
// When the press that opened the cards began, and when the last press of any kind ended.
let heldSince = null;
let releasedAt = -Infinity;

function later(name, ms, action) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(action, ms);
}

// Only a change is written, since a screen reader says each one.
function write(id, text = "") {
  if (get(id).textContent !== text) get(id).textContent = text;
}

function setOnline(online) {
  if (online === !document.body.classList.contains("offline")) return;
  document.body.classList.toggle("offline", !online);
  later("offline", online ? 0 : OFFLINE_MS, () => {
    get("offline").hidden = online;
  });
}

function receive(message) {
  if (message.screen) show(message);
  if (!message.refusal) return;
  if (view.form) {
    write("form-refusal", message.refusal);
  } else {
    write("refusal", message.refusal);
    later("refusal", REFUSAL_MS, () => write("refusal"));
  }
}

function show(next) {
  const before = view;
  view = next;
  if (view.round_id !== before.round_id || !view.hand) peeking = false;
  document.body.dataset.screen = view.screen;
  document.body.dataset.tone = view.tone ?? "";
  get("beach").hidden = view.screen !== "beach";
  get("table").hidden = view.screen !== "table";
  if (view.screen === "beach") showBeach(before);
  else showTable();
  write("title-aloud", [view.title, view.figure].filter(Boolean).join("\n"));
  write("line-aloud", view.line);
  write("dealer-aloud", view.dealer_aloud);
  // Only news gets these, and not a page that has just been loaded.
  if (before.screen && view.celebrate && !before.celebrate) rainCoins();
  if (view.buzz && !before.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
}

function showBeach(before) {
  get("parrot").src = `/coach/${view.parrot}.svg`;
  write("beach-title", view.title);
  write("figure", view.figure);
  write("beach-line", view.line);
  get("form").hidden = !view.form;
  if (!view.form || view.form.field === before.form?.field) return;
  write("label", view.form.label);
  write("submit", view.form.button);
  write("form-refusal");
  get("field").value = "";
  get("field").setAttribute("autocapitalize", view.form.field === "code" ? "characters" : "words");
}

function showTable() {
  for (const id of ["name", "progress", "balance", "title"]) write(id, view[id]);
  get("purse").setAttribute("aria-label", view.balance_aloud);
  get("table").classList.toggle("four-colour", view.four_colour);
  lay(get("dealer"), view.dealer ?? NO_CARDS);
  get("dealer").setAttribute("aria-label", view.dealer_aloud ?? "");
  get("dealer").setAttribute("aria-hidden", !view.dealer);
  lay(get("cards"), view.hand ?? []);
  get("hand").hidden = !view.hand;
  showStack();
  showButtons(get("rack"), view.rack ?? []);
  if (showButtons(get("buttons"), view.buttons ?? [])) {
    get("buttons").classList.add("new");
    later("buttons", NEW_BUTTONS_MS, () => get("buttons").classList.remove("new"));
  }
  showSecrets();
}

// All that would give the hand away to a neighbour.
function showSecrets() {
  if (view.screen !== "table") return;
  const open = Boolean(view.hand && (peeking || view.face_up));
  const odds = open ? view.odds : null;
  get("hand").classList.toggle("open", open);
  get("hand").setAttribute("aria-pressed", open);
  write("hand-name", open ? view.hand_name : "");
  write("hand-aloud", open ? [view.hand_aloud, odds?.line].filter(Boolean).join("\n") : "");
  write("line", odds?.line ?? view.line);
  get("buttons")
    .querySelectorAll(".note")
    .forEach((note, place) => {
      note.textContent = odds?.notes[place] ?? view.buttons[place].note ?? "";
    });
}

function showStack() {
  get("stack").hidden = !view.stack;
  if (!view.stack) return;
  const chips = view.stack.chips.map(({ style, label }, level) => {
    const chip = element(style, label);
    chip.style.setProperty("--level", level);
    return chip;
  });
  get("stack").replaceChildren(...chips, element("tag", view.stack.label));
}

// Buttons that keep their meaning are kept, and so is the focus. Returns whether they are new.
function showButtons(row, buttons) {
  const key = buttons.map((button) => `${button.style} ${button.command.do}`).join();
  const isNew = row.dataset.key !== key;
  if (isNew) {
    row.dataset.key = key;
    row.replaceChildren(...buttons.map(() => document.createElement("button")));
  }
  buttons.forEach(({ label, style, command, aloud, off }, place) => {
    const button = row.children[place];
    button.className = style;
    button.replaceChildren(element("label", label), element("note"));
    button.setAttribute("aria-disabled", Boolean(off));
    if (aloud) button.setAttribute("aria-label", aloud);
    button.onclick = () => {
      if (off || row.classList.contains("new")) return;
      connection.send(JSON.stringify({ ...command, round_id: view.round_id }));
      // A guest who has decided puts the phone down.
      peek(false);
    };
  });
  return isNew;
}

function rainCoins() {
  get("coins").replaceChildren(
    ...Array.from({ length: COINS }, (_, number) => {
      const coin = element("coin");
      coin.style.setProperty("--across", number / (COINS - 1));
      coin.style.setProperty("--delay", Math.random());
      return coin;
    }),
  );
}

function peek(open) {
  peeking = open;
  showSecrets();
}

get("hand").addEventListener("pointerdown", (event) => {
  heldSince = peeking ? null : event.timeStamp;
  peek(!peeking);
});
for (const kind of ["pointerup", "pointercancel"]) {
  window.addEventListener(kind, (event) => {
    if (heldSince !== null && event.timeStamp - heldSince > LONGEST_TAP_MS) peek(false);
    heldSince = null;
    releasedAt = event.timeStamp;
  });
}
// A keyboard clicks without pressing, and so do some screen readers.
get("hand").addEventListener("click", (event) => {
  if (event.timeStamp - releasedAt > LONGEST_TAP_MS) peek(!peeking);
});
get("hand").addEventListener("contextmenu", (event) => event.preventDefault());
document.addEventListener("visibilitychange", () => peek(false));

get("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = get("field").value;
  write("form-refusal");
  if (view.form.field === "name") {
    connection.send(JSON.stringify({ do: "join", name: typed }));
  } else {
    // In the address, the code outlasts a reload.
    history.replaceState(null, "", `/${typed.normalize("NFKC").replace(/\W/g, "").slice(0, 40)}`);
    connection.open(typed);
  }
});

connection.open(location.pathname.replace(/%../g, ""));
