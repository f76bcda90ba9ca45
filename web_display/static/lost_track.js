// A dealer who has lost track keys the pots as they lie, and goes on.

import { choose, keyAmount, pickSeats } from "./dialogs.js";

export async function lostTrack({ seats, decimals }) {
  const next = await choose("Finish this betting round. What comes after it?", [
    ["Betting on the flop", "flop"],
    ["Betting on the turn", "turn"],
    ["Betting on the river", "river"],
    ["No more betting", "award"],
    ["It ended before the flop", "award-before-flop"],
  ]);
  const pots = [];
  let among = seats.filter((each) => each.dealt_in).map((each) => each.seat);
  let start = seats.filter((each) => each.holding).map((each) => each.seat);
  let step = next && "pot";
  while (step === "pot" || step === "all-in") {
    const name = pots.length ? "side pot" : "main pot";
    const amount = step === "all-in" ? "0" : await keyAmount(`How much is in the ${name}?`, { hint: "With any rake that was taken from it.", decimals });
    start = amount && await pickSeats(step === "all-in" ? "Who still has chips?" : `Who is in the ${name}?`, among, start);
    if (!start) return undefined;
    pots.push({ amount, seats: among = start });
    const mayGoOn = step === "pot" && start.length > 1;
    step = mayGoOn ? await choose("Is that all?", [["Yes", "done"], ["There is a side pot", "pot"], ["One of them is all in", "all-in"]]) : "done";
  }
  return step && { do: "lost-track", next, pots };
}
