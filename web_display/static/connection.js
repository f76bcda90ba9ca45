// The line to the table: views come in, taps go out, and silence is noticed.

const SILENCE_MS = 2500;
const DOUBLE_TAP_MS = 250;

export const tapId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Connection {
  #source;
  #watchdog;
  #version = -1;
  #busyUntil = 0;

  constructor({ onView, onLink, onRefusal }) {
    Object.assign(this, { onView, onLink, onRefusal });
    this.#listen();
  }

  // `version` is that of the view which the dealer acted on.
  async tap(entry, version = this.#version) {
    const started = performance.now();
    if (started < this.#busyUntil) return;
    this.#busyUntil = Infinity;
    document.body.ariaBusy = "true";
    const id = tapId();
    const send = () => fetch("/tap", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ id, version, entry }),
      signal: AbortSignal.timeout(SILENCE_MS),
    }).then((response) => response.json());
    try {
      const answer = await send().catch(send); // The id makes a second try harmless.
      if (answer.view?.version > this.#version) this.#show(answer.view);
      this.onRefusal(answer.refusal?.sentence);
    } catch {
      this.onRefusal("That tap may not have reached the table. Check the screen.");
    }
    this.#busyUntil = started + DOUBLE_TAP_MS;
    setTimeout(() => { document.body.ariaBusy = "false"; }, this.#busyUntil - performance.now() + 1);
  }

  #listen() {
    this.#source?.close();
    this.#source = new EventSource("/stream");
    let first = true;
    this.#source.addEventListener("view", (event) => {
      const view = JSON.parse(event.data);
      // The answer to a tap can overtake the stream. A new stream may be a new journal.
      if (first || view.version >= this.#version) this.#show(view);
      first = false;
      this.#heard();
    });
    this.#source.addEventListener("beat", () => this.#heard());
    this.#source.onerror = () => { first = true; };
    this.#expectNews();
  }

  #show(view) {
    this.#version = view.version;
    this.onView(view);
  }

  #heard() {
    this.onLink(true);
    this.#expectNews();
  }

  #expectNews() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      this.onLink(false);
      this.#listen();
    }, SILENCE_MS);
  }
}
