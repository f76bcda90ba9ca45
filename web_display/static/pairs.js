// Community Pairs: what the dealer enters that no other game has.

import { choose, pickSeats } from "./dialogs.js";
import { card } from "./elements.js";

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
