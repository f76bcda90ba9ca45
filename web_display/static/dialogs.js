// The three ways of asking the dealer for more: a choice, an amount, and cards.
// Each gives a promise of the answer, or of undefined if it is cancelled.

import { button, byId, card, element } from "./elements.js";

const dialog = byId("dialog");
let answer = () => {};
dialog.addEventListener("cancel", () => answer(undefined));

export const cancelDialog = () => answer(undefined);

function ask(title, body, ...ends) {
  cancelDialog();
  dialog.replaceChildren(
    element("h2", { id: "dialog-title", tabIndex: -1, autofocus: true }, title),
    ...body,
    element("div", { className: "ends" }, button("Cancel", cancelDialog), ...ends),
  );
  dialog.showModal();
  return new Promise((resolve) => {
    answer = (value) => {
      dialog.onkeydown = null;
      dialog.close();
      resolve(value);
    };
  });
}

// `choices` are pairs of a label and the value that it gives. False ones are left out.
export function choose(title, choices) {
  const buttons = choices.filter(Boolean).map(([label, value]) => button(label, () => answer(value)));
  return ask(title, [element("div", { className: "choices" }, ...buttons)]);
}

// `shortcut` is a label and the amount that it gives.
export function keyAmount(title, { hint, decimals, shortcut }) {
  const shown = element("output", {});
  const done = button("Enter", () => answer(shown.value.replace(/\.$/, "")), "primary");
  const press = (key) => {
    const typed = key === "⌫" ? shown.value.slice(0, -1) : shown.value + key;
    if ((decimals ? /^\d{0,9}(\.\d{0,2})?$/ : /^\d{0,9}$/).test(typed)) shown.value = typed;
    done.disabled = !/\d/.test(shown.value);
  };
  press("");
  const keys = [..."789456123", decimals ? "." : "00", "0", "⌫"].map((key) => button(key, () => press(key)));
  const asked = ask(title, [
    element("p", { className: "quiet" }, hint),
    shown,
    element("div", { className: "keys" }, ...keys),
    ...(shortcut ? [button(shortcut[0], () => answer(shortcut[1]))] : []),
  ], done);
  dialog.onkeydown = (event) => {
    if (event.key !== "Enter") return press(event.key === "Backspace" ? "⌫" : event.key);
    event.preventDefault();
    done.click();
  };
  return asked;
}

// Only the cards for which `allowed` holds can be picked.
export function pickCards(title, count, allowed, start = []) {
  let picked = start.filter(allowed).slice(0, count);
  const shown = element("div", { className: "picked cards" });
  const done = button("Enter", () => answer(picked), "primary");
  const names = [..."shdc"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
  const keys = names.map((name) => button(card(name), () => {
    picked = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked.slice(0, count - 1), name];
    refresh();
  }));
  function refresh() {
    shown.replaceChildren(...picked.map((name) => card(name)));
    done.disabled = picked.length !== count;
    keys.forEach((key, place) => {
      key.disabled = !allowed(names[place]);
      key.ariaPressed = picked.includes(names[place]);
    });
  }
  refresh();
  return ask(title, [shown, element("div", { className: "deck" }, ...keys)], done);
}
