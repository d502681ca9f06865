import { LRUCache } from "lru-cache";
import pTimeout from "p-timeout";
import { Refusal } from "../refusal.ts";

/** A role rests on a remembered path, so the two together stay within a minute. */
const FRESH_MS = 30_000;
const PATIENCE_MS = 20_000;

/** Remembers a forge's answer from when it was asked for. Failures are not remembered. */
export type Memo<Answer> = (key: unknown[], ask: () => Promise<Answer>) => Promise<Answer>;

export function createMemo<Answer>(): Memo<Answer> {
  const answers = new LRUCache<string, Promise<Answer>>({ max: 50_000, ttl: FRESH_MS });
  return (parts, ask) => {
    const key = JSON.stringify(parts);
    const known = answers.get(key);
    if (known) return known;
    const answer = inTime(ask());
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

/** A forge client waits out rate limits for minutes, but a person is waiting for this. */
export function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const message = new Refusal("upstream", "The forge did not answer in time.");
  return pTimeout(answer, { milliseconds: PATIENCE_MS, message });
}
