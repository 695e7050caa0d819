"""What every page is held to: axe-core, no sideways scrolling (in a game, none at all), and 44-pixel targets."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.devices import CHROMEBOOK, PHONE, TABLET, UPRIGHT_TABLET

# WCAG's test of reflow: a 1280-pixel window, magnified four times.
MAGNIFIED = (320, 640)
WITHOUT_SCROLLING = (CHROMEBOOK, TABLET, UPRIGHT_TABLET)

# axe-core takes a while, and must not measure what a poll has meanwhile taken out of the page.
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const hold = (event) => event.detail.requestConfig.elt.matches("[hx-trigger^=every]") && event.preventDefault();
  addEventListener("htmx:beforeSwap", hold);
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  removeEventListener("htmx:beforeSwap", hold);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
}"""

# A game's own boxes count as well as the window, except one that is made to scroll, and so takes the focus.
OVERFLOW = """() => {
  const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflow) && node.tabIndex < 0;
  const inner = [...document.querySelectorAll("#screen, #screen :not(svg, svg *)")].filter(scrolls);
  const boxes = [document.documentElement, ...inner];
  const most = (side) => Math.max(...boxes.map((box) => box[`scroll${side}`] - box[`client${side}`]));
  const sticksOut = (node) => node.getBoundingClientRect().right > innerWidth + 0.5 && !node.closest(".scrolls *");
  const culprit = most("Width") ? [...document.querySelectorAll("body *")].find(sticksOut) : null;
  return [most("Width"), most("Height"), culprit?.outerHTML.slice(0, 100)];
}"""

# A box is pressed by its label, and a stretched link by its tile. A link in a sentence is exempt, as in WCAG.
# Capture's sections have their own test, and Swagger UI's controls are not ours.
SMALL_TARGETS = """() => {
  const inSentence = (node) => getComputedStyle(node).display === "inline" && node.matches("a");
  const isSmall = ({ width, height }) => width > 1 && Math.min(width, height) < 43.5;
  const sizeOf = (node) => ({ width: node.offsetWidth, height: node.offsetHeight });
  return [...document.querySelectorAll("a[href], button:not(.board-section), input, select, summary")]
    .filter((node) => node.checkVisibility() && !node.disabled && !inSentence(node) && !node.closest(".swagger-ui"))
    .map((node) => (getComputedStyle(node, "::after").inset === "0px" ? node.offsetParent : node))
    .map((node) => (node.matches("[type=checkbox], [type=radio]") && node.labels[0]) || node)
    .filter((node) => isSmall(sizeOf(node)))
    .map((node) => `${node.offsetWidth}x${node.offsetHeight} ${node.outerHTML.slice(0, 100)}`);
}"""


def resize(page, size):
    if tuple(page.viewport_size.values()) != size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        # A table is measured again just before the next frame is drawn.
        page.evaluate("new Promise(requestAnimationFrame)")


def faults(page, *, is_game=False):
    """What is wrong with the page as it stands, in words. axe-core runs at the size that the page has."""
    page.wait_for_load_state()
    if not page.evaluate("async () => await document.fonts.ready && 'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found, own_size = page.evaluate(VIOLATIONS), page.viewport_size
    for size in (*WITHOUT_SCROLLING, PHONE, MAGNIFIED):
        resize(page, size)
        sideways, down, culprit = page.evaluate(OVERFLOW)
        if sideways:
            found.append(f"scrolls {sideways} px sideways at {size}: {culprit}")
        if down and is_game and size in WITHOUT_SCROLLING:
            found.append(f"scrolls {down} px down at {size}")
        if size in WITHOUT_SCROLLING:
            found += [f"too small to touch at {size}: {each}" for each in page.evaluate(SMALL_TARGETS)]
    resize(page, tuple(own_size.values()))
    return found
