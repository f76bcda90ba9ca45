// Community Pairs: the row of pairs, and what is entered while a fixed wager is open.

import { choose, pickSeats } from "./dialogs.js";
import { card, element } from "./elements.js";

export const pairOf = (board, number) => board.slice(2 * number, 2 * number + 2);

// `number` counts from 0. A pair that is not turned yet shows its backs, if it has been dealt.
export function drawnPair(cards, number, dealt, face = card) {
  const hidden = () => element("span", { className: dealt ? "card back" : "card empty" });
  const pair = element("span", { className: "cards" }, ...cards.length ? cards.map((name) => face(name)) : [hidden(), hidden()]);
  return [pair, element("small", {}, `${number + 1}`)];
}

export const whichOf = (cards) => choose("Which card is wrong?", cards.map((name) => [card(name), name]));

// A tap on a seat folds it, and a second takes that back.
export function toggled({ pairs }, { seat, offers }) {
  const word = pairs?.taking_wagers && ["play", "fold"].find((each) => offers.includes(each));
  return word && { do: word, seat };
}

export async function jackpotBets({ seats, pairs }) {
  const dealtIn = seats.filter((each) => each.dealt_in).map((each) => each.seat);
  const betting = await pickSeats("Who has bet on the jackpot?", dealtIn, pairs.usual_bettors, dealtIn.length, 0);
  return betting && { do: "jackpot-bets", seats: betting };
}
