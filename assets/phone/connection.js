// The socket to the table. It comes back by itself after a sleep or a lost network.

const HEARTBEAT_MS = 2000;
const LONGEST_SILENCE_MS = 5000;
const RETRY_MS = 700;

export class Connection {
  #socket = null;
  // Null once the table has said its last word, so that nothing reconnects.
  #code = null;
  #heardAt = 0;
  #retry = 0;

  constructor(onMessage, onOnline) {
    this.onMessage = onMessage;
    this.onOnline = onOnline;
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    // A locked phone's socket can die and still read as open, so waking never trusts it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reopen());
    window.addEventListener("online", () => this.#reopen());
  }

  open(code) {
    this.#code = code;
    this.#reopen();
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  #reopen() {
    this.#drop();
    if (this.#code === null) return;
    const query = new URLSearchParams({ code: this.#code, language: navigator.languages.join(",") });
    this.#heardAt = Date.now();
    this.#socket = new WebSocket(`ws://${location.host}/table?${query}`);
    this.#socket.onmessage = (event) => this.#receive(event.data);
    this.#socket.onclose = () => this.#lost();
  }

  #receive(text) {
    this.#heardAt = Date.now();
    this.onOnline(true);
    if (!text) return;
    const message = JSON.parse(text);
    if (message.last) {
      this.#code = null;
      this.#drop();
    }
    this.onMessage(message);
  }

  #beat() {
    if (this.#socket && Date.now() - this.#heardAt > LONGEST_SILENCE_MS) this.#lost();
    else this.send("");
  }

  #lost() {
    this.#drop();
    this.onOnline(false);
    this.#retry = setTimeout(() => this.#reopen(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
