import { expect, test } from "vitest";
import { checkOverrides, patch } from "../../src/pdfjs/patches/patch.ts";

class Greeter {
  greet() {
    return "hello";
  }
}

test("a patch returns the method that it replaces, also an inherited one", () => {
  class Loud extends Greeter {}
  const greet = patch(Loud.prototype, "greet", () => greet().toUpperCase());
  expect([new Loud().greet(), new Greeter().greet()]).toEqual(["HELLO", "hello"]);
});

test("a patch or an override whose target has gone throws", () => {
  class Stale extends Greeter {
    salute() {}
  }
  expect(() => patch(Greeter.prototype, "salute", () => "")).toThrow('pdf.js no longer has "salute"');
  expect(() => checkOverrides(Stale)).toThrow('pdf.js no longer has "salute"');
});
