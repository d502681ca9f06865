export type { Db, SecretPlace, Store, Vault } from "./database.ts";
export { openStore, type StoreOptions } from "./open-store.ts";
export { CURSOR, type Page, type PageRequest } from "./queries/paging.ts";
export * from "./queries/queue.ts";
export * from "./queries/workers.ts";
