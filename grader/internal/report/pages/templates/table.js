"use strict";
(() => {
  const table = document.getElementById("marks");
  const filter = document.getElementById("filter");
  const body = table.tBodies[0];
  const headings = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = [...body.rows].map((row) => {
    const outcome = row.querySelector(".outcome").textContent;
    return { row, labels: outcome.split(", "), words: fold(row.cells[0].textContent + " " + outcome) };
  });
  const tiles = [...document.querySelectorAll(".figures dt")].map((tile) => tile.textContent);

  // Empty cells go last either way, and names and ties keep the order in which the page came.
  function sort(heading, sign) {
    const compare = "text" in heading.dataset ? collator.compare : (a, b) => a - b;
    const column = heading.cellIndex;
    const keyed = rows.map(({ row }, place) => ({ row, key: column ? row.cells[column].textContent : place }));
    keyed.sort((a, b) => (a.key === "") - (b.key === "") || sign * compare(a.key, b.key));
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  }

  // A tile's label finds what the tile counts, and not a name that happens to hold it.
  function narrow() {
    const text = fold(filter.value).trim();
    const wanted = text.split(/\s+/);
    let shown = 0;
    for (const { row, labels, words } of rows) {
      row.hidden = tiles.includes(text) ? !labels.includes(text) : !wanted.every((word) => words.includes(word));
      if (!row.hidden) shown++;
    }
    document.getElementById("shown").textContent = `${shown} of ${rows.length}`;
  }

  for (const heading of headings) {
    heading.addEventListener("click", () => sort(heading, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1));
  }
  filter.addEventListener("input", narrow);
  filter.closest(".controls").hidden = false;
  narrow();
})();
