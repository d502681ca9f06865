import { expect, test } from "vitest";
import { proxyFor } from "./proxy.ts";

test.each([
  ["*", "https://a.test", true],
  ["corp.test", "https://git.corp.test", true],
  ["other, .CORP.test", "https://corp.test", true],
  ["*.corp.test", "https://git.corp.test", true],
  ["corp.test", "https://notcorp.test", false],
  ["corp.test:443", "https://corp.test", true],
  ["corp.test:8443", "https://corp.test", false],
  ["10.0.0.0/8", "https://10.2.3.4", true],
  ["10.0.0.0/8,10.0.0.0/99,11.0.0.0/", "https://11.2.3.4", false],
  ["10.0.0.0/8", "https://a.test", false],
  ["::1", "https://[::1]:8443", true],
  [",", "https://a.test.", false],
])("NO_PROXY=%s exempts %s: %s", (NO_PROXY, url, exempt) => {
  const proxy = proxyFor(new URL(url), { https_proxy: "proxy.test:3128", NO_PROXY });

  expect(proxy?.href).toBe(exempt ? undefined : "http://proxy.test:3128/");
});

test("names a proxy variable that it cannot use, without its value", () => {
  expect(() => proxyFor(new URL("http://a.test"), { HTTP_PROXY: "socks5://u:p@h" })).toThrow(
    /^HTTP_PROXY is not an http or https URL$/,
  );
});
