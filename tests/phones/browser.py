"""A phone in real Chromium."""

import shutil
import time

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# Nothing but loopback can be reached, and the browser asks for nothing of its own.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# What is left of the smallest phone under its browser's bars, a usual phone, and a large one.
SMALL, USUAL, LARGE = (320, 454), (390, 664), (430, 860)
_FAULTS = """() => {
  const faults = [];
  for (const page of [document.documentElement, document.body])
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = [...document.querySelectorAll(
    "button:not(#hand), input, .pill, #dealer, #plaque, #cards, #cards .card, #stack, .tag, .panel"
  )].filter((part) => part.checkVisibility() && part.offsetHeight);
  const box = (part) => part.getBoundingClientRect(), name = (part) => part.id || part.className;
  for (const part of parts) {
    const { left, top, right, bottom, width, height } = box(part);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${name(part)} is off screen, at ${left}, ${top}`);
    if (part.matches("button") && Math.min(width, height) < 43.5) faults.push(`${name(part)} is small to tap`);
    if (part.matches("button, #plaque, .panel") && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name(part)} overflows`);
    for (const other of parts.filter((other) => other.matches("footer button, #plaque") && other !== part)) {
      const its = box(other);
      if (left < its.right - 1 && its.left < right - 1 && top < its.bottom - 1 && its.top < bottom - 1)
        faults.push(`${name(part)} lies on ${name(other)}`);
    }
  }
  return faults;
}"""


class BrowserPhone:
    """The game has no loop of its own in a test, so every wait here gives it frames."""

    def __init__(self, browser, game, size=USUAL, url=None, **options):
        self.game, self.errors, self.requests = game, [], []
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        self.context.on("request", lambda request: self.requests.append(request))
        self.page = self.new_tab(url)

    def new_tab(self, url=None):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        # A breach of the content policy is reported here too.
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.goto(url or self.game.context.phones.url)
        return page

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at: {self.text}"
            self.game.step(dt=0.1)
            self.page.wait_for_timeout(10)

    @property
    def text(self):
        return self.page.locator("main:visible, #offline:visible").last.inner_text()

    def sees(self, words):
        self.until(lambda: words in self.text)

    def fill(self, label, typed):
        self.sees(label)
        self.page.get_by_label(label).fill(typed)
        self.page.keyboard.press("Enter")

    def join(self, name):
        self.fill("Your name", name)
        self.until(lambda: self.page.locator("#form").is_hidden())
        return self

    def button(self, name):
        button = self.page.get_by_role("button", name=name)
        self.until(button.is_visible)
        return button

    def tap(self, name):
        self.button(name).tap()

    def cards(self, row="#cards"):
        """Those whose faces can be seen."""
        return self.page.locator(f"{row} .face:visible").evaluate_all(
            "faces => faces.map((face) => face.querySelector('.index').textContent + face.className.at(-1))"
        )

    def faults(self):
        self.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        return self.page.evaluate(_FAULTS)
