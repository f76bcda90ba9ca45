// What tapping a seat offers. The table says which entries it would accept.

import { allInFor, show, showFromReader } from "./actions.js";
import { choose, keyAmount } from "./dialogs.js";
import { outOfTurn } from "./rulings.js";

export async function atSeat(view, { seat, offers, owes, may_show: mayShow, shoe_can_show: readable }) {
  const others = view.seats.filter((other) => other.dealt_in && other.seat !== seat).map((other) => other.seat);
  const plain = (word) => () => ({ do: word, seat });
  const withAmount = (word, title, hint, key = "amount", shortcut = undefined) => async () => {
    const amount = await keyAmount(`Seat ${seat}: ${title}`, { hint, decimals: view.decimals, shortcut });
    return amount !== undefined && { do: word, seat, [key]: amount };
  };
  const menu = {
    muck: ["Mucks", plain("muck")],
    fold: ["Fold", plain("fold")],
    "all-in": ["All in for an amount", () => allInFor(view)],
    "out-of-turn": ["Acted out of turn", () => outOfTurn(view, seat)],
    straddle: ["Straddle", withAmount("straddle", "straddle", "The usual straddle is two big blinds.", "to", ["Two big blinds", null])],
    "short-blind": ["Short of the blind or ante", withAmount("short-blind", "all in for", "All of the player's chips.")],
    absent: ["Away at the deal", plain("absent")],
    button: ["Put the button here", plain("button")],
    "sit-down": ["New player", plain("sit-down")],
    "post-in": ["Post and come in", plain("post-in")],
    "wait-for-blind": [owes ? "Wait for the big blind" : "Back in", plain("wait-for-blind")],
    "deal-in": [owes ? "Deal in without posting" : "Deal in", () => ({ do: "seats", seats: [...others, seat] })],
    "deal-out": ["Deal out", () => ({ do: "seats", seats: others })],
    "sit-out": [view.hand_open ? "Sit out from the next hand" : "Sit out", plain("sit-out")],
    "buy-in": ["Buy in", withAmount("buy-in", "buys in for", "A recorded stack never limits a bet.")],
    "top-up": ["Top up", withAmount("top-up", "adds", "A recorded stack never limits a bet.")],
    "change-seat": ["Change seat", () => changeSeat(view, seat)],
    leave: ["Leave the table", plain("leave")],
  };
  const choices = Object.keys(menu).filter((word) => offers.includes(word)).map((word) => menu[word]);
  const chosen = await choose(`Seat ${seat}`, [
    mayShow && ["Shows", () => show(view, seat)],
    readable && ["Table it from the reader", () => showFromReader(seat)],
    ...choices,
  ]);
  return chosen?.();
}

async function changeSeat(view, seat) {
  const empty = view.seats.filter(({ offers }) => offers.includes("sit-down"));
  const to = await choose(`Seat ${seat} moves to`, empty.map((other) => [`Seat ${other.seat}`, other.seat]));
  return to && { do: "change-seat", seat, to_seat: to };
}
