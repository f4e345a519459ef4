import { expect, test } from "vitest";
import { SPECIMENS } from "./specimens.ts";
import { tablesOf } from "./tables.ts";
import { typeset } from "./typeset.ts";

// Each of these comes out wrong if some rule of table finding is taken away. `typeset` explains the words.
const STYLES = {
  accounts: [
    "booktabs centred bottom by-column column",
    "booktabs right signs-apart middle by-column narrow solid list",
    "header-rule right by-line bold column",
    "open-grid by-line bold wide airy caption",
    "row-rules centred middle by-column bold title",
    "stripes centred bottom bold narrow solid caption",
    "stub-wall right by-line bold prose",
  ],
  corner: [
    "centred middle heading",
    "row-rules right by-column bold title",
    "stripes centred bottom bold narrow solid",
  ],
  counts: ["centred bottom narrow solid prose"],
  errors: [
    "header-rule centred narrow solid heading",
    "row-rules by-column narrow solid column",
    "row-rules right middle by-column bold column",
    "stripes right by-column prose",
  ],
  glossary: [
    "grid centred bottom by-line bold wide airy prose",
    "stub-wall right middle by-column narrow solid prose",
    "underlined right airy heading",
  ],
  grouped: [
    "centred middle wide solid column",
    "header-rule right middle bold prose",
    "list",
    "stub-wall right bottom narrow",
  ],
  items: [
    "stub-wall right middle narrow solid heading",
    "row-rules centred bottom narrow solid title",
    "walls right narrow solid list",
  ],
  ledger: ["airy", "walls by-column wide airy"],
  levels: [
    "header-rule centred bottom narrow column",
    "header-rule right middle bold prose",
    "open-grid centred bottom by-line bold wide airy title",
    "stub-wall right prose",
    "underlined right by-column airy prose",
  ],
  merged: ["booktabs by-line bold narrow solid prose", "centred bottom by-line narrow solid"],
  pairs: [
    "stripes by-column bold wide solid column",
    "stripes right middle bold list",
    "stub-wall right middle bold wide solid caption",
  ],
  ports: ["row-rules bottom narrow heading", "right by-line narrow column", "row-rules bottom narrow heading"],
  sections: [
    "row-rules right middle narrow solid heading",
    "stub-wall right by-column heading",
    "stub-wall right middle",
    "stub-wall right middle narrow column",
  ],
  short: [
    "booktabs centred bottom column",
    "booktabs right middle by-column bold list",
    "header-rule bold wide airy heading",
    "header-rule right middle bold title",
    "header-rule right middle narrow solid caption",
    "right middle by-column bold column",
    "stub-wall right by-line bold",
  ],
  sizes: [
    "grid right middle heading",
    "stripes right middle by-column wide prose",
    "stripes right middle narrow solid caption",
    "underlined centred bottom bold wide airy title",
  ],
  spanned: ["row-rules centred bottom bold wide airy caption", "booktabs right column"],
  stacked: [
    "right by-line bold column",
    "stripes bottom bold wide airy prose",
    "stripes by-line airy column",
    "stub-wall right list",
    "stub-wall right middle by-column narrow solid",
    "underlined right bottom narrow",
    "underlined right middle by-column bold caption",
    "underlined right middle by-line bold heading",
    "walls bottom narrow solid",
  ],
  steps: [
    "centred bottom narrow solid",
    "stripes bottom bold wide airy list",
    "stub-wall by-column bold narrow solid list",
  ],
  titled: [
    "booktabs caption",
    "grid centred bottom by-column narrow solid title",
    "open-grid centred bottom narrow solid",
    "stripes centred bottom by-line bold narrow solid list",
    "stub-wall centred bottom bold wide airy heading",
  ],
  uneven: ["booktabs right bold wide airy", "open-grid centred bottom by-line narrow solid list"],
  wrapped: [
    "stub-wall by-line bold wide solid",
    "booktabs by-line wide solid",
    "booktabs middle by-column airy list",
    "header-rule right bold airy heading",
    "right middle bold wide caption",
    "row-rules bold narrow solid caption",
    "stub-wall wide airy column",
  ],
  fields: ["open-grid right middle narrow solid title"],
  units: [
    "stub-wall right middle narrow column",
    "stripes centred bottom by-column bold wide caption",
    "stripes bottom bold narrow solid title",
    "row-rules right bold solid title",
  ],
};

test.each(Object.entries(STYLES).flatMap(([name, styles]) => styles.map((style) => [name, style])))(
  "%s, set %s, comes out as it was written",
  async (name, style) => {
    const rows = SPECIMENS[name];
    expect(await tablesOf(typeset(rows, style))).toEqual([rows.map((row) => row.replaceAll("/n", " "))]);
  },
);
