// From picking a file to its preview, with the importer's workers started as the editor opens.
import { strToU8, zipSync } from "fflate";

import { blankPage, round, weigh } from "./probes.js";

/** Rows of a word and a clue, all different. */
function table(count) {
  const spell = (number) => [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  const row = (_, number) => [`año${spell(number * 7919)}`, `A clue of ordinary length for word ${number}`];
  return [["Word", "Clue"], ...Array.from({ length: count }, row)];
}

const csv = (rows) => rows.join("\r\n");

function xlsx(rows) {
  const cells = (row) => row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const link = (kind, target) =>
    `<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}"/></Relationships>`;
  const parts = {
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Words" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** Runs in the page: times the next pick to the frame that shows the count, and the longest gap between frames. */
function watch(summary) {
  window.measured = (async () => {
    await new Promise((resume) => addEventListener("change", resume, true));
    const frames = [performance.now()];
    for (let shown = false; !shown; frames.push(performance.now())) {
      await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
      shown = document.querySelector(".finding").textContent.replace(",", "").includes(summary);
    }
    return [frames.at(-1) - frames[0], Math.max(...frames.slice(1).map((time, place) => time - frames[place]))];
  })();
}

async function read(bench, count, format) {
  const page = await blankPage(bench.browser);
  await page.goto(`${bench.url}lists.html#add`);
  await page.getByLabel("Type or paste").waitFor();
  // The time that it takes to find a file.
  await page.waitForTimeout(1000);
  await page.evaluate(watch, `${count} words`);
  await page.getByLabel("Choose a file").setInputFiles({ name: "list", mimeType: "text/plain", buffer: Buffer.from(format(table(count))) });
  const [time, gap] = await page.evaluate(() => window.measured);
  const row = { "preview ms": round(time), "longest frame ms": round(gap), ...(await weigh(page)) };
  await page.close();
  return row;
}

export default async function (bench) {
  const rows = {};
  for (const count of [2000, 20_000]) {
    for (const format of [csv, xlsx]) rows[`${count} rows, ${format.name}`] = await read(bench, count, format);
  }
  return rows;
}
