// Draws the seats, the board and the pots.

import { byId, card, element } from "./elements.js";

export function drawFelt(view, onSeat) {
  const face = (name) => card(name, view.lifted.includes(name));
  for (const [id, cards] of [["board", view.board], ["second-board", view.second_board]]) {
    const empty = Array.from({ length: view.board_cards - (cards?.length ?? 0) }, () => element("span", { className: "card empty" }));
    Object.assign(byId(id), { hidden: !cards }).replaceChildren(...(cards ?? []).map(face), ...empty);
  }
  byId("pots").replaceChildren(...view.pots.map((pot) => element(
    "div", { className: "pot" }, `${pot.name} `, element("b", {}, pot.amount), pot.detail && element("span", {}, pot.detail),
  )));
  byId("drop").textContent = view.drop;
  byId("seats").replaceChildren(...view.seats.map((seat) => drawSeat(view, seat, face, onSeat)));
}

function drawSeat(view, seat, face, onSeat) {
  const backs = () => Array.from({ length: view.hole_cards }, () => element("span", { className: "card back" }));
  const cards = seat.cards.length ? seat.cards.map(face) : seat.holding ? backs() : [];
  const drawn = element(
    "button", { className: "seat", id: `seat-${seat.seat}`, onclick: () => onSeat(seat) },
    element("span", {}, `Seat ${seat.seat}`, seat.status && ` · ${seat.status}`),
    cards.length && element("span", { className: "cards" }, ...cards),
    (seat.hand || seat.owes || seat.stack) && element("small", {}, seat.hand || [seat.owes, seat.stack].filter(Boolean).join(" · ")),
    seat.verdict && element("span", { className: "verdict" }, seat.verdict),
    seat.bet && element("span", { className: "bet" }, seat.bet),
    seat.button && element("span", { className: "dealer-button", title: "Button" }, "D"),
  );
  drawn.classList.toggle("away", ["Empty", "Out", "Waiting", "Folded", "Mucked"].includes(seat.status));
  drawn.classList.toggle("to-act", view.turn?.seat === seat.seat);
  drawn.classList.toggle("leads", Boolean(seat.verdict));
  const [left, top] = placeOf(seat.seat, view.seats.length);
  Object.assign(drawn.style, { left: `${left}%`, top: `${top}%` });
  return drawn;
}

// Up the left side, along the far side and down the right, in percent of the felt.
const PLACES = {
  2: [[10, 50]],
  3: [[10, 60], [50, 16]],
  4: [[10, 66], [33, 16]],
  5: [[10, 74], [18, 22], [50, 16]],
  6: [[11, 80], [10, 38], [36, 16]],
  7: [[11, 83], [10, 47], [27, 16], [50, 16]],
  8: [[12, 84], [10, 50], [18, 16], [39, 16]],
  9: [[12, 84], [9, 51], [11, 18], [31, 16], [50, 16]],
  10: [[12, 84], [9, 51], [9, 17], [25.4, 16], [41.8, 16]],
};

// The right half of the table mirrors the left.
function placeOf(seat, seats) {
  if (seat <= PLACES[seats].length) return PLACES[seats][seat - 1];
  const [left, top] = PLACES[seats][seats - seat];
  return [100 - left, top];
}
