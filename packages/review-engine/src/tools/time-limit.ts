import { createContext, Script } from "node:vm";

const TIME_LIMIT_MS = 1000;

/**
 * Gives a runner for work that uses a model's pattern, which may backtrack without end. All the
 * work of one runner shares one allowance. `vm` is used only because it can interrupt a match.
 */
export function withTimeLimit(): <Result>(work: () => Result) => Result {
  const script = new Script("work()");
  const context = createContext();
  let spent = 0;
  return (work) => {
    const start = performance.now();
    try {
      context.work = work;
      return script.runInContext(context, {
        timeout: Math.max(1, Math.ceil(TIME_LIMIT_MS - spent)),
      });
    } catch {
      throw new Error("the pattern takes too long to match; use a simpler one");
    } finally {
      spent += performance.now() - start;
    }
  };
}
