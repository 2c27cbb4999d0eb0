// Draws a Chart of tabletop/core/phone_page.py: a small map of named hexes.

import { classes, h } from "./dom.js";

const HALF_WIDTH = 26;
const RADIUS = 30;
const ROW = 45;
const OUTLINE = "M0-30 26-15V15L0 30-26 15V-15Z";
let tappedName = "";

/** The cells that the hint's words name. */
export function hintedCells(chart, advice) {
  const said = advice?.words ?? "";
  const named = said.split(/\W+/);
  return chart.cells.filter(({ name, also_called: other }) => named.includes(name) || (other && said.includes(other)));
}

/** With `redraw`, a tap on a cell tells about it. */
export function chartView(chart, advice, redraw) {
  const { cells, rivers = [], lit = [] } = chart;
  const byName = new Map(cells.map((cell) => [cell.name, cell]));
  const tapped = redraw && byName.get(tappedName);
  const tap = (cell) => {
    tappedName = cell.name;
    redraw();
  };
  const ring = (kind) => (cell) => h("path", { class: `ring ${kind}`, d: OUTLINE, transform: placed(cell) });
  const map = h(
    "svg",
    { viewBox: bounds(cells), "aria-hidden": "true" },
    cells.map((cell) => cellView(cell, redraw && (() => tap(cell)))),
    h("path", { class: "rivers", d: rivers.map((names) => bank(...names.map((name) => byName.get(name)))).join("") }),
    lit.map((name) => ring("lit")(byName.get(name))),
    hintedCells(chart, advice).map(ring("hinted")),
    tapped && ring("tapped")(tapped),
  );
  const about = redraw && h("p", { role: "status" }, tapped?.about ?? chart.note);
  return h("section", { class: classes("chart", !redraw && "with-hint") }, map, about);
}

function cellView(cell, onclick) {
  const { pictures = [] } = cell;
  const side = pictures.length > 1 ? 26 : 32;
  const stride = pictures.length > 2 ? 14 : 22;
  const pictureView = (file, index) => {
    const x = (index - (pictures.length - 1) / 2) * stride - side / 2;
    return h("image", { href: `/art/${file}`, x, y: 9 - side / 2, width: side, height: side });
  };
  return h(
    "g",
    { transform: placed(cell), onclick },
    h("path", { d: OUTLINE, fill: cell.ground }),
    pictures.map(pictureView),
    h("text", { y: pictures.length ? -8 : 6 }, cell.name),
  );
}

function middle({ x, y }) {
  return [x * HALF_WIDTH, y * ROW];
}

function placed(cell) {
  return `translate(${middle(cell)})`;
}

function bounds(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => middle(cell)[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = RADIUS + 2;
  return `${left - margin} ${top - margin} ${width + 2 * margin} ${height + 2 * margin}`;
}

/** The edge that two neighbours share. */
function bank(one, other) {
  const [[x1, y1], [x2, y2]] = [middle(one), middle(other)];
  const share = RADIUS / Math.hypot(x2 - x1, y2 - y1);
  const [across, down] = [(y1 - y2) * share, (x2 - x1) * share];
  return `M${(x1 + x2 - across) / 2} ${(y1 + y2 - down) / 2}l${across} ${down}`;
}
