import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("by default it serves loopback only, from the embedded database", () => {
  expect(readSettings({ XDG_DATA_HOME: "/data", DATABASE_URL: " ", PORT: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    store: { databaseUrl: undefined, dataDir: "/data/muster" },
    config: { url: "http://127.0.0.1:3000", allowedPrivateHosts: [], rootToken: undefined },
  });
});

test.each([
  [{ HOST: "::1", PORT: "8080" }, "http://[::1]:8080"],
  [{ HOST: "0.0.0.0" }, "http://127.0.0.1:3000"],
  [{ MUSTER_URL: "https://muster.example.com/" }, "https://muster.example.com"],
])("%o gives the address %s", (environment, url) => {
  expect(readSettings(environment).config.url).toBe(url);
});

test.each(["MUSTER_SECRET_KEY", "MUSTER_ROOT_TOKEN"])("%s may be shorter on loopback", (name) => {
  const environment = { [name]: "x".repeat(8), MUSTER_PREVIOUS_SECRET_KEY: "x" };
  expect(() => readSettings(environment)).not.toThrow();
  expect(() => readSettings({ ...environment, HOST: "0.0.0.0" })).toThrow("at least 16");
});

test("private hosts are a list", () => {
  const { config } = readSettings({ MUSTER_ALLOWED_PRIVATE_HOSTS: "a.test, b.test:81," });
  expect(config.allowedPrivateHosts).toEqual(["a.test", "b.test:81"]);
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["MUSTER_URL", "muster.example.com"],
  ["DATABASE_URL", "mysql://db.example.com"],
  ["MUSTER_SECRET_KEY", "brief"],
  ["MUSTER_ROOT_TOKEN", "brief"],
  ["MUSTER_CONCURRENCY", "-3"],
  ["MUSTER_LOG_LEVEL", "loud"],
])("%s=%s is refused by name, without its value", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});
