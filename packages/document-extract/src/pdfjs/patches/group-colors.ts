import { BaseStream, PartialEvaluator } from "#pdfjs/core.js";
import { dictOf, nameOf, oneOrMany } from "../values.ts";
import { patch } from "./patch.ts";

function isGrey(space: unknown): boolean {
  const [family, profile] = oneOrMany(space);
  if (nameOf(family) === "ICCBased") return profile instanceof BaseStream && profile.dict.get("N") === 1;
  return nameOf(family) === "DeviceGray" || nameOf(family) === "CalGray";
}

/** pdf.js takes a colour space that is missing or damaged for grey, and so draws a whole transparency group in grey. */
export function keepGroupsInColor(): void {
  const buildFormXObject = patch(
    PartialEvaluator.prototype,
    "buildFormXObject",
    function (resources, form, mask, ...rest): Promise<void> {
      const group = dictOf(form.dict.get("Group"));
      // A mask's backdrop is given in its group's space.
      if (group && !mask && !isGrey(group.getArray("CS"))) group.delete("CS");
      return buildFormXObject.call(this, resources, form, mask, ...rest);
    },
  );
}
