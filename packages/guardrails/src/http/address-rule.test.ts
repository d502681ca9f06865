import fc from "fast-check";
import { expect, test } from "vitest";
import { checkHost, isPublicAddress, mayConnect } from "./address-rule.ts";

// These are pure functions: nothing here opens a socket.

test.each(
  [
    ["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.8.8.8", "169.254.1.1", "172.31.0.1", "192.168.0.1"],
    ["192.0.0.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
    ["::", "::1", "fc00::1", "fd12::1", "fe80::1", "fe80::1%eth0", "fec0::1", "ff02::1"],
    [
      "::ffff:10.0.0.1",
      "::7f00:1",
      "64:ff9b::a00:1",
      "64:ff9b:1::808:808",
      "2002:a00:1::",
      "2001::1",
    ],
  ].flat(),
)("%s is private", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"])(
  "%s is public",
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

test("no spelling of an address in 10/8 or 127/8 passes", () => {
  const byte = fc.nat(255);
  const spellings = fc.tuple(fc.constantFrom(10, 127), byte, byte, byte).map((bytes) => {
    const whole = bytes.reduce((sum, next) => sum * 256 + next);
    return [
      whole,
      `0x${whole.toString(16)}`,
      bytes.map((one) => `0${one.toString(8)}`).join("."),
      `${bytes[0]}.${whole % 2 ** 24}`,
      `${bytes.join(".")}.`,
      bytes.join("。"),
      `[::ffff:${bytes.join(".")}]`,
      `example.com@${bytes.join("%2e")}`,
    ];
  });
  fc.assert(
    fc.property(spellings, (hosts) => {
      for (const host of hosts) {
        expect(() => checkHost(new URL(`http://${host}/`), [])).toThrow("private address");
      }
    }),
    { seed: 1 },
  );
});

test.each(["localhost", "LOCALHOST.", "a.localhost"])("%s is refused without DNS", (host) => {
  expect(() => checkHost(new URL(`http://${host}`), [])).toThrow("private address");
});

test.each([
  ["llm.corp", "10.0.0.5", true],
  ["LLM.corp:8000", "10.0.0.5", true],
  ["llm.corp:8001", "10.0.0.5", false],
  ["m.corp", "10.0.0.5", false],
  ["10.0.0.5", "10.0.0.5", true],
  ["10.0.0.5:8000", "10.0.0.5", true],
  ["10.0.0.0/24", "10.0.0.5", true],
  ["10.0.0.0/24", "10.0.1.5", false],
  ["fd00::/8", "fd00::5", true],
  ["other.corp", "8.8.8.8", true],
])("with %s allowed, llm.corp:8000 at %s: %s", (entry, address, expected) => {
  expect(mayConnect(new URL("http://llm.corp:8000"), address, [entry])).toBe(expected);
});
