// Python in a Web Worker, which does one job at a time.
//
// A busy worker hears no messages, and shared memory needs headers that a static host may not send.
// So each job has a blob URL, which the worker keeps trying to read. Revoking it stops the job.

/** After this long, a job gives way to any that has not had a turn, and later starts again. */
const TURN_MS = 1000;
/** A job that is unwanted and does not stop within this time is ended with its worker. */
const GRACE_MS = 4000;

export class Python {
  ready = false;
  failed = false;
  #hooks;
  #worker;
  #waiting = [];
  #running = null;
  /** False once the worker has failed to read a URL that stood, as under a host's own security policy. */
  #canRevoke = true;

  constructor(hooks) {
    this.#hooks = hooks;
    this.start();
  }

  start() {
    this.#worker?.terminate();
    this.#release();
    this.ready = this.failed = false;
    this.#hooks.onprogress(0);
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#fail("its files could not be loaded");
    this.#worker.onmessage = ({ data }) => {
      if ("share" in data) this.#hooks.onprogress(data.share);
      else if (data.failure) this.#fail(data.failure);
      else if (data.ready) this.#begin();
      else this.#finish(data);
    };
  }

  /** Resolves to {content, status, type}. */
  run(operation, body, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { operation, body, signal, resolve, reject };
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#waiting = this.#waiting.filter((other) => other !== job);
        if (this.#running !== job) return;
        this.#interrupt();
        setTimeout(() => this.#running === job && this.start(), GRACE_MS);
      });
      this.#waiting.push(job);
      this.#next();
    });
  }

  #begin() {
    this.ready = true;
    this.#hooks.onready();
    this.#next();
  }

  #fail(cause) {
    this.#worker.terminate();
    [this.ready, this.failed] = [false, true];
    for (const job of [this.#release(), ...this.#waiting.splice(0)]) job?.reject(new Error(cause));
    this.#hooks.onfailure(cause);
  }

  #next() {
    if (!this.ready || !this.#waiting.length) return;
    if (this.#running) {
      const isOver = performance.now() - this.#running.began >= TURN_MS;
      if (isOver && this.#waiting.some(({ began }) => !began)) this.#interrupt();
      return;
    }
    const job = this.#waiting.shift();
    const wanted = this.#canRevoke ? URL.createObjectURL(new Blob()) : null;
    this.#running = Object.assign(job, { wanted, began: performance.now(), interrupted: false });
    this.#worker.postMessage({ operation: job.operation, body: job.body, wanted });
    job.turn = setTimeout(() => this.#next(), TURN_MS + 1);
  }

  #interrupt() {
    this.#running.interrupted = true;
    URL.revokeObjectURL(this.#running.wanted);
  }

  #release() {
    const job = this.#running;
    this.#running = null;
    clearTimeout(job?.turn);
    URL.revokeObjectURL(job?.wanted);
    return job;
  }

  /** What a job says after it was cut short is never shown: it would speak of time running out. */
  #finish({ answer, cutShort, crashed }) {
    const job = this.#release();
    if (cutShort && !job.interrupted) this.#canRevoke = false;
    if (!cutShort) job.resolve(answer);
    else if (!job.signal?.aborted) this.#waiting.push(job);
    if (crashed) this.start();
    else this.#next();
  }
}
