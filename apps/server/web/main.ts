import { openFiles } from "./document/open-files.ts";
import { byId, warn } from "./dom.ts";
import { offerQuestions } from "./questions/form.ts";

const fileInput = byId<HTMLInputElement>("file");

for (const button of document.querySelectorAll<HTMLElement>(".choose")) button.onclick = () => fileInput.click();
fileInput.onchange = () => {
  void openFiles(fileInput.files ?? []);
  // Choosing the same file again then counts as a change.
  fileInput.value = "";
};

document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFiles(event.dataTransfer.files);
};

// An error about another file does not stay over the open one.
for (const type of ["click", "input"]) byId("reader").addEventListener(type, () => warn(), { capture: true });

offerQuestions();
