"""Emulated phones at a hosted table. They are worked by touch alone, at points that a finger could reach."""

import shutil

from hosting import wait_until

from houserules.ui.page.stamps import stamp_of

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}

# The shell comes first: it opens a phone in a fraction of the time, having no window to furnish.
_BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
# A test is quicker than any finger, so its page's clock runs fast. Otherwise its taps would be taken for double ones.
_FAST_CLOCK = "{ const now = performance.now.bind(performance); performance.now = () => now() * 1000; }"
_REACH = """(starts) => {
  const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[data-do]")];
  const found = starts.map((start) => all.findLast((each) => `${each.dataset.do} `.startsWith(start))).find(Boolean);
  if (!found) return null;
  found.scrollIntoView({block: "nearest"});
  const box = (found.querySelector(".card > svg") ?? found).getBoundingClientRect();
  const points = [[box.width / 2, box.height / 2], [9, 14]].map(([x, y]) => [box.x + x, box.y + y]);
  const point = points.find(([x, y]) => document.elementFromPoint(x, y)?.closest("[data-do]") === found);
  return {point, key: found.dataset.do, have: document.body.dataset.have};
}"""


def chromium_path():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


class Phone:
    def __init__(self, browser, link, errors, lang="en", size=UPRIGHT, real_time=False, **more):
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", **more}
        self.context = browser.new_context(viewport=size, locale=lang, **options)
        self.context.set_default_timeout(30_000)
        if not real_time:
            self.context.add_init_script(_FAST_CLOCK)
        self._errors = errors
        self.open(link)

    def open(self, link):
        """In a new tab."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error))
        self.page.on("console", lambda said: "Content Security" in said.text and self._errors.append(said.text))
        self.page.goto(link)
        self.page.wait_for_selector("#main > div")

    def until(self, condition, argument=None):
        """Playwright's own wait needs `eval`, which the page forbids."""
        return wait_until(lambda: self.page.evaluate(condition, argument))

    def find(self, *starts):
        return self.page.evaluate(_REACH, [start if start.endswith(" ") else f"{start} " for start in starts])

    def tap(self, *starts, changes=True):
        """The first of these keys that the page has."""
        found = wait_until(lambda: self.find(*starts))
        assert found["point"], f"{found['key']} is covered"
        self.page.touchscreen.tap(*found["point"])
        if changes:
            self.until("(have) => document.body.dataset.have !== have", found["have"])

    def drag(self, start, to):
        """A card, by its key: to another by its key, or with None to the table."""
        source = wait_until(lambda: self.find(start))
        box = self.page.locator("#felt").bounding_box()
        end = self.find(to)["point"] if to else [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        finger = self.context.new_cdp_session(self.page)
        points = [[a + (b - a) * step / 4 for a, b in zip(source["point"], end, strict=True)] for step in range(5)]
        for step, (x, y) in enumerate(points):
            kind = "touchMove" if step else "touchStart"
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.until("(have) => document.body.dataset.have !== have", source["have"])

    @property
    def hand(self):
        return self.page.eval_on_selector_all(".own .hand .card", "(all) => all.map((each) => each.ariaLabel)")

    def sit(self, name):
        if self.find("sit"):
            self.page.fill("input[name=name]", name)
            self.tap("sit")
        else:
            self.tap(self.page.get_attribute(f'[data-do^="claim"][data-do$=" {name}"]', "data-do"))
        return self

    def sees(self, words):
        self.until("(words) => document.body.innerText.toLowerCase().includes(words)", words.lower())

    def shows(self, stamp):
        return self.page.evaluate("(stamp) => document.getElementById('table')?.dataset.stamp === stamp", stamp)

    def turn(self, size):
        self.page.set_viewport_size(size)
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def faults(self):
        """What axe finds that is serious, and anything that does not fit."""
        from axe_playwright_python.sync_playwright import Axe

        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], [node["html"] for node in each["nodes"]][:3]) for each in serious] + self.overflowing()

    def overflowing(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("body, #felt, #dock, .choices, .rivals, dialog[open] button")]
              .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
              .map((each) => `${each.id || each.className || each.tagName} overflows`)"""
        )


class Night:
    def __init__(self, hosted, browser):
        self.hosted, self.errors, self.seated = hosted, [], {}
        self._browser, self._phones = browser, []

    def phone(self, hosts=False, **more):
        links = self.hosted.shared.links
        self._phones.append(Phone(self._browser, links.host if hosts else links.join, self.errors, **more))
        return self._phones[-1]

    def seat(self, number, **more):
        """The phone of a seat in the game under way."""
        if number not in self.seated:
            self.seated[number] = self.phone(**more).sit(self.hosted.sitting.names[number])
        return self.seated[number]

    def close(self):
        for phone in self._phones:
            phone.context.close()

    def catch_up(self, seat):
        """Until a seat's phone has been through its glimpses and summaries, and shows the table as it is."""
        phone, hosted = self.seat(seat), self.hosted

        def is_done():
            game = hosted.room.game
            session = game.session(hosted.room.seats[seat].holder)
            paused, stamp = hosted.do(lambda: (session.presenter.view.pause, stamp_of(game, session)))
            if paused and not paused.length and phone.shows(stamp) and phone.find("look", "on"):
                phone.tap("look", "on")
            return not paused and phone.shows(stamp) and not phone.find("look", "on")

        wait_until(is_done)
        return phone

    def touch(self, move):
        """Make a whole move on its seat's phone."""
        hosted, phone, action = self.hosted, self.catch_up(move.seat), move.action
        before = hosted.sitting.now

        def is_made():
            return hosted.sitting.now is not before

        if move.anytime or (action.anytime and not phone.find(f"make {move}") and not move.arguments):
            phone.tap(f"call {action.word}", changes=False)
            wait_until(lambda: is_made() or phone.find("cancel"))
        elif phone.find(f"begin {action.usage}"):
            phone.tap(f"begin {action.usage}")
        for kind, word, _ in sorted(move.arguments, key=lambda each: each.type.name != "Card"):
            if is_made():
                break
            if kind.name == "Number" and phone.find(f"step 1 {action.usage}"):
                self._dial(phone, action, int(word))
            else:
                start = f"pick {kind.name} {word}"
                phone.tap(f"{start} {action.usage}", start)
        if not is_made():
            phone.tap(f"make {move}")
        if action.is_grave:
            phone.tap("confirm")
        wait_until(is_made)
        assert (hosted.sitting.now.seat, str(hosted.sitting.now.move)) == (move.seat, str(move))

    def _dial(self, phone, action, number):
        field = phone.page.locator(f'[data-set="type {action.usage}"]')
        if number - int(field.input_value()) > 3:
            field.fill(str(number))  # An iPhone's number pad has no Enter.
        while int(field.input_value()) < number:
            phone.tap(f"step 1 {action.usage}")
        phone.tap(f"dial {action.usage}")
