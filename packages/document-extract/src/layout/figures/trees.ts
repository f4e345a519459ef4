import { type Box, boundsOf, centreOf, gapY, heightOf, widthOf } from "../../geometry.ts";
import type { Graphics } from "../regions.ts";
import { encloses, isWithin, padded } from "./boxes.ts";
import { clusterBoxes } from "./clusters.ts";

/** In points. */
const TOUCH = 2;
const LEAST_NODES = 3;
/** In ems. */
const SMALLEST_NODE = 1.5;
/** A page with more is a table or a map. */
const MOST_RULES = 600;

/** A stroked rectangle is four rules, one after another, of which the last meets the first. */
function outlinedBoxes(rules: Box[]): Box[] {
  const boxes: Box[] = [];
  for (let at = 0; at + 3 < rules.length; at++) {
    const sides = rules.slice(at, at + 4);
    if (!sides.every((side, index) => isWithin(side, sides.at(index - 1)!, 0))) continue;
    boxes.push(boundsOf(sides));
    at += 3;
  }
  return boxes;
}

/** Boxes that hang from lines, as in an organisation chart. A line meets the middle of each, and nothing else does. */
export function findTrees({ rules, shades, drawings }: Graphics, em: number): Box[] {
  if (rules.length < LEAST_NODES - 1 || rules.length > MOST_RULES) return [];
  const stems = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  if (stems.length < LEAST_NODES - 1) return [];
  const places = new Set(stems.map((stem) => Math.round(centreOf(stem) / TOUCH)));
  const isNode = (box: Box): boolean => {
    const place = Math.round(centreOf(box) / TOUCH);
    if (heightOf(box) < SMALLEST_NODE * em || !(places.has(place) || places.has(place - 1) || places.has(place + 1)))
      return false;
    const outside = rules.filter((rule) => isWithin(rule, box, TOUCH) && !encloses(padded(box, TOUCH), rule));
    const isStem = (rule: Box): boolean =>
      Math.abs(centreOf(rule) - centreOf(box)) < TOUCH && widthOf(rule) < heightOf(rule) && gapY(rule, box) > -TOUCH;
    return outside.length > 0 && outside.every(isStem);
  };
  const nodes = [
    ...shades.slice(0, MOST_RULES),
    ...drawings.slice(0, MOST_RULES).filter(({ outline }) => outline === "box"),
    ...outlinedBoxes(rules),
  ].filter(isNode);
  if (nodes.length < LEAST_NODES) return [];
  return clusterBoxes([...nodes, ...rules], TOUCH).filter(({ items }) => {
    const own = items.filter((item) => nodes.includes(item));
    return clusterBoxes(own, TOUCH).length >= LEAST_NODES;
  });
}
