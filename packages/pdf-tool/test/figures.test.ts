import { buildPdf, picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, it } from "vitest";
import { failureOf, imagesIn, pagesIn, pixelsOf, prosePage, range, scanPage, scanPdf, setUp } from "./harness.ts";

const TOPICS = "tides ropes cranes pilots ferries buoys anchors lamps barges nets".split(" ");
const captioned = (number, sentence = "Nothing of note.") =>
  prosePage(sentence) + picture(72, 300, 400, 300) + text(72, 620, `Figure ${number}: The ${TOPICS[number % 10]}`);
const illustrated = (count) => buildPdf(range(1, count).map((page) => captioned(page + 10)));
/** Room for two of those figures. */
const tight = { pdfMaxPixels: 450_000 };
const shownIn = ({ text }) =>
  [...text.matchAll(/Image of (?:figure (\S+) of )?page (\d+)/g)].map(([, id, page]) => id ?? Number(page));

async function asked(pdf, parameters, options = {}) {
  const { ask, requests } = await setUp({ files: { "f.pdf": pdf }, ...options });
  return { ...(await ask({ pdf: "f.pdf", ...parameters })), requests, shown: requests.flatMap(shownIn) };
}

describe("figures in a request", () => {
  it("go as crops, each after its page's marker", async () => {
    const { requests, details } = await asked(illustrated(2), {});
    const order = requests[0].parts.flatMap((part) => (part.type === "image" ? "image" : pagesIn(part.text)));
    expect(order).toEqual([1, "image", 2, "image"]);
    const { data } = imagesIn(requests[0])[0];
    expect(data.readUInt32BE(16) / data.readUInt32BE(20)).toBeCloseTo(406 / 306, 1);
    expect(details.partial).toBe(false);
  });

  it("include a formula that could not be made out", async () => {
    const fonts = "/Math << /Type /Font /Subtype /Type1 /BaseFont /CMMI10 /Encoding << /Differences [1 /g1] >> >>";
    const content = `${prosePage("Nothing of note.")} BT /Math 11 Tf 280 300 Td (x=y\\001z) Tj ET`;
    const { requests } = await asked(buildPdf([{ content, fonts }]), {});
    expect(requests[0].text).toContain("Image of a formula that could not be read of page 1");
    const { data } = imagesIn(requests[0])[0];
    expect(data.readUInt32BE(16)).toBeGreaterThan(data.readUInt32BE(20));
  });

  it("go by relevance, and the others are named to the model and in coverage", async () => {
    const { shown, requests, details } = await asked(
      illustrated(8),
      { prompt: "What about anchors?" },
      { defaults: tight },
    );
    expect(shown).toHaveLength(2);
    expect(shown).toContain("p6-1");
    const leftOut = range(1, 8)
      .map((page) => `p${page}-1`)
      .filter((id) => !shown.includes(id));
    expect(details.coverage[0].gaps).toMatchObject([{ cause: "image-no-room", figures: leftOut }]);
    for (const id of leftOut) expect(requests[0].text).toContain(`Image left out (no room): figure ${id}.`);
  });

  it.each([
    ["What does Figure 37 show?", [27]],
    ["Explain fig. 37(b)", [27]],
    ["图37说明了什么", [27]],
    ["Apa isi Gambar ３７?", [27]],
    ["Describe the chart 37", [27]],
    ["Describe p27-1", [27]],
    ["What is in the picture on page 27?", [27]],
    ["Compare Figures 33, 35 and 37", [23, 25, 27]],
    ["Compare Figs. 35-37", [25, 26, 27]],
    ["Compare figures 35 to 37", [25, 26, 27]],
  ])("always go, with their pages, for %s", async (prompt, pages) => {
    const { shown } = await asked(illustrated(30), { prompt, maxPages: 3 }, { defaults: { pdfMaxPixels: 250_000 } });
    expect(shown).toEqual(expect.arrayContaining(pages.map((page) => `p${page}-1`)));
  });

  it("are stood in for by the page when only their caption was found", async () => {
    const pdf = buildPdf([prosePage(), prosePage() + text(72, 400, "Figure 2: A table of tides")]);
    expect((await asked(pdf, { prompt: "What is in Figure 2?" })).shown).toEqual([2]);
  });

  it("are looked for by a question about pictures that has none of their words", async () => {
    const pdf = buildPdf(range(1, 30).map((page) => (page === 23 ? captioned(1) : prosePage("The blue water."))));
    expect((await asked(pdf, { prompt: "How many pie charts are blue?", maxPages: 5 })).shown).toEqual(["p23-1"]);
  });

  it("take the relevance of the text that they follow", async () => {
    const bare = picture(72, 300, 150, 100) + text(72, 420, "Touch the button to go on with the next step.");
    const pages = [...range(1, 6).map((page) => captioned(page)), prosePage("How to set the alarm."), bare];
    const { shown } = await asked(
      buildPdf(pages),
      { prompt: "How is the alarm set?" },
      { defaults: { pdfMaxPixels: 230_000 } },
    );
    expect(shown).toContain("p8-1");
  });

  it("go as one image when a page has many", async () => {
    const many = range(0, 7).map(
      (row) => picture(72, 260 + row * 60, 60, 45) + text(200, 285 + row * 60, `Officer ${row}`),
    );
    const { requests, details } = await asked(buildPdf([prosePage() + many.join("")]), {});
    expect(imagesIn(requests[0])).toHaveLength(1);
    expect(requests[0].text).toContain("Image of figures p1-1, p1-2,");
    expect(details.partial).toBe(false);
  });

  it("are named as left out for a model that reads only text", async () => {
    const { requests, details } = await asked(illustrated(1), {}, { model: "local/text" });
    expect(requests[0].text).toContain("Image left out (the model reads only text): figure p1-1.");
    expect(details).toMatchObject({
      partial: true,
      coverage: [{ gaps: [{ cause: "image-text-only", pages: [1], figures: ["p1-1"] }] }],
    });
  });

  it("are no text for such a model", async () => {
    const failure = await failureOf(asked(buildPdf([picture(72, 300, 200, 150)]), {}, { model: "local/text" }));
    expect(failure.message).toContain("has no text to read");
  });

  it("include the icons of the page that matches best, which are no gap elsewhere", async () => {
    const withIcon = (topic) =>
      prosePage() + text(72, 400, `For ${topic}, touch`) + picture(170, 389, 12, 12) + text(186, 400, "and wait.");
    const { requests, details } = await asked(buildPdf(TOPICS.map(withIcon)), {
      prompt: "What do I touch for ferries?",
    });
    expect(requests[0].text).toContain("Image of the text with icons of page 5");
    expect(imagesIn(requests[0]).length).toBeLessThan(3);
    expect(details.partial).toBe(false);
  });
});

