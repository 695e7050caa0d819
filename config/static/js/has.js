// What `:has()` would say, for browsers without it: styles ask for `[data-has~="name"]` instead.
// It runs before the page is drawn, and after each change to it, so nothing is seen unmarked.

{
  const FOCUS = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus";

  // The name, the elements that may get it, and what they must hold.
  const MARKS = [
    ["input", ".field label", "input"],
    ["tick", ".field.games label, .frax-pile", ":checked"],
    ["keyboard-focus", "#board, .frax-pile", FOCUS],
    // Signing in, and learning
    ["join", ".page", ".join"],
    ["picture", ".chosen [data-place]", "img"],
    ["worked-sum", ".feedback p", ".worked-sum"],
    // A teacher's forms and live board
    ["builder", "html", ".builder"],
    ["form-end", "html", ".form-end"],
    ["practice", ".session-form", '[name="kind"][value="practice"]:checked'],
    ["whole-class", ".session-form", '[name="who"][value="class"]:checked'],
    ["turns", ".session-form", '[name="who"][value="turns"]:checked'],
    ["unticked-turns", ".session-form div", ':scope > label > [value="turns"]:not(:checked)'],
    ["lost-board", "body", ".lost:not(:empty)"],
    // Reports
    ["wide-picture", ".answer > .asked", ".against, .board-grid"],
    ["touched", ".answer .board-grid", ".is-touched"],
    ["open-details", ".discuss main", "details[open]"],
    ["closed-period", ".report > header", ".period:not([open])"],
    // Any table
    ["lost-connection", ".table-page", "#connection:not(:empty)"],
    ["coach", ".table-page", ".coach:not([hidden])"],
    ["no-tip", ".coach", "p:empty"],
    ["first-round-done", ".felt", ".first-round-done"],
    // FRAX
    ["button", ".frax-near", "button"],
    ["bars", ".frax-hand", ".fraction-bar"],
    ["played-bars", ".in-a-ring", ".frax-played .fraction-bar"],
    ["working", ".in-a-row", ".frax-result, .frax-guide"],
    ["result", ".in-a-row", ".frax-result"],
    ["why", ".frax-result, .frax-review", ".frax-why"],
    // Fraction Capture
    ["capture", ".game", ".capture"],
    ["4-rows", ".capture", ".rows-4"],
    ["long-sum", ".capture-last .equation", ":scope > :nth-child(8)"],
    ["two-moments", ".end-review", ".moment + .moment"],
    ...[5, 6, 7].map((terms) => [`${terms}-terms`, ".turn-note, .moment", `.board-terms > :nth-child(${terms})`]),
  ];

  const mark = () => {
    const found = new Map([...document.querySelectorAll("[data-has]")].map((element) => [element, []]));
    for (const [name, holders, held] of MARKS) {
      for (const holder of document.querySelectorAll(holders)) {
        if (holder.querySelector(held)) found.set(holder, [...(found.get(holder) ?? []), name]);
      }
    }
    for (const [element, names] of found) {
      if (!names.length) delete element.dataset.has;
      else if (element.dataset.has !== names.join(" ")) element.dataset.has = names.join(" ");
    }
    changes.takeRecords();
  };

  const changes = new MutationObserver(mark);
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ["class", "hidden", "open", "data-has"] });
  // Ticks and the focus change with no change to the page.
  for (const type of ["change", "click", "keyup", "focusin", "focusout", "pageshow"]) addEventListener(type, mark);
  document.addEventListener("page:restored", mark, true);
}
