/** Runs `work` once it has a place among others that share something scarce, as p-limit does. */
export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;