describe("images", () => {
  it('"always" sends every page whole, in as many requests as that takes', async () => {
    const { shown, details } = await asked(buildPdf([captioned(1), ...range(2, 8).map(() => prosePage())]), {
      images: "always",
    });
    expect(shown.toSorted()).toEqual(range(1, 8));
    expect(details.partial).toBe(false);
  });

  it.each(["local/vision", "anthropic/claude-opus-4-6"])('"never" sends %s none, and says so', async (model) => {
    const { requests, details } = await asked(
      buildPdf([captioned(1), scanPage()]),
      { images: "never", prompt: "Figure 1?" },
      { model, extraction: { ocr: "never" } },
    );
    expect(requests.flatMap(({ parts }) => parts.map(({ type }) => type))).not.toContainEqual(
      expect.not.stringMatching("text"),
    );
    expect(details.coverage[0].gaps).toEqual([{ cause: "image-declined", pages: [1, 2], figures: ["p1-1"] }]);
  });
});

describe("pdf_read", () => {
  const read = async (parameters, pdf = illustrated(3)) =>
    (await setUp({ files: { "f.pdf": pdf }, extraction: { ocr: "never" } })).read({ pdf: "f.pdf", ...parameters });
  const images = ({ content }) =>
    content.flatMap((item) => (item.type === "image" ? { data: Buffer.from(item.data, "base64") } : []));

  it("lists a page's figures", async () => {
    const { text, details } = await read({ pages: "2" });
    expect(text).toContain('p2-1 at 69,297,475,603 "Figure 12: The cranes"');
    expect(details.figures).toEqual([
      { id: "p2-1", page: 2, box: { left: 69, top: 297, right: 475, bottom: 603 }, caption: "Figure 12: The cranes" },
    ]);
  });

  it.each(["p2-1", "Figure 12", "fig 12", 12])("enlarges the figure %s", async (figure) => {
    const result = await read({ figure, image: true });
    expect(result.details).toMatchObject({ pages: [2], figures: [{ id: "p2-1" }] });
    expect(images(result).map(pixelsOf)[0]).toBeGreaterThan(750_000);
  });

  it.each(["100,300,200,350", "[100, 300, 200, 350]", [100, 300, 200, 350]])(
    "enlarges the region %j",
    async (region) => {
      const [{ data }] = images(await read({ pages: "1", region }));
      expect(data.readUInt32BE(16)).toBeGreaterThan(1000);
      expect(data.readUInt32BE(16) / data.readUInt32BE(20)).toBeCloseTo(2, 1);
    },
  );

  it.each([
    [{ figure: "Figure 9" }, "there are figures p1-1, p2-1, p3-1"],
    [{ figure: "p9-1" }, "past the end"],
    [{ region: "0,0,10,10" }, "region needs pages to be one page"],
    [{ pages: "1", region: "50,50,10,10" }, "left < right"],
    [{ pages: "1", region: "900,900,950,950" }, "outside the page"],
    [{ figure: "p1-1", query: "tides" }, "figure does not go with query"],
  ])("refuses %j", async (parameters, message) => {
    expect((await failureOf(read(parameters))).message).toContain(message);
  });

  it("gives a document of pictures a contact sheet, and one of text none", async () => {
    const overview = await read({}, scanPdf(3));
    expect(overview.text).toContain("Contact sheet of pages 1-3");
    expect(images(overview)).toHaveLength(1);
    expect(images(await read({}))).toEqual([]);
  });

  it("goes on from one contact sheet to the next", async () => {
    const result = await read({ sheet: true }, buildPdf(range(1, 50).map((page) => text(72, 72, `${page}`))));
    expect(images(result)).toHaveLength(2);
    expect(result.details.next).toMatchObject({ pages: "49-50" });
  });
});
