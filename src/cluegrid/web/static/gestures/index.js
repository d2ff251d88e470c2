// The gestures, by the names that the server uses. A view's kit has a Painter, a gesture, its tools and its controls.

import * as areas from "./areas.js";
import * as bridges from "./bridges.js";
import * as digits from "./digits.js";
import * as fences from "./fences.js";
import * as figures from "./figures.js";
import * as headers from "./headers.js";
import * as links from "./links.js";
import * as paint from "./paint.js";
import * as pieces from "./pieces.js";
import * as rectangles from "./rectangles.js";

const KITS = {
  bridges: () => bridges,
  digits: ({ grouping }) => (grouping === "areas" ? areas.kit : digits),
  figures: figures.kitFor,
  headers: () => headers,
  lines: () => fences.kit,
  links: links.kitFor,
  paint: paint.kitFor,
  pieces: pieces.kitFor,
  rectangles: () => rectangles,
};

export const kitFor = (view) => KITS[view.gesture](view);
