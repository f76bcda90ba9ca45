// The dealer's screen: draws each view, and sends each action as a tap.

import * as actions from "./actions.js";
import { Connection } from "./connection.js";
import { cancelDialog } from "./dialogs.js";
import { button, byId, element } from "./elements.js";
import { drawFelt } from "./felt.js";
import * as rulings from "./rulings.js";
import { atSeat } from "./seat_menu.js";

const REFUSAL_MS = 4500;
let refusalTimer;
let latest;

const connection = new Connection({
  onView: draw,
  onLink(alive) {
    byId("cut-off").hidden = alive;
    document.querySelector(".screen").inert = !alive;
    if (!alive) cancelDialog();
  },
  onRefusal(sentence) {
    Object.assign(byId("refusal"), { textContent: sentence ?? "", hidden: !sentence });
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => { byId("refusal").hidden = true; }, REFUSAL_MS);
  },
});

// The camera may read a card while an amount or a hand is being keyed, which spoils nothing.
function stillMeans(entry, view) {
  const situation = (v) => JSON.stringify([v.hand_number, v.hand_open, v.turn, v.pots, entry.do === "board" && v.board]);
  return ["raise", "all-in", "count", "board", "show"].includes(entry.do) && situation(view) === situation(latest);
}

function draw(view) {
  latest = view;
  const act = (action) => async (...given) => {
    const entry = await action(...given);
    if (entry) connection.tap(entry, (stillMeans(entry, view) ? latest : view).version);
  };
  const said = view.say.join(" ");
  byId("game").textContent = view.game + (view.hand_number ? ` · Hand ${view.hand_number}` : "");
  if (byId("say").textContent.trim() !== said) {
    byId("say").className = said.length > 100 ? "longer" : said.length > 32 ? "long" : "";
    byId("say").replaceChildren(...view.say.flatMap((line) => [element("span", {}, line), " "]));
  }
  byId("next-step").textContent = view.questions.length ? "" : view.next_step;
  drawSensorsAndNotes(view);
  byId("questions").replaceChildren(...view.questions.slice(0, 1).map((question) => drawQuestion(view, question, act)));
  drawFelt(view, act((seat) => atSeat(view, seat)));
  drawControls(view, act);
}

function drawSensorsAndNotes({ sensors, notes, ruling }) {
  byId("sensors").replaceChildren(...sensors.map(({ name, problem }) => element(
    "span", { className: problem ? "failed" : "" }, `${problem ? "✕" : "✓"} ${name}`,
  )));
  const problems = sensors.filter(({ problem }) => problem).map(({ name, problem }) => `${name}: ${problem}`);
  byId("ruling").replaceChildren(...ruling ? [ruling.text, " ", element("cite", {}, ruling.source)] : []);
  byId("notes").replaceChildren(...[...problems, ...notes].map((text) => element("p", {}, text)));
}

function drawQuestion(view, { zone, wanted, text, seen, seat }, act) {
  const answers = {
    street: [["Enter cards", () => actions.street(view, seen)]],
    hand: [
      ["Enter cards", () => actions.show(view, seat, seen)],
      ...view.seats[seat - 1]?.shoe_can_show ? [["From the reader", () => actions.showFromReader(seat)]] : [],
    ],
    whose: [["Choose the seat", () => actions.whose(view, seen)]],
    correction: [["Correct a card", () => actions.correct(view, seen)]],
    dealt: [["Dealt, no burn yet", () => ({ do: "dealt" })], ["Not begun", () => ({ do: "not-dealt" })]],
    "no-burn": [["The burn was missed", () => ({ do: wanted })]],
    "double-burn": [["Two were burnt", () => ({ do: wanted })]],
  }[wanted] ?? [];
  return element(
    "div", { className: "question" },
    element("span", {}, text),
    ...answers.map(([label, action]) => button(label, act(action), "primary")),
    wanted !== "floor" && button("Dismiss", act(() => ({ do: "dismiss", zone }))),
  );
}

function drawControls(view, act) {
  const { turn, street } = view;
  const set = (id, label, enabled, action) => Object.assign(byId(id), { textContent: label, disabled: !enabled, onclick: act(action) });
  const inTurn = (word) => () => ({ do: word, seat: turn.seat });
  const counted = !view.to_count;
  document.querySelector(".wagers").classList.toggle("unused", view.cards_only);
  set("fold", "Fold", turn, inTurn("fold"));
  if (!turn || turn.may_check) set("call", "Check", turn, inTurn("check"));
  else set("call", `Call ${turn.call_to ?? "all-in"}`, turn.may_call, inTurn("call"));
  const fixed = turn?.min_raise_to && turn.min_raise_to === turn.max_raise_to;
  set("raise", fixed ? `${turn.raise_word} ${turn.min_raise_to}` : turn?.raise_word ?? "Bet", turn?.min_raise_to, () => actions.raise(view));
  set("all-in", "All in", turn && counted, () => actions.allIn(view));
  if (!counted) set("onward", "Count the all-in", true, () => actions.count(view));
  else if (view.award) set("onward", view.award, true, () => ({ do: "award" }));
  else if (view.offers.includes("resume")) set("onward", "Resume", true, () => ({ do: "resume" }));
  else set("onward", "Next hand", view.may_start, () => ({ do: "next-hand" }));
  byId("onward").classList.toggle("primary", !(view.hand_open && view.may_start));
  set("street", `Enter ${street?.name ?? "board"}`, street, () => actions.street(view));
  const anyFaceUp = view.board.length || view.seats.some((seat) => seat.cards.length);
  set("correct", "Correct a card", view.hand_open && anyFaceUp, () => actions.correct(view));
  set("irregular", "Ruling", view.hand_open, () => rulings.ruling(view));
  set("more", "More", true, () => rulings.more(view));
  set("undo", view.undo ? `Undo: ${view.undo}` : "Undo", view.undo, () => ({ do: "undo" }));
}
