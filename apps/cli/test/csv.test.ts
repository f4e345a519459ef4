import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { runCli } from "./run-cli.ts";

const table = (top, rows) =>
  rows
    .flatMap((row, index) => row.split("|").map((cell, column) => text(72 + 120 * column, top + 16 * index, cell)))
    .join("");
const csvOf = (pages) => runCli(folderWith({ "a.pdf": buildPdf(pages) }), ["extract", "a.pdf", "--format", "csv"]);

test("CSV has each table once, with a blank line between", async () => {
  const { status, stdout } = await csvOf([
    table(600, ["Port|Ships|Gain", "North|12|-3,400", "=South|9|75"]),
    table(200, ["Île|4|-20", "East|7|61", "West|2|8"]) + table(500, ["Yard|Slips|Hulls", "Old|1|2", "New|3|4"]),
  ]);
  const first = 'Port,Ships,Gain\r\nNorth,12,"-3,400"\r\n\'=South,9,75\r\nÎle,4,-20\r\nEast,7,61\r\nWest,2,8\r\n';
  expect(stdout).toBe(`\ufeff${first}\r\nYard,Slips,Hulls\r\nOld,1,2\r\nNew,3,4\r\n`);
  expect(status).toBe(0);
});

test("CSV of a document without tables says so", async () => {
  const { stdout, stderr } = await csvOf([text(72, 300, "Hello")]);
  expect(stdout).toBe("");
  expect(stderr).toContain("No tables were found.");
});
