// What each control does. An action gives an entry for the table, or nothing if it is cancelled.

import { choose, keyAmount, pickCards } from "./dialogs.js";

const faceUp = (view) => [...view.board, ...view.seats.flatMap((seat) => seat.cards)];
const notOut = (view) => (name) => !faceUp(view).includes(name);

export async function raise(view) {
  const { seat, raise_word: word, min_raise_to: least } = view.turn;
  const to = await keyAmount(`Seat ${seat}: ${word === "Bet" ? "bet" : "raise to"}`, {
    hint: "The player's total for this street.",
    decimals: view.decimals,
    shortcut: [`The least: ${least}`, least],
  });
  return to && { do: "raise", seat, to };
}

export async function allIn(view, seat = view.turn.seat) {
  const mayRaise = seat === view.turn.seat && view.turn.min_raise_to;
  const to = await keyAmount(`Seat ${seat}: all in for`, {
    hint: "The player's total for this street, with any chips already out.",
    decimals: view.decimals,
    shortcut: mayRaise && ["More than the bet: count it later", null],
  });
  return to !== undefined && { do: "all-in", seat, to };
}

export async function count(view) {
  const to = await keyAmount(`Count seat ${view.to_count}'s all-in`, {
    hint: view.turn
      ? "The total for that street. If a caller had less, undo the call and enter it as all in."
      : "The total for that street. If the caller has less, count the caller's.",
    decimals: view.decimals,
  });
  return to && { do: "count", to };
}

// The shoe's cards are shown only once the dealer says that they are face up.
async function cardsFor(view, title, size, shoeCanShow, seen) {
  if (shoeCanShow) {
    const how = await choose(title, [["Face up now: read from the shoe", "shoe"], ["Key the cards in", "keys"]]);
    if (how !== "keys") return how && { cards: null };
  }
  const cards = await pickCards(title, size, notOut(view), seen);
  return cards && { cards };
}

export async function street(view, seen) {
  const { name, cards, shoe_can_show: fromShoe } = view.street;
  const given = await cardsFor(view, `The ${name}`, cards, fromShoe, seen);
  return given && { do: "board", ...given };
}

export async function show(view, number, seen) {
  const fromShoe = view.seats[number - 1].shoe_can_show;
  const given = await cardsFor(view, `Seat ${number}'s hand`, view.hole_cards, fromShoe, seen);
  return given && { do: "show", seat: number, ...given };
}

export async function whose(view, seen) {
  const seats = view.seats.filter((seat) => seat.may_show).map(({ seat }) => [`Seat ${seat}`, seat]);
  const number = await choose("Whose hand?", seats);
  return number && show(view, number, seen);
}

export async function correct(view, seen) {
  const wrong = await pickCards("Which card on the screen is wrong?", 1, (name) => faceUp(view).includes(name));
  const right = wrong && await pickCards("What is it really?", 1, notOut(view), seen);
  return right && { do: "correct", wrong: wrong[0], right: right[0] };
}

export async function voidHand() {
  const reasons = ["Misdeal", "Fouled deck", "Floor's ruling", "Entered by mistake"];
  const reason = await choose("Void this hand and return all bets?", reasons.map((text) => [text, text]));
  return reason && { do: "void", reason };
}

export async function atSeat(view, seat) {
  const number = seat.seat;
  const others = view.seats.filter((other) => other.dealt_in && other !== seat).map((other) => other.seat);
  const choices = [
    view.may_reseat && seat.dealt_in && ["Put the button here", { do: "button", seat: number }],
    view.may_reseat && seat.dealt_in && ["Deal out", { do: "seats", seats: others }],
    view.may_reseat && !seat.dealt_in && ["Deal in", { do: "seats", seats: [...others, number] }],
    view.turn && seat.holding && !seat.status && ["Fold", { do: "fold", seat: number }],
    seat.may_be_short && ["All in for the blind or less", "short"],
    seat.may_show && ["Shows", "show"],
    seat.may_show && !view.cards_only && ["Mucks", { do: "muck", seat: number }],
  ].filter(Boolean);
  const chosen = choices.length > 0 && await choose(`Seat ${number}`, choices);
  if (chosen === "short") return allIn(view, number);
  return chosen === "show" ? show(view, number) : chosen;
}
