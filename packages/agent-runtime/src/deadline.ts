import { setMaxListeners } from "node:events";

/** A timer set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Deadline {
  /** Aborts when the time is up or the caller cancels. */
  signal: AbortSignal;
  msLeft(): number;
  /** Settles like `work`, or rejects with the signal's reason if `work` ignores the signal. */
  race<T>(work: PromiseLike<T>): Promise<T>;
  clear(): void;
}

export function startDeadline(ms: number, reason: Error, caller?: AbortSignal): Deadline {
  const endsAt = performance.now() + ms;
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(reason), Math.min(ms, LONGEST_TIMER_MS));
  const signal = caller ? AbortSignal.any([caller, clock.signal]) : clock.signal;
  // A turn may call any number of tools, and past ten listeners Node prints a warning.
  setMaxListeners(0, signal);
  return {
    signal,
    msLeft: () => endsAt - performance.now(),
    race: (work) =>
      new Promise((resolve, reject) => {
        const stop = (): void => reject(signal.reason);
        if (signal.aborted) stop();
        signal.addEventListener("abort", stop);
        Promise.resolve(work)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", stop));
      }),
    clear: () => clearTimeout(timer),
  };
}
