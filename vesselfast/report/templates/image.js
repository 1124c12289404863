// One image's page. Its data is a script that calls showImage, since a page opened from disk may not fetch files.
"use strict";

const number = Number.parseInt(location.search.slice(1), 10) || 0;

function parseRows(text) {
  const parse = (value) => (value === "" ? null : Number.isNaN(+value) ? value : +value);
  return text.split("\n").filter(Boolean).map((line) => line.split(",").slice(1).map(parse));
}

// The sampled points of each branch, from little-endian float32 values in the order of `tables.sketch`.
function parseSketch(base64) {
  const view = new DataView(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer);
  const branches = new Map();
  for (let at = 0; at < view.byteLength; at += 4 * tables.sketch.length) {
    const point = Object.fromEntries(tables.sketch.map((name, index) => [name, view.getFloat32(at + 4 * index, true)]));
    if (!branches.has(point.branch_id)) branches.set(point.branch_id, []);
    branches.get(point.branch_id).push(point);
  }
  return branches;
}

// A line that breaks wherever a value is missing.
function path(points) {
  const known = (index) => points[index]?.every(Number.isFinite);
  return points.map((point, index) => (known(index) ? `${known(index - 1) ? "L" : "M"}${point}h0` : "")).join("");
}

function profileChart(id, points, pixelSize) {
  const [scale, unit] = pixelSize ? [pixelSize, "\u00b5m"] : [1, "px"];
  const widths = points.flatMap((point) => [point.diameter_px, point.outer_diameter_px]).filter(Number.isFinite);
  const [length, top] = [points.at(-1).position_px * scale, Math.ceil(1.15 * Math.max(0, ...widths) * scale)];
  return chart(`Branch ${id}: diameter by position, ${unit}`, "", [0, Math.round(length)], top, (x, y) =>
    [["wall", "outer_diameter_px"], ["lumen", "diameter_px"]].map(([style, name]) =>
      svg("path", { class: style, d: path(points.map((point) => [x(point.position_px * scale), y(point[name] * scale)])) })));
}

function showMeasurements(image) {
  const [rows, cols] = image.shape;
  const unit = Math.max(rows, cols) / 60;
  const mark = svg("g", { class: "mark" });
  const layer = svg("svg", { viewBox: `-0.5 -0.5 ${cols} ${rows}` }, mark);
  byId("picture").append(layer);
  if (image.picture) byId("picture").href = byId("overlay").src = image.picture;
  byId("picture").hidden = byId("overlay").hidden = !image.picture;
  const legend = Object.entries(tables.legend).map(([name, colour]) =>
    html("span", {}, html("i", { style: `background: rgb(${colour})` }), name));
  byId("caption").append(...(image.is_overlay ? legend : ["This run wrote no overlays."]));

  const values = tables.images.map((column) => [column, image.summary[column.name]]).filter(([, value]) => (value ?? "") !== "");
  byId("summary").append(html("table", {}, ...values.map(([column, value]) =>
    html("tr", { title: column.meaning }, html("th", {}, column.name), cell(value)))));

  for (const [id, points] of parseSketch(image.sketch)) {
    const figure = profileChart(id, points, image.summary.pixel_size_um);
    const middle = points[points.length >> 1];
    layer.append(svg("text", { x: middle.col, y: middle.row, "font-size": unit, "stroke-width": unit / 4 }, id));
    figure.onmouseenter = () =>
      mark.replaceChildren(svg("path", { class: "mark", d: path(points.map((point) => [point.col, point.row])) }));
    byId("profiles").append(figure);
  }

  const [row, col] = ["row", "col"].map((name) => tables.junctions.findIndex((column) => column.name === name));
  sortableTable(byId("branches"), tables.branches, parseRows(image.branches));
  sortableTable(byId("junctions"), tables.junctions, parseRows(image.junctions), (line, junction) => {
    line.onmouseenter = () =>
      mark.replaceChildren(svg("circle", { class: "mark", cx: junction[col], cy: junction[row], r: 2 * unit }));
  });
  byId("measured").hidden = false;
}

function showImage(image) {
  document.title = byId("name").textContent = image.id;
  byId("findings").className = image.review;
  byId("findings").textContent = image.findings && `${image.review}: ${image.findings}`;
  if (image.review !== "failed") showMeasurements(image);
}

if (number > 0) byId("previous").href = `image.html?${number - 1}`;
if (number + 1 < tables.count) byId("next").href = `image.html?${number + 1}`;
document.onkeydown = (event) => {
  if (!event.altKey && !event.metaKey) byId({ ArrowLeft: "previous", ArrowRight: "next" }[event.key])?.click();
};
document.body.append(html("script", { src: `data/${number}.js` }));
