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
  const numbers = (wanted) => seats.filter(wanted).map((each) => each.seat);
  const pots = [];
  let among = numbers((each) => each.dealt_in);
  let step = next && "pot";
  while (step === "pot") {
    const name = pots.length ? "side pot" : "main pot";
    const amount = await keyAmount(`How much is in the ${name}?`, { hint: "With any rake that was taken from it.", decimals });
    const [start, most] = pots.length ? [among, among.length - 1] : [numbers((each) => each.holding), among.length];
    among = amount && await pickSeats(`Who is in the ${name}?`, among, start, most);
    if (!among) return undefined;
    pots.push({ amount, seats: among });
    step = among.length > 1 ? await choose("Is there another side pot?", [["No", "done"], ["Yes", "pot"]]) : "done";
  }
  if (!step || next.startsWith("award") || among.length < 2) return step && { do: "lost-track", next, pots };
  // An all-in player who was taken to have chips would be folded at the next bet.
  const known = numbers((each) => among.includes(each.seat) && each.status !== "All in");
  const withChips = await pickSeats("Who still has chips to bet?", among, known, among.length);
  if (withChips?.length < among.length) pots.push({ amount: "0", seats: withChips });
  return withChips && { do: "lost-track", next, pots };
}
