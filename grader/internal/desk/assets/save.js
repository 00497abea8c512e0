// Sends entries one at a time, says "Saved" only when the desk has said so, and then renews the page in place.
"use strict";
const desk = (() => {
  const status = document.getElementById("status");
  const criteria = [...document.querySelectorAll(".criterion [name=now]")];
  let queue = Promise.resolve();
  let sending = 0;

  function say(text, kind) {
    status.textContent = text;
    status.className = kind;
  }

  // post resolves to the status of the answer, or 0 if there was none. A refusal is shown in the form.
  async function post(form, body) {
    form.querySelector(".refusal")?.remove();
    say("Saving…", "quiet");
    const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
    if (answer?.ok) {
      say("Saved", "good");
    } else {
      const why = answer ? await answer.text() : "The desk does not answer. Start trenta desk again, and open its new address.";
      form.append(Object.assign(document.createElement("p"), { className: "refusal", role: "alert", textContent: why }));
      say("Not saved", "bad");
    }
    return answer?.status ?? 0;
  }

  function inTurn(work) {
    sending++;
    queue = queue.then(work).catch(console.error).finally(() => sending--);
  }

  // renew takes what others may have changed too. A mark that is being typed stays, and so does
  // the one that it replaces, unless that is the overtaken one: the desk must get to refuse it once.
  async function renew(overtaken) {
    const address = new URL(location);
    address.searchParams.set("again", "");
    const answer = await fetch(address).catch(() => null);
    if (!answer?.ok) return;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.id);
      if (fresh && fresh.innerHTML !== old.innerHTML) old.replaceWith(fresh);
    }
    for (const old of document.querySelectorAll(".work li .remark")) old.remove();
    for (const fresh of page.querySelectorAll(".work li .remark")) document.getElementById(fresh.parentElement.id)?.append(fresh);
    for (const input of criteria) {
      const held = page.getElementById(input.id)?.defaultValue ?? input.defaultValue;
      if (input.value === input.defaultValue && input.value !== held) input.value = held;
      if (input.value === held || input === overtaken) input.defaultValue = held;
    }
  }

  function saveMark(input) {
    inTurn(async () => {
      const now = input.value;
      if (now === input.defaultValue) {
        input.form.querySelector(".refusal")?.remove();
        return input.removeAttribute("aria-invalid");
      }
      const body = new URLSearchParams(new FormData(input.form));
      body.set("was", input.defaultValue);
      const answer = await post(input.form, body);
      input.ariaInvalid = answer === 204 ? null : "true";
      if (answer === 204) input.defaultValue = now;
      await renew(answer === 409 ? input : null);
    });
  }

  function saveForm(form) {
    if (form.ariaBusy) return;
    const body = new URLSearchParams(new FormData(form));
    form.ariaBusy = "true";
    // The keys are free at once, so that the next one is not typed into the box.
    const box = form.contains(document.activeElement) ? document.activeElement : null;
    box?.blur();
    inTurn(async () => {
      const saved = (await post(form, body)) === 204;
      form.ariaBusy = null;
      if (!saved) return box?.focus();
      if (new URLSearchParams(new FormData(form)).toString() === body.toString()) form.reset();
      if (form.dataset.entry) go(form.dataset.entry);
      else await renew();
    });
  }

  const unsaved = () =>
    criteria.find((input) => input.value !== input.defaultValue) ??
    [...document.querySelectorAll("[data-entry] :is(textarea, [name=mark]:not([type=hidden]))")].find((box) => box.value.trim());

  // go leaves the page once all is saved.
  async function go(address) {
    document.activeElement?.blur();
    while (sending) await queue;
    const box = unsaved();
    if (!box) return location.assign(address);
    say("Save or clear this first", "bad");
    box.focus();
  }

  // Enter saves a mark through the form, and leaving its box does so too. One of them is enough.
  const entered = new WeakMap();
  for (const input of criteria) {
    input.addEventListener("focus", () => input.select());
    input.addEventListener("blur", () => entered.get(input) !== input.value && saveMark(input));
    input.addEventListener("input", () => entered.delete(input));
    input.form.addEventListener("submit", (event) => {
      event.preventDefault();
      entered.set(input, input.value);
      saveMark(input);
      const following = input.value <= 30 && criteria[criteria.indexOf(input) + 1];
      (following || input).focus();
      (following || input).select();
    });
  }
  document.addEventListener("submit", (event) => {
    if (!("entry" in event.target.dataset)) return;
    event.preventDefault();
    saveForm(event.target);
  });
  document.addEventListener("input", () => sending || say("", ""));
  document.addEventListener("click", (event) => {
    const link = event.target.closest("nav a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.href);
  });
  addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
  // Another tab or a spreadsheet may have been used meanwhile.
  addEventListener("focus", () => document.querySelector(".panel") && inTurn(renew));
  return { criteria };
})();
