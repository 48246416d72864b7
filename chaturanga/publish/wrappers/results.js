// The table of results. A result is [rank, mistakes, hints], by its chapter's number.
export const SOLVED = 2;
const SHOWN = 1;
export const section = document.querySelector("#results");
export const rows = [...document.querySelectorAll("[data-chapter]")];

function fill(row, ...texts) {
  for (const [index, text] of texts.entries()) row.cells[index + 1].textContent = text;
}

// Shows `results`, and adds to them as puzzles end. A later try may raise a rank, and never lowers one.
export function keepResults(results, changed) {
  function draw() {
    const total = [0, 0, 0];
    for (const row of rows) {
      const [rank, mistakes, hints] = results[row.dataset.chapter] ?? [];
      if (!rank) continue;
      fill(row, section.dataset[rank === SOLVED ? "solved" : "shown"], mistakes, hints);
      row.cells[1].className = rank === SOLVED ? "solved" : "";
      for (const [index, count] of [rank === SOLVED, mistakes, hints].entries()) total[index] += count;
    }
    fill(section.querySelector("tfoot tr"), `${total[0]} / ${rows.length}`, total[1], total[2]);
  }

  for (const { dataset: { chapter } } of rows) {
    document.querySelector(`#chapter-${chapter}`).addEventListener("chaturanga-end", ({ detail }) => {
      const rank = detail.solved ? SOLVED : SHOWN;
      if (results[chapter]?.[0] >= rank) return;
      results[chapter] = [rank, detail.mistakes, detail.hints];
      draw();
      changed(chapter);
    });
  }
  const button = section.querySelector("button");
  button.hidden = false;
  button.onclick = () => {
    document.body.className = "only-results";
    print();
  };
  addEventListener("afterprint", () => document.body.removeAttribute("class"));
  draw();
}
