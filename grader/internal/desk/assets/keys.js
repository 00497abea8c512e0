// Works the desk by keyboard. A criterion's box takes only digits, so the keys work there too.
"use strict";
(() => {
  const lines = [...document.querySelectorAll(".work .listing li")];
  const work = document.querySelector(".work");
  const findings = document.querySelector(".findings");
  let here = null;

  function moveTo(line, block = "nearest") {
    if (!line) return;
    here?.classList.remove("here");
    here = line;
    here.classList.add("here");
    here.scrollIntoView({ block });
  }

  const move = (by) => moveTo(lines[Math.min(Math.max(lines.indexOf(here) + by, 0), lines.length - 1)]);
  const halfScreen = () => Math.ceil(work.clientHeight / 2 / parseFloat(getComputedStyle(lines[0] ?? work).lineHeight));

  // moveToNext goes round to the first such line after the last.
  function moveToNext(selector, block) {
    const at = lines.indexOf(here) + 1;
    moveTo([...lines.slice(at), ...lines.slice(0, at)].find((line) => line.matches(selector)), block);
  }

  function commentOnLine() {
    const template = document.getElementById("line-form");
    if (!here) move(1);
    if (!here || !template) return;
    if (!here.querySelector("form")) {
      const form = template.content.firstElementChild.cloneNode(true);
      form.elements.file.value = here.closest("section").dataset.file;
      form.elements.line.value = here.id.split("-").at(-1);
      form.addEventListener("reset", () => form.remove());
      here.append(form);
    }
    here.querySelector("textarea").focus();
  }

  const firstToMark = () => desk.criteria.find((input) => !input.value || input.ariaInvalid);
  const keys = work && {
    j: () => move(1),
    k: () => move(-1),
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    d: () => move(halfScreen()),
    u: () => move(-halfScreen()),
    f: () => moveToNext(":first-child", "start"),
    s: () => moveToNext(".suspect", "center"),
    l: commentOnLine,
    J: () => findings.scrollBy(0, findings.clientHeight / 2),
    K: () => findings.scrollBy(0, -findings.clientHeight / 2),
    m: () => (firstToMark() ?? desk.criteria[0])?.focus(),
    w: () => [...document.querySelectorAll("#entered button")].at(-1)?.focus(),
  };

  // inBox handles a key that is pressed where text is typed.
  function inBox(event, box) {
    const reason = box.form?.querySelector("textarea");
    if (event.key === "Escape") {
      if (box.closest(".on-line") && !box.value.trim()) box.form.reset();
      box.blur();
    } else if (event.key === "Enter" && reason && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      if (box === reason || reason.value) box.form.requestSubmit();
      else reason.focus();
    }
  }

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isCriterion = desk.criteria.includes(target);
    if (target.matches("textarea, select, input") && (!isCriterion || key === "Escape")) return inBox(event, target);
    // AltGr, which some keyboards need for [ and ], counts as Ctrl with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && /^\w/.test(key))) return;
    const named = [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
    if (named || keys?.[key] || (isCriterion && /^\p{L}$/u.test(key))) event.preventDefault();
    if (/^\d$/.test(key) && !isCriterion) firstToMark()?.focus();
    else if (named?.href) named.click();
    else if (named) named.focus();
    else keys?.[key]?.();
  });

  work?.addEventListener("click", (event) => {
    const line = event.target.closest(".listing li");
    if (!line || event.target.closest("form")) return;
    const onNumber = event.clientX - line.getBoundingClientRect().left < parseFloat(getComputedStyle(line).paddingLeft);
    here?.classList.remove("here");
    (here = line).classList.add("here");
    if (onNumber) commentOnLine();
  });

  // A link from a failure or a bug group leads to a line. Beside it, show the failure that links there.
  function followLink() {
    const line = document.querySelector(":target")?.closest(".listing li");
    moveTo(line, "center");
    return line;
  }
  addEventListener("hashchange", followLink);
  addEventListener("load", () => {
    const line = followLink();
    if (line) findings.querySelector(`section a[href="#${line.id}"]:not(.next a)`)?.closest("section").scrollIntoView();
  });
  firstToMark()?.focus({ preventScroll: true });
})();
