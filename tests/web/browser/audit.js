// What is clipped, covered or too small to press on the screen as it stands. Evaluated in the page.
(mayScroll) => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const isShown = (each) => each.checkVisibility() && !each.closest(".unseen") && !isClippedAway(each);
  const isClippedAway = (each) => each && (getComputedStyle(each).clipPath !== "none" || isClippedAway(each.parentElement));
  const all = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  const name = (each) => `${each.className || each.tagName} “${each.ariaLabel ?? each.textContent.slice(0, 30)}”`;
  const holds = (outer, inner, slack) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const root = document.documentElement;
  const width = visualViewport.width;

  if (root.scrollWidth > width + 1) faults.push("the page scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  if (!mayScroll && top.scrollHeight > top.clientHeight + 1) faults.push("the dialog scrolls");

  for (const control of all("button, a, input, select, summary")) {
    if (mayScroll) control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(control)} is ${box.width} by ${box.height}`);
    // A card of the hand is overlapped, but shows a finger's square; any other control shows whole.
    const [across, down] = control.matches(".held") ? [44, 44] : [box.width, box.height];
    for (const [x, y] of [[6, down / 2], [across - 1.5, down / 2], [across / 2, 1.5], [across / 2, down - 1.5]]) {
      const hit = document.elementFromPoint(box.x + x, box.y + y);
      if (!control.contains(hit)) faults.push(`${name(control)} is covered by ${hit && name(hit)}`);
    }
  }

  const page = { left: 0, right: width, top: -Infinity, bottom: Infinity };
  const frame = top.querySelector(".table")?.getBoundingClientRect() ?? page;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    // A long name is cut short on purpose, and is whole in the lobby and for a screen reader.
    if (!isShown(holder) || getComputedStyle(holder).textOverflow === "ellipsis") continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = holder.closest("button, .plate, .prompt p, li, .sheet")?.getBoundingClientRect() ?? frame;
    const scrolls = mayScroll && holder.closest("button, li") === null;
    if (![...range.getClientRects()].every((line) => holds(scrolls ? page : box, line, 2))) {
      faults.push(`${name(holder)} is clipped`);
    }
  }

  const things = all(".plate, .tool, .heading > *, .prompt > *, .actions > *, .played > *, .felt .row, .pile, .held");
  for (const [index, one] of things.entries()) {
    const a = one.getBoundingClientRect();
    if (!holds(frame, a, 1)) faults.push(`${name(one)} is off the table`);
    for (const other of things.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      const belongTogether = one.parentElement === other.parentElement && one.matches(".held, .played > *");
      if (overlap > 3 && !belongTogether) faults.push(`${name(one)} and ${name(other)} overlap`);
    }
  }
  return [...new Set(faults)];
}
