// The gestures, by the names that the server uses. Each gives a Painter, a gesture, its tools and its controls.

import * as bridges from "./bridges.js";
import * as digits from "./digits.js";
import * as headers from "./headers.js";
import * as lines from "./lines.js";
import * as paint from "./paint.js";
import * as rectangles from "./rectangles.js";

export const gestures = { bridges, digits, headers, lines, links: lines, paint, rectangles };
