// Playing cards, laid out as the table's own are (game/art/cards.py), on a card of 132 by 184.

const COURTS = "JQK";
const SUITS = "shdc";

// Pips as [column, row], both from -1 to 1.
const pairs = (...rows) => rows.flatMap((row) => [-1, 1].map((column) => [column, row]));
const singles = (...rows) => rows.map((row) => [0, row]);
const PIPS = {
  2: singles(-0.6, 0.6),
  3: singles(-0.87, 0, 0.87),
  4: pairs(-0.65, 0.65),
  5: [...pairs(-0.9, 0.9), ...singles(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...singles(-0.5)],
  8: [...pairs(-1, 0, 1), ...singles(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...singles(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...singles(-2 / 3, 2 / 3)],
};

// All are fetched at once, so that no card waits for its picture, and no request tells which cards were dealt.
export const pictures = [
  ...[...COURTS].flatMap((rank) => [...SUITS].map((suit) => `/cards/${rank}${suit}.svg`)),
  "/cards/ace-wreath.svg",
  "/cards/back-gold.svg",
].map((src) => Object.assign(new Image(), { src }));

export function element(className, text = "") {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function pip(x, y, size) {
  const made = element("pip");
  for (const [name, value] of Object.entries({ x, y, size })) made.style.setProperty(`--${name}`, value);
  return made;
}

function face({ code, index }) {
  const [rank, suit] = code;
  const made = element(`face suit-${suit}`);
  if (rank in PIPS) {
    const count = PIPS[rank].length;
    const size = count <= 3 ? 46 : count <= 6 ? 33 : count <= 8 ? 29 : 26;
    const pips = PIPS[rank].map(([column, row]) => pip(85 + column * (count <= 6 ? 19 : 22), 92 + row * 61, size));
    made.append(element("frame"), ...pips);
  } else {
    made.style.setProperty("--picture", `url(/cards/${COURTS.includes(rank) ? code : "ace-wreath"}.svg)`);
    if (!COURTS.includes(rank)) made.append(pip(72, 114, 62));
  }
  made.append(element(index.length > 1 ? "index wide" : "index", index), pip(23, 62, 28));
  return made;
}

// Null is a card that lies face down. The same cards are left alone, so that nothing is dealt twice.
export function lay(row, cards) {
  const key = JSON.stringify(cards);
  if (row.dataset.key === key) return;
  row.dataset.key = key;
  row.replaceChildren(
    ...cards.map((card, place) => {
      const made = element(card?.made ? "card made" : "card");
      made.style.setProperty("--place", place);
      made.append(element("back"), ...(card ? [face(card)] : []));
      return made;
    }),
  );
}
