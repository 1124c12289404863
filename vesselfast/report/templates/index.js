// The cohort's page. Rows come in the order for review, and a row's last value is the number of its own page.
"use strict";

function histogram(column, values) {
  const sorted = Float64Array.from(values).sort();
  const [low, high] = [sorted[0], sorted.at(-1)];
  const counts = new Array(Math.min(40, Math.max(8, Math.ceil(Math.sqrt(sorted.length))))).fill(0);
  const step = (high - low) / counts.length;
  for (const value of sorted) counts[step ? Math.min(counts.length - 1, Math.floor((value - low) / step)) : 0] += 1;
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const width = (CHART.right - CHART.left) / counts.length;
  const title = `${column.name}: median ${show(median)}`;
  return chart(title, `${column.meaning} (${sorted.length} images)`, [low, high], Math.max(...counts), (_, y) =>
    counts.map((count, bin) => {
      // A lone outlier among thousands must still be visible.
      const height = count && Math.max(2, CHART.bottom - y(count));
      const range = `${count} from ${show(low + bin * step)} to ${show(low + (bin + 1) * step)}`;
      const box = { class: "bar", x: CHART.left + bin * width, width: width - 1, y: CHART.bottom - height, height };
      return svg("rect", box, svg("title", {}, range));
    }));
}

const [ID, REVIEW, FINDINGS] = [0, 1, 2];
const count = (verdict) => cohort.rows.filter((row) => row[REVIEW] === verdict).length;
byId("counts").textContent =
  `${cohort.rows.length} images: ${count("failed")} failed, ${count("doubtful")} doubtful, ${count("ok")} without findings.` +
  (cohort.unfinished ? ` The run is unfinished: ${cohort.unfinished} more are still to do.` : "");
byId("run").textContent = cohort.run;

for (const [index, column] of cohort.columns.entries()) {
  const values = cohort.charted.includes(column.name) ? cohort.rows.map((row) => row[index]).filter(Number.isFinite) : [];
  if (values.length) byId("histograms").append(histogram(column, values));
}

const filter = sortableTable(byId("images"), cohort.columns, cohort.rows, (line, row) => {
  line.className = row[REVIEW];
  line.firstChild.replaceChildren(html("a", { href: `image.html?${row.at(-1)}` }, row[ID]));
});
byId("search").oninput = byId("only-flagged").onchange = () => {
  const [wanted, onlyFlagged] = [byId("search").value.toLowerCase(), byId("only-flagged").checked];
  filter((row) => !(onlyFlagged && row[REVIEW] === "ok") && `${row[ID]} ${row[FINDINGS]}`.toLowerCase().includes(wanted));
};
