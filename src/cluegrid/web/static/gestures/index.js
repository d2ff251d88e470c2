// The gestures, by the names that the server uses. Each gives a Painter, a gesture, its tools and its controls.

export * as headers from "./headers.js";
export * as lines from "./lines.js";
export * as paint from "./paint.js";
export * as rectangles from "./rectangles.js";
