"use strict";
(() => {
  const table = document.getElementById("marks");
  const filter = document.getElementById("filter");
  const body = table.tBodies[0];
  const headings = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = [...body.rows].map((row) => ({ row, words: fold(row.cells[0].textContent + " " + row.cells[2].textContent) }));

  // Empty cells go last either way, and ties stay in the order of names.
  function sort(heading, sign) {
    const compare = "text" in heading.dataset ? collator.compare : (a, b) => a - b;
    const column = heading.cellIndex;
    const keyed = rows.map(({ row }) => ({ row, key: row.cells[column].textContent }));
    keyed.sort((a, b) => (a.key === "") - (b.key === "") || sign * compare(a.key, b.key));
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  }

  function narrow() {
    const wanted = fold(filter.value).split(/\s+/);
    let shown = 0;
    for (const { row, words } of rows) {
      row.hidden = !wanted.every((word) => words.includes(word));
      if (!row.hidden) shown++;
    }
    document.getElementById("shown").textContent = `${shown} of ${rows.length}`;
  }

  for (const heading of headings) {
    heading.addEventListener("click", () => sort(heading, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1));
  }
  filter.addEventListener("input", narrow);
  filter.closest(".controls").hidden = false;
  rows.sort((a, b) => collator.compare(a.row.cells[0].textContent, b.row.cells[0].textContent));
  sort(headings[0], 1);
  narrow();
})();
