// Talking to the server. Addresses are relative, so each one carries the token.

const GONE = {
  code: "gone",
  message: "The studio has stopped.",
  hint: "Start it again with “roundsmith studio”, and open the address that it prints. Every ruling is in the log. Edits from before it stopped are kept, and later typing is only on this page.",
};
const PATIENCE_MS = 700;

/** Sends `answer` whenever the server has answered. */
export const server = new EventTarget();

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems.map((problem) => ({ severity: "error", at: [], discreet: problem, ...problem }));
    this.code = problems[0].code;
  }
}

export async function call(name, body = {}, signal = null) {
  const mended = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
  let problems = [GONE];
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(body, mended), signal });
    const isJson = response.headers.get("content-type") === "application/json";
    if (isJson) server.dispatchEvent(new Event("answer"));
    if (response.ok) return await (isJson ? response.json() : response.blob());
    if (isJson) ({ problems } = await response.json());
  } catch {
    // Whatever broke the connection, the advice is the same.
  }
  throw new Refusal(problems);
}

/** Asks one question again and again, and passes on only the answer to the latest asking. */
export class Latest {
  #wanted = null;
  #running = null;
  #timer = null;

  constructor(name) {
    this.name = name;
  }

  /** `then` gets the answer, or null and the refusal. */
  ask(body, then) {
    this.#wanted = { body, then };
    if (!this.#running) this.#send();
    // A quick question is left to finish, which keeps its worker warm. A slow one is dropped.
    else this.#timer ??= setTimeout(() => this.#running?.abort(), PATIENCE_MS);
  }

  forget() {
    this.#wanted = null;
  }

  async #send() {
    const asked = this.#wanted;
    this.#running = new AbortController();
    const outcome = await call(this.name, asked.body, this.#running.signal).then(
      (answer) => [answer, null],
      (refusal) => [null, refusal],
    );
    const wasDropped = this.#running.signal.aborted;
    clearTimeout(this.#timer);
    this.#running = this.#timer = null;
    if (this.#wanted === asked && !wasDropped) asked.then(...outcome);
    else if (this.#wanted) this.#send();
  }
}
