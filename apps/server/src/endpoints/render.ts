import { Type } from "@sinclair/typebox";
import { renderParameters } from "../schemas.ts";
import type { Endpoint } from "./endpoint.ts";
import { withDocument } from "./with-document.ts";

const png = Type.String({
  format: "binary",
  description:
    "The header Pdf-Missing-Pictures counts pictures that could not be decoded and are blank. " +
    "Pdf-Shrunk says that the image has too few pixels for the page's small print. " +
    "Pdf-Cut-Short says that the end of the file is missing, so a later change to the page may be too. " +
    "Pdf-Unread-Content is xfa or portfolio where the page may be only a placeholder.",
});

export const render: Endpoint<typeof renderParameters> = {
  path: "/v1/render",
  summary: "Draw one page",
  parameters: renderParameters,
  replies: { "image/png": png },

  handle: (call) =>
    withDocument(call, async (reader) => {
      const { c, parameters } = call;
      const image = await reader.draw(parameters.page, { pixels: parameters.pixels });
      if (image.missingPictures) c.header("Pdf-Missing-Pictures", String(image.missingPictures));
      if (image.shrunk) c.header("Pdf-Shrunk", "true");
      const { cutShort, unreadContent } = await reader.inspect();
      if (cutShort) c.header("Pdf-Cut-Short", "true");
      if (unreadContent) c.header("Pdf-Unread-Content", unreadContent);
      return c.body(image.data as Uint8Array<ArrayBuffer>, 200, { "Content-Type": image.mimeType });
    }),
};
