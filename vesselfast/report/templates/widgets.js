// Tables and charts for both pages. Data only ever becomes text nodes, so an id such as <b> stays text.
"use strict";

const PAGE_ROWS = 100;
const CHART = { width: 240, height: 112, left: 42, right: 234, top: 8, bottom: 94 };
const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function show(value) {
  if (typeof value !== "number") return value ?? "";
  return String(Number.isInteger(value) || Math.abs(value) >= 1000 ? Math.round(value) : +value.toPrecision(4));
}

function cell(value) {
  const long = typeof value === "string" && value.length > 50;
  return html("td", { class: typeof value === "number" ? "number" : long ? "long" : "" }, show(value));
}

// A sortable table that draws one page of rows at a time, so that its size costs nothing. Columns that are empty
// throughout are left out. Returns a function that filters the rows.
function sortableTable(holder, columns, allRows, decorate = () => {}) {
  const shown = columns.map((_, index) => index).filter((index) => allRows.some((row) => (row[index] ?? "") !== ""));
  const collator = new Intl.Collator(undefined, { numeric: true });
  const [body, position] = [html("tbody"), html("span")];
  const [back, forward] = [html("button", {}, "Previous"), html("button", {}, "Next")];
  const pager = html("div", { class: "pager" }, back, forward, position);
  let [sorted, keep, page] = [allRows, () => true, 0];

  function draw() {
    const rows = sorted.filter(keep);
    const [first, last] = [page * PAGE_ROWS, Math.min(rows.length, (page + 1) * PAGE_ROWS)];
    body.replaceChildren(...rows.slice(first, last).map((row) => {
      const line = html("tr", {}, ...shown.map((index) => cell(row[index])));
      decorate(line, row);
      return line;
    }));
    position.textContent = rows.length ? `${first + 1} to ${last} of ${rows.length}` : "None";
    [back.disabled, forward.disabled] = [page === 0, last === rows.length];
    back.hidden = forward.hidden = rows.length <= PAGE_ROWS;
  }

  function sortBy(index, heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    sorted = [...allRows].sort((one, other) => {
      const [a, b] = [one[index] ?? "", other[index] ?? ""];
      if (a === "" || b === "") return (a === "") - (b === "");
      return sign * (Number.isNaN(a - b) ? collator.compare(a, b) : a - b);
    });
    page = 0;
    draw();
  }

  const headings = shown.map((index) => {
    const heading = html("th", { title: columns[index].meaning }, html("button", {}, columns[index].name));
    heading.onclick = () => sortBy(index, heading);
    return heading;
  });
  back.onclick = () => { page -= 1; draw(); };
  forward.onclick = () => { page += 1; draw(); };
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), body);
  holder.replaceChildren(html("div", { class: "scroll" }, table), pager);
  draw();
  return (test) => { [keep, page] = [test, 0]; draw(); };
}

// Axes from `low` to `high` and from 0 to `top`. `marks` gets the two scales, and returns what to draw.
function chart(title, hint, [low, high], top, marks) {
  const { width, height, left, right, bottom } = CHART;
  const x = (value) => left + ((right - left) * (value - low)) / (high - low || 1);
  const y = (value) => bottom - ((bottom - CHART.top) * value) / (top || 1);
  const label = (value, atX, atY, anchor) => svg("text", { x: atX, y: atY, "text-anchor": anchor }, show(value));
  const drawing = svg(
    "svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    ...marks(x, y),
    svg("path", { class: "axis", d: `M${left} ${CHART.top}V${bottom}H${right}` }),
    label(low, left, height - 5, "start"), label(high, right, height - 5, "end"),
    label(top, left - 4, CHART.top + 6, "end"), label(0, left - 4, bottom, "end"),
  );
  return html("figure", { title: hint }, html("figcaption", {}, title), drawing);
}
