// The dealer says what happened, and the table gives the ruling.

import { choose, keyAmount, pickCards } from "./dialogs.js";

const key = (view, title, hint, shortcut) => keyAmount(title, { hint, decimals: view.decimals, shortcut });
const offered = (view, menu) => Object.keys(menu).filter((word) => view.offers.includes(word))
  .map((word) => [menu[word], word === "exposed" ? exposed : () => ({ do: word })]);

export async function ruling(view) {
  const ofThePlayer = view.turn && !view.to_count ? [
    ["Chips put in, no amount said", putIn],
    view.turn.min_raise_to && ["An unclear amount said", said],
    view.turn.min_raise_to && ["A bet of the wrong size went on", wrongSize],
  ] : [];
  const chosen = await choose("What happened?", [...ofThePlayer, ...offered(view, {
    misdeal: "Misdeal",
    exposed: "A card exposed in the deal",
    "early-board": "A board card dealt early",
    "four-card-flop": "A four-card flop",
    "no-burn": "No burn",
    "double-burn": "A double burn",
    "fouled-deck": "Fouled deck: void the hand",
  }), ["Entered by mistake: void the hand", () => ({ do: "void", reason: "Entered by mistake" })]]);
  return chosen?.(view);
}

export async function more(view) {
  const chosen = await choose("More", [...offered(view, {
    chop: "Chop the blinds",
    "run-twice": "Run it twice",
    "collect-time": "Time charge collected",
    pause: "Pause the table",
    resume: "Resume",
  }), ["The floor's page", () => location.assign("/floor")]]);
  return chosen?.(view);
}

export async function outOfTurn(view, seat) {
  const action = await choose(`Out of turn, seat ${seat}`, [
    ["Checked", "check"], ["Called", "call"], ["Bet or raised", "raise"], ["Went all in", "all-in"], ["Folded", "fold"],
  ]);
  if (action !== "raise" && action !== "all-in") return action && { do: "out-of-turn", seat, action };
  const to = await key(view, `Seat ${seat}'s total`, "The player's total for this street.");
  return to && { do: "out-of-turn", seat, action, to };
}

async function putIn(view) {
  const { seat } = view.turn;
  const how = await choose(`Seat ${seat} put chips in`, [
    ["In silence", {}],
    ["In silence, and has no more", { last_chips: true }],
    ["After saying “raise”", { said_raise: true }],
    ["After saying “raise”, in two motions", { said_raise: true, second_motion: null }],
  ]);
  const amount = how && await key(view, "How much was put in?", "The first motion only, without chips that were already out.");
  if (!amount) return undefined;
  const entry = { do: "put-in", seat, amount, smallest: amount, ...how };
  if ("second_motion" in how) entry.second_motion = await key(view, "And in the second motion?", "");
  else if (!how.said_raise) entry.smallest = await key(view, "The smallest chip among them?", "", ["It was one chip", amount]);
  return !Object.values(entry).includes(undefined) && entry;
}

async function said({ turn: { seat } }) {
  const number = await keyAmount(`What number did seat ${seat} say?`, { hint: "Such as 5, for “I bet five”.", decimals: 0 });
  return number && { do: "said", seat, number };
}

async function wrongSize(view) {
  const { seat, max_raise_to: most } = view.turn;
  const to = await key(view, `Seat ${seat}'s bet was`, "Enter any calls of it afterwards.");
  const noticed = to && await choose("When was it noticed?", [
    ["Before substantial action", "at-once"],
    ["After some had acted", "after-action"],
    ["After all had acted", "after-all-acted"],
    ["After the next card", "after-next-card"],
  ]);
  const saidPot = noticed && most ? await choose("Did the player say “pot”?", [["Yes", true], ["No", false]]) : false;
  return noticed && saidPot !== undefined && { do: "wrong-size", seat, to, noticed, said_pot: saidPot };
}

async function exposed() {
  const cards = await pickCards("Which card was exposed?", 1, () => true);
  const first = cards && await choose("Which card off the deck was it?", [["The first or second", true], ["A later one", false]]);
  return first !== undefined && { do: "exposed", card: cards[0], first_or_second: first };
}
