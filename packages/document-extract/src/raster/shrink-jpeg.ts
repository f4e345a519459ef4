// A scan is drawn at about a third of its size. Decoding it straight to that size costs a fraction of what the canvas
// takes to decode all of it and shrink it, and the canvas has no way to ask for less.
import type { JpegFrame } from "./jpeg-frame.ts";
import { JpegScan, NEUTRAL, type Plane } from "./jpeg-scan.ts";
import { opaqueGrey, type Raster, type Size } from "./raster.ts";

const BLOCK = 8;

function decodePlanes(frame: JpegFrame, planes: Plane[], units: Size): boolean {
  const scan = new JpegScan(frame.scan);
  for (let unit = 0; unit < units.width * units.height; unit++) {
    if (frame.restartInterval > 0 && unit > 0 && unit % frame.restartInterval === 0) {
      scan.restart();
      for (const plane of planes) plane.average = 0;
    }
    const unitRow = (unit / units.width) | 0;
    const unitColumn = unit - unitRow * units.width;
    for (const plane of planes) {
      const { across, down, blockWidth, blockHeight, stride } = plane;
      for (let y = unitRow * down; y < (unitRow + 1) * down; y++) {
        for (let x = unitColumn * across; x < (unitColumn + 1) * across; x++) {
          scan.readBlock(plane, y * blockHeight * stride + x * blockWidth);
        }
      }
    }
  }
  return scan.damaged;
}

/** Gives a plane's samples for one row of pixels, repeating them where it has fewer than the picture. */
function rowReader(plane: Plane, unit: Size, width: number): (y: number) => Uint8ClampedArray {
  const stepX = (plane.across * plane.blockWidth) / unit.width;
  const stepY = (plane.down * plane.blockHeight) / unit.height;
  const widened = new Uint8ClampedArray(width);
  return (y) => {
    const row = plane.samples.subarray(Math.floor((y + 0.5) * stepY) * plane.stride);
    if (stepX === 1) return row;
    for (let x = 0; x < width; x++) widened[x] = row[((x + 0.5) * stepX) | 0] as number;
    return widened;
  };
}

function toRgba(planes: Plane[], unit: Size, { width, height }: Size): Uint8ClampedArray {
  const [lumaRow, blueRow, redRow] = planes.map((plane) => rowReader(plane, unit, width));
  const noColor = new Uint8ClampedArray(width).fill(NEUTRAL);
  const pixels = new Uint32Array(width * height);
  const rgba = new Uint8ClampedArray(pixels.buffer);
  for (let y = 0; y < height; y++) {
    const lumas = lumaRow?.(y) ?? noColor;
    const blues = blueRow?.(y) ?? noColor;
    const reds = redRow?.(y) ?? noColor;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const luma = lumas[x] as number;
      const blue = (blues[x] as number) - NEUTRAL;
      const red = (reds[x] as number) - NEUTRAL;
      pixels[at] = opaqueGrey(luma);
      if (blue === 0 && red === 0) continue;
      // JFIF's conversion from YCbCr.
      rgba[at * 4] = luma + 1.402 * red;
      rgba[at * 4 + 1] = luma - 0.344136 * blue - 0.714136 * red;
      rgba[at * 4 + 2] = luma + 1.772 * blue;
    }
  }
  return rgba;
}

/** Decodes at the fewest eighths of the full size that give `wanted` or more. */
export function shrinkJpeg(frame: JpegFrame, wanted: Size): Raster & { damaged: boolean } {
  const eighths = (to: number, from: number): number => Math.max(1, Math.min(BLOCK, Math.ceil((BLOCK * to) / from)));
  const block = { width: eighths(wanted.width, frame.width), height: eighths(wanted.height, frame.height) };
  const across = Math.max(...frame.components.map((component) => component.across));
  const down = Math.max(...frame.components.map((component) => component.down));
  const unit = { width: across * block.width, height: down * block.height };
  const units = { width: Math.ceil(frame.width / (across * BLOCK)), height: Math.ceil(frame.height / (down * BLOCK)) };

  const planes = frame.components.map((component): Plane => {
    const blockWidth = Math.min(BLOCK, Math.ceil(unit.width / component.across));
    const blockHeight = Math.min(BLOCK, Math.ceil(unit.height / component.down));
    const stride = units.width * component.across * blockWidth;
    const samples = new Uint8ClampedArray(stride * units.height * component.down * blockHeight).fill(NEUTRAL);
    return { ...component, blockWidth, blockHeight, stride, samples, average: 0 };
  });
  const damaged = decodePlanes(frame, planes, units);
  const size = {
    width: Math.ceil((frame.width * block.width) / BLOCK),
    height: Math.ceil((frame.height * block.height) / BLOCK),
  };
  return { ...size, rgba: toRgba(planes, unit, size), damaged };
}
