// Enter, on the keypad, goes on to the dealer's screen.

import { onKeypad } from "./keypad.js";

onKeypad((key) => key === "Enter" && location.assign("/"));
