export type { Db, SecretPlace, Store, Vault } from "./database.ts";
